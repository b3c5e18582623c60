#include "arena_status.h"

#include "lobby/link.h"
#include "lobby/player.h"
#include "lobby/state.h"

#define PODIUM_KEPT (5 * MINUTE) /* for those who were reconnecting when the arena ended */

static void describe_podium(const struct lobby *lobby, struct podium_place podium[PODIUM_PLACES])
{
    for (uint32_t i = 0; i < PODIUM_PLACES && i < standings_count(lobby, LIST_ARENA); i++) {
        const struct score_row row = standings_row(lobby, LIST_ARENA, i);
        podium[i] = (struct podium_place){row.name, row.points};
    }
}

static void describe_player(const struct player *player, struct arena_status *status)
{
    status->you = entrant_part(player);
    status->starter = entrant_is_starter(player);
    if (entrant_name_is_taken(player))
        return;

    const struct score_row row = standings_of(player->lobby, LIST_ARENA, &player->name);
    status->place = row.rank;
    status->points = row.points;
    status->streak = row.streak;
}

struct arena_status arena_describe(const struct lobby *lobby, const struct player *player)
{
    const struct arena *arena = &lobby->club.arena;
    const struct score_arena *stored = scores_arena(lobby->club.standings.scores);
    struct arena_status status = {.phase = arena->phase,
                                  .id = stored->id,
                                  .left = (uint32_t)later(0, arena->ends_at - lobby->now),
                                  .length = stored->length,
                                  .players = entrants_playing(lobby),
                                  .by = stored->starter};

    if (arena->phase == ARENA_OVER) {
        status.players = standings_count(lobby, LIST_ARENA);
        describe_podium(lobby, status.podium);
    }
    if (player)
        describe_player(player, &status);
    return status;
}

/* The message, which the caller is to send. */
static struct message take_status(struct player *player)
{
    const struct arena_status status = arena_describe(player->lobby, player);
    struct entrant *entrant = player->club.entrant;

    if (entrant) {
        entrant->sent_part = status.you;
        entrant->sent_place = status.place;
    }
    return (struct message){.verb = VERB_ARENA, .arena = status};
}

void arena_status_send(struct player *player)
{
    const struct message message = take_status(player);
    player_send(player, &message);
}

static void send_later(struct player *player)
{
    const struct message message = take_status(player);
    char space[LINE_MAX_BYTES];
    const struct bytes line = link_format(&message, player->version, space);

    if (player->link && line.length > 0)
        link_send_later(player->link, line);
}

void arena_status_send_all(struct lobby *lobby)
{
    lobby->club.arena.broadcast = (struct arena_broadcast){lobby->now, entrants_playing(lobby)};
    FOR_EACH(link, &lobby->admitted, struct link, roster)
        if (link->player)
            send_later(link->player);
}

void arena_status_send_changes(struct lobby *lobby)
{
    struct arena *arena = &lobby->club.arena;

    if (lobby->now < arena->broadcast.at + STATUS_INTERVAL)
        return;
    if (entrants_playing(lobby) != arena->broadcast.players) {
        arena_status_send_all(lobby);
        return;
    }
    arena->broadcast.at = lobby->now;
    for (size_t i = 0; i < ENTRANT_STATES; i++)
        FOR_EACH(entrant, &arena->entrants.lists[i], struct entrant, node)
            if (standings_of(lobby, LIST_ARENA, &entrant->player->name).rank != entrant->sent_place)
                send_later(entrant->player);
}

void arena_status_arrived(struct player *player)
{
    const struct arena *arena = &player->lobby->club.arena;
    if (arena->phase != ARENA_NONE && player->lobby->now < arena->ends_at + PODIUM_KEPT)
        arena_status_send(player);
}
