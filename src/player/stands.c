/* A watcher's way from one race to the next. */
#include "internal.h"

#define LINGER_AT_RESULT (10 * SECOND) /* time for a rematch, before looking for another race */
#define LINGER_WHEN_DESERTED (5 * SECOND)
#define REMARK_LIMIT (3 * SECOND)

void stands_remark(struct player *player, const char *text)
{
    player_notify(player, "%s", text);
    player->notice_until = player->now + REMARK_LIMIT;
}

/* Whoever chose a room stays with it for as long as its table lasts. */
void stands_linger(struct player *player)
{
    if (player->scene.rematch >= REMATCH_DESERTED)
        player->move_on_at = player->now + LINGER_WHEN_DESERTED;
    else if (!player->watched_room.text[0])
        player->move_on_at = player->now + LINGER_AT_RESULT;
}

void stands_look_round(struct player *player)
{
    if (!player->listing)
        errand_aside(player, VERB_LIST);
    player->listing = true;
}

void stands_move_on(struct player *player)
{
    if (player->scene.rematch >= REMATCH_DESERTED) {
        errand_set(player, ERRAND_WATCH);
    } else {
        stands_linger(player);
        stands_look_round(player);
    }
}

/* Keeps the race whose id comes soonest after the one on screen, going round. */
void stands_consider(struct player *player, uint32_t id)
{
    const uint32_t current = player->scene.match.id;
    if (id != current &&
        (player->race_to_watch == 0 || id - current < player->race_to_watch - current))
        player->race_to_watch = id;
}

void stands_choose(struct player *player)
{
    player->listing = false;
    if (!player_is_watching(player)) {
        player->race_to_watch = 0;
    } else if (player->race_to_watch != 0) {
        player->watched_room = (struct name){0};
        errand_set(player, ERRAND_WATCH);
    } else {
        stands_remark(player, "No other race is running.");
    }
}
