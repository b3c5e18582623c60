/* The client on a lobby in its own process, as in solo. */
#include "amazeng/os.h"
#include "amazeng/transport.h"
#include "support/client_test.h"

enum { GHOST_STEPS = 20000 }; /* their lines are more than the lobby holds for a link */

static struct bot_step steps[GHOST_STEPS];
static const struct ghost ghost = {{.text = "bo"}, {steps, GHOST_STEPS}};
static struct local local;
static struct rng rng;

static const struct ghost *find_ghost(void *context, const struct match *match)
{
    (void)context;
    (void)match;
    return &ghost;
}

static void exchange_at(millis now)
{
    struct pollfd wait = {.fd = -1};

    client_set_time(&client, now);
    do {
        local.transport.receive(&local.transport, &client, &wait);
        client_tick(&client);
    } while (local.transport.send(&local.transport, &client, &wait) <= now);
}

static void start_solo(void)
{
    struct lobby_config lobby = lobby_defaults();
    static struct client_config config;

    config = usual_client();
    for (size_t i = 0; i < GHOST_STEPS; i++)
        steps[i] = (struct bot_step){i % 2 ? DIR_UP : DIR_DOWN, 100 * (millis)(i + 1)};
    rules_set(&lobby.rules, RULE_SIZE, "2x2");
    rules_set(&lobby.rules, RULE_SEED, "1");
    lobby.find_ghost = find_ghost;
    lobby.countdown = lobby.timeout = 0;
    lobby.entropy = seeded_entropy;
    lobby.context = &rng;
    config.launch_mode = LAUNCH_SOLO;
    config.intent = INTENT_BOT;
    config.level = BOT_GHOST;
    REQUIRE(local_open(&local, &lobby));
    client_start(&client, &config, local.now);
    exchange_at(local.now);
    assert_int_equal(client.scene.stage, STAGE_RUNNING);
}

static int end_solo(void **state)
{
    (void)state;
    local.transport.close(&local.transport);
    client_free(&client);
    return 0;
}

TEST(a_long_suspension_loses_no_step_and_no_link)
{
    start_solo();
    exchange_at(client.now + 600 * MINUTE);
    assert_int_equal(client.scene.racers[SEAT_1].steps, GHOST_STEPS);
    assert_int_equal(client.scene.stage, STAGE_OVER);
    assert_int_equal(client.connection.attempt, 1);
}

TEST(a_link_that_ends_is_opened_again)
{
    start_solo();
    client_receive(&client, bytes_of("BYE flood too fast\n"));
    exchange_at(client.now + SECOND);
    assert_int_equal(client.connection.state, CONNECTION_UP);
    assert_true(client_is_racing(&client) && client.prediction.synced);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_long_suspension_loses_no_step_and_no_link, end_solo),
        cmocka_unit_test_teardown(a_link_that_ends_is_opened_again, end_solo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
