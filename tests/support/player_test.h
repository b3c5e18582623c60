/* One player on a fake clock, with the test as its server. */
#ifndef SUPPORT_PLAYER_TEST_H
#define SUPPORT_PLAYER_TEST_H

#include "amazeng/player.h"
#include "check.h"

#define WELCOME "WELCOME 1 abc timeout=15000 grace=10000\n"
#define MATCH "MATCH 7 0 ana bo size=19x10 countdown=3000 pace=30\n"
#define GO "GO 1 5f4363b1\n"

static struct player player;

static inline void server_says(const char *lines)
{
    player_receive(&player, bytes_of(lines));
    player_tick(&player);
}

/* What it has sent since this was last asked. */
static inline const char *player_said(void)
{
    static char text[4 * LINE_MAX_BYTES];
    const struct bytes output = player_output(&player);
    text_format(text, sizeof text, "%.*s", (int)output.length, output.length ? output.data : "");
    player_sent(&player, output.length);
    return text;
}

static inline void time_passes(millis span)
{
    const millis end = player.now + span;
    while (player.now < end) {
        player_set_time(&player, later(player.now, earlier(end, player_deadline(&player))));
        player_tick(&player);
    }
}

static inline struct player_config usual_player(void)
{
    return (struct player_config){.name = {"ana"},
                                  .rules = rules_default(),
                                  .level = BOT_NORMAL,
                                  .errand = ERRAND_QUEUE,
                                  .server = "there"};
}

static inline void start_player(struct player_config config, const char *lines)
{
    player_free(&player);
    memset(&player, 0, sizeof player);
    player_start(&player, &config, 0);
    player_connected(&player);
    server_says(lines);
    player_said();
}

static inline void start_racing(void)
{
    start_player(usual_player(), WELCOME "OK PLAY\n" MATCH GO);
}

#endif
