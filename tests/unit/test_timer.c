#include "lobby/timer.h"
#include "support/check.h"

enum { TIMERS = 200 };

static millis deadlines[TIMERS];
static millis last_fired;

static void fire(void *owner)
{
    millis *deadline = owner;
    assert_true(*deadline != NEVER && *deadline >= last_fired);
    last_fired = *deadline;
    *deadline = NEVER;
}

TEST(the_heap_agrees_with_a_plain_list)
{
    struct timer timers[TIMERS];
    struct timers heap = {0};
    struct rng rng = {9};

    for (size_t i = 0; i < TIMERS; i++) {
        timers[i] = (struct timer){.fire = fire, .owner = &deadlines[i]};
        deadlines[i] = NEVER;
    }
    for (millis now = 0; now < 50000; now++) {
        const size_t i = rng_below(&rng, TIMERS);
        const millis when = rng_below(&rng, 5) ? now + rng_below(&rng, 500) : NEVER;
        const bool only_forward = rng_below(&rng, 2);
        millis next = NEVER;

        (only_forward ? timer_set_by : timer_set)(&heap, &timers[i], when);
        deadlines[i] = only_forward ? earlier(deadlines[i], when) : when;
        while (timers_fire_next(&heap, now))
            continue;
        for (size_t j = 0; j < TIMERS; j++)
            next = earlier(next, deadlines[j]);
        assert_true(timers_next(&heap) == next && next > now);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heap_agrees_with_a_plain_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
