#include "lag.h"

#include <string.h>

#include "player.h"
#include "state.h"

#define PING_WORD "lag"

_Static_assert(MAX_HEAD_START <= UINT8_MAX, "a head start fits in lag.announced");

void lag_reset(struct table *table, enum seat seat)
{
    table->countdown.lags[seat] =
        (struct lag){.asked_at = table->lobby->now, .round_trip = UINT32_MAX};
}

struct head_start lag_head_start(const struct table *table)
{
    const struct countdown *countdown = &table->countdown;
    millis total[SEATS];

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        total[seat] = (millis)countdown->lags[seat].round_trip + countdown->lags[seat].terminal;
    const enum seat farther = total[SEAT_0] > total[SEAT_1] ? SEAT_0 : SEAT_1;
    const millis difference = total[farther] - total[other_seat(farther)];

    if (table->origin == ORIGIN_BOT || !countdown->ready[SEAT_0] || !countdown->ready[SEAT_1] ||
        difference < MIN_HEAD_START)
        return (struct head_start){SEAT_NONE, 0};
    return (struct head_start){farther, earlier(difference, MAX_HEAD_START)};
}

static millis countdown_left(const struct table *table)
{
    return table->began + table->match.countdown - table->lobby->now;
}

/* Tells a racer whose GO has moved when to expect it, so that its countdown can stay even. */
static void announce(struct table *table)
{
    const struct head_start head_start = lag_head_start(table);

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        struct lag *lag = &table->countdown.lags[seat];
        const millis delay = seat == head_start.seat ? 0 : head_start.span;
        if (delay == lag->announced || countdown_left(table) <= 0)
            continue;
        lag->announced = (uint8_t)delay;
        player_send(table->seats[seat].player,
                    &(struct message){.verb = VERB_START,
                                      .start_in = (uint32_t)(countdown_left(table) + delay)});
    }
}

static void take_sample(struct table *table, enum seat seat)
{
    struct lag *lag = &table->countdown.lags[seat];
    const millis now = table->lobby->now;

    lag->round_trip = (uint32_t)earlier(lag->round_trip, now - lag->asked_at);
    lag->asked_at = NEVER;
    if (table->origin == ORIGIN_BOT || countdown_left(table) <= 0)
        return;
    /* A round trip that is short already cannot get shorter by enough to matter. */
    if (lag->pings < LAG_PINGS && lag->round_trip >= MIN_HEAD_START / 2) {
        lag->pings++;
        lag->asked_at = now;
        player_send(table->seats[seat].player,
                    &(struct message){.verb = VERB_PING, .word = PING_WORD});
    }
}

void lag_on_ready(struct table *table, enum seat seat, uint32_t terminal, bool repeated)
{
    table->countdown.lags[seat].terminal = terminal;
    if (!repeated)
        take_sample(table, seat);
    announce(table);
}

void lag_on_pong(struct table *table, enum seat seat, const char *word)
{
    const struct countdown *countdown = &table->countdown;
    if (countdown->ready[seat] && countdown->lags[seat].asked_at != NEVER &&
        strcmp(word, PING_WORD) == 0) {
        take_sample(table, seat);
        announce(table);
    }
}
