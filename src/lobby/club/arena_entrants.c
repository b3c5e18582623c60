/* Who is in the arena and who is sitting out, and the ARENA line that tells each player so. */
#include <stdlib.h>

#include "arena.h"
#include "arena_pairs.h"
#include "lobby/link.h"
#include "lobby/match.h"
#include "standings.h"

#define PAUSE_AFTER_RESULT (3 * SECOND)
#define PODIUM_KEPT (5 * MINUTE) /* for those who were reconnecting when the arena ended */

/* A player who has joined the current arena. No two have one owner. */
struct entrant {
    struct player *player;
    enum arena_part part; /* never PART_OUT */
    enum entrant_state state;
    bool was_let_down; /* the rival in its last match was not ready */
    uint32_t last_rival;
    millis ready_at;
    struct list_node node;
    struct index_entry by_owner;

    /* From the last ARENA line that it was sent. */
    enum arena_part sent_part;
    uint32_t sent_place;
    bool sent_may_end;
};

static struct list *list_of(struct lobby *lobby, enum entrant_state state)
{
    return &lobby->club->arena.entrants.lists[state];
}

static struct entrant *entrant_of(struct list_node *node)
{
    return OWNER_OF(node, struct entrant, node);
}

static struct entrant *holder_of(const struct lobby *lobby, const struct owner *owner)
{
    return OWNER_OF(index_find(&lobby->club->arena.entrants.owners, owner_key(owner)),
                    struct entrant, by_owner);
}

void entrants_start(struct lobby *lobby)
{
    struct index *owners = &lobby->club->arena.entrants.owners;
    lobby->config.entropy(lobby->config.context, &owners->salt, sizeof owners->salt);
}

uint32_t entrants_playing(const struct lobby *lobby)
{
    const struct list *lists = lobby->club->arena.entrants.lists;
    return lists[ENTRANT_WAITING].count + lists[ENTRANT_RACING].count;
}

enum arena_part entrant_part(const struct player *player)
{
    return player->club->entrant ? player->club->entrant->part : PART_OUT;
}

bool entrants_any_present(const struct lobby *lobby)
{
    FOR_EACH(entrant, &lobby->club->arena.entrants.lists[ENTRANT_ABSENT], struct entrant, node)
        if (entrant->player->link)
            return true;
    return entrants_playing(lobby) > 0;
}

/*
 * A guest's older window always yields. A name on trust may be two people, so its holder yields
 * only when idle: the holder's terminal may then be dead, and the same person back.
 */
enum name_use entrant_name_use(const struct player *player)
{
    const struct entrant *holder = holder_of(player->lobby, &player->owner);

    if (!holder || holder->player == player || holder->part == PART_IDLE ||
        owner_is_guest(&player->owner))
        return NAME_FREE;
    if (holder->player->presence == AWAY_HELD)
        return NAME_HELD;
    return holder->player->link ? NAME_IN_USE : NAME_FREE;
}

/* Goes by owner, because only the starter's owner is stored across a restart. */
bool entrant_may_end(const struct player *player)
{
    const struct owner *starter = &scores_arena(player->lobby->club->standings.scores)->starter;

    if (owner_equal(&player->owner, starter))
        return entrant_name_use(player) == NAME_FREE;
    return player->club->entrant && !holder_of(player->lobby, starter);
}

/* ---- The ARENA line ---- */

static void describe_podium(const struct lobby *lobby, struct podium_place podium[PODIUM_PLACES])
{
    for (uint32_t i = 0; i < PODIUM_PLACES && i < standings_arena_scorers(lobby); i++) {
        const struct score_row row = standings_row(lobby, LIST_ARENA, i);
        podium[i] = (struct podium_place){row.name, row.points};
    }
}

static void describe_player(const struct player *player, struct arena_status *status)
{
    status->you = entrant_part(player);
    status->starter = entrant_may_end(player);
    if (entrant_name_use(player) != NAME_FREE)
        return;

    const struct score_row row = standings_of(player->lobby, LIST_ARENA, &player->owner);
    status->place = row.rank;
    status->points = row.points;
    status->streak = row.streak;
}

static bool has_old_table(const struct lobby *lobby)
{
    return standings_count(lobby, LIST_ARENA) > standings_arena_scorers(lobby);
}

struct arena_status arena_describe(const struct lobby *lobby, const struct player *player)
{
    const struct arena *arena = &lobby->club->arena;
    const struct score_arena *stored = scores_arena(lobby->club->standings.scores);
    struct arena_status status = {.phase = arena->phase,
                                  .id = stored->id,
                                  .left = (uint32_t)later(0, arena->ends_at - lobby->now),
                                  .length = stored->length,
                                  .players = entrants_playing(lobby),
                                  .by = owners_name(standings_owners(lobby), &stored->starter),
                                  .old_table = has_old_table(lobby)};

    if (arena->phase == ARENA_OVER) {
        status.players = standings_arena_scorers(lobby);
        describe_podium(lobby, status.podium);
    }
    if (player)
        describe_player(player, &status);
    return status;
}

/* Records the status as sent, so the caller must send the message. */
static struct message status_to_send(struct player *player)
{
    const struct arena_status status = arena_describe(player->lobby, player);
    struct entrant *entrant = player->club->entrant;

    if (entrant) {
        entrant->sent_part = status.you;
        entrant->sent_place = status.place;
        entrant->sent_may_end = status.starter;
    }
    return (struct message){.verb = VERB_ARENA, .arena = status};
}

void arena_status_send(struct player *player)
{
    const struct message message = status_to_send(player);
    player_send(player, &message);
}

static void send_later(struct player *player)
{
    const struct message message = status_to_send(player);
    player_send_later(player, &message);
}

void arena_status_send_all(struct lobby *lobby)
{
    lobby->club->arena.broadcast =
        (struct arena_broadcast){lobby->now, entrants_playing(lobby), has_old_table(lobby)};
    FOR_EACH(link, &lobby->admitted, struct link, admission)
        if (link->player)
            send_later(link->player);
}

static bool has_news(const struct entrant *entrant)
{
    const struct player *player = entrant->player;
    return standings_of(player->lobby, LIST_ARENA, &player->owner).rank != entrant->sent_place ||
           entrant_may_end(player) != entrant->sent_may_end;
}

void arena_status_send_changes(struct lobby *lobby)
{
    struct arena *arena = &lobby->club->arena;

    if (lobby->now < arena->broadcast.at + STATUS_INTERVAL)
        return;
    if (entrants_playing(lobby) != arena->broadcast.players ||
        has_old_table(lobby) != arena->broadcast.old_table) {
        arena_status_send_all(lobby);
        return;
    }
    arena->broadcast.at = lobby->now;
    for (size_t i = 0; i < ENTRANT_STATES; i++)
        FOR_EACH(entrant, &arena->entrants.lists[i], struct entrant, node)
            if (has_news(entrant))
                send_later(entrant->player);
}

void arena_status_arrived(struct player *player)
{
    const struct arena *arena = &player->lobby->club->arena;
    if (arena->phase != ARENA_NONE && player->lobby->now < arena->ends_at + PODIUM_KEPT)
        arena_status_send(player);
}

/* ---- Joining, sitting out and racing ---- */

static bool is_in_arena_race(const struct player *player)
{
    return place_is_racing_person(player) && place_seat_table(player)->origin == ORIGIN_ARENA;
}

static enum entrant_state state_of(const struct entrant *entrant)
{
    if (is_in_arena_race(entrant->player))
        return ENTRANT_RACING;
    return entrant->part == PART_IN && entrant->player->link ? ENTRANT_WAITING : ENTRANT_ABSENT;
}

/* Keeps the list in order of ready_at, so an entrant whose match was aborted gets its turn back. */
static void insert_waiting(struct list *waiting, struct entrant *entrant)
{
    struct list_node *previous = waiting->last;
    while (previous && entrant_of(previous)->ready_at > entrant->ready_at)
        previous = previous->previous;
    list_insert(waiting, &entrant->node, previous, previous ? previous->next : waiting->first);
}

static void update_state(struct entrant *entrant)
{
    struct lobby *lobby = entrant->player->lobby;
    const enum entrant_state state = state_of(entrant);

    if (state == entrant->state)
        return;
    list_remove(list_of(lobby, entrant->state), &entrant->node);
    entrant->state = state;
    if (state == ENTRANT_WAITING)
        insert_waiting(list_of(lobby, state), entrant);
    else
        list_append(list_of(lobby, state), &entrant->node);
}

/* entrant_changed() then updates its list and sends ARENA, once nothing is half done. */
static void set_part(struct entrant *entrant, enum arena_part part)
{
    entrant->part = part;
    place_mark_changed(entrant->player);
}

void entrant_left(struct player *player)
{
    struct entrant *entrant = player->club->entrant;
    if (!entrant)
        return;
    list_remove(list_of(player->lobby, entrant->state), &entrant->node);
    index_remove(&entrant->by_owner);
    free(entrant);
    player->club->entrant = NULL;
}

void entrants_clear(struct lobby *lobby)
{
    for (enum entrant_state state = 0; state <= ENTRANT_ABSENT; state++)
        while (list_of(lobby, state)->count > 0)
            entrant_left(entrant_of(list_of(lobby, state)->first)->player);
}

static bool enter(struct player *player)
{
    struct entrant *holder = holder_of(player->lobby, &player->owner);
    struct player *replaced = holder ? holder->player : NULL;
    struct entrant *entrant = calloc(1, sizeof *entrant);

    if (!entrant)
        return false;
    if (holder) {
        if (is_in_arena_race(replaced)) /* or one owner could run several races at once */
            match_leave(replaced, replaced->link ? ENDING_FORFEIT : ENDING_DROPPED);
        entrant->last_rival = holder->last_rival;
        entrant_left(replaced);
    }
    entrant->player = player;
    entrant->state = ENTRANT_ABSENT;
    list_append(list_of(player->lobby, ENTRANT_ABSENT), &entrant->node);
    index_add(&player->lobby->club->arena.entrants.owners, &entrant->by_owner,
              owner_key(&player->owner));
    entrant->part = PART_IN;
    player->club->entrant = entrant;
    if (replaced)
        arena_status_send(replaced);
    return true;
}

bool entrant_join(struct player *player)
{
    if (!player->club->entrant && !enter(player))
        return false;

    struct entrant *entrant = player->club->entrant;
    if (entrant->state == ENTRANT_ABSENT) {
        const millis allowed = later(player->lobby->now, penalty_ends(player));
        entrant->ready_at = later(entrant->ready_at, allowed);
    }
    if (player->queued.room)
        match_leave(player, ENDING_PAIRED);
    queue_leave(player);
    set_part(entrant, PART_IN);
    update_state(entrant);
    return true;
}

void entrant_pause(struct player *player)
{
    if (player->club->entrant)
        set_part(player->club->entrant, PART_PAUSED);
}

void entrant_changed(struct player *player)
{
    struct entrant *entrant = player->club->entrant;
    if (!entrant)
        return;
    if (player->queued.room || (place_is_racing_person(player) && !is_in_arena_race(player)))
        entrant->part = PART_PAUSED;
    update_state(entrant);
    if (entrant->part != entrant->sent_part)
        arena_status_send(player);
}

void entrant_not_ready(struct player *player)
{
    struct entrant *entrant = player->club->entrant;
    if (!entrant || entrant->state != ENTRANT_RACING)
        return;

    const struct table *table = player->place.table;
    const enum seat other = other_seat(player->place.seat);
    struct entrant *rival = table->seats[other].player->club->entrant;
    if (rival)
        rival->was_let_down = table->countdown.ready[other];
    penalty_count_broken_match(player);
    if (entrant->part == PART_IN)
        set_part(entrant, PART_IDLE);
}

static enum arena_part part_after(const struct race_report *report, enum seat seat)
{
    const bool won = report->result.winner == seat;

    if (!won && report->result.ending == ENDING_FORFEIT)
        return PART_PAUSED;
    /* Taking no step makes a racer idle, unless its rival walked out before it had time to. */
    return report->steps[seat] == 0 && !(won && report->walked_out) ? PART_IDLE : PART_IN;
}

void entrants_result(const struct race_report *report)
{
    if (report->origin != ORIGIN_ARENA)
        return;
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        struct player *player = report->players[seat];
        struct entrant *entrant = player->club->entrant;
        if (!entrant)
            continue;
        entrant->last_rival = report->players[other_seat(seat)]->id;
        entrant->was_let_down = false;
        entrant->ready_at = player->lobby->now + PAUSE_AFTER_RESULT;
        if (entrant->part == PART_IN)
            set_part(entrant, part_after(report, seat));
        arena_status_send(player);
    }
}

void entrants_pair(struct lobby *lobby)
{
    struct candidates candidates = {.only_two = entrants_playing(lobby) == SEATS};
    struct entrant *entrants[ARENA_MAX_CANDIDATES];
    struct arena_pair pairs[ARENA_MAX_CANDIDATES / 2];
    struct rules rules = lobby->config.rules;

    FOR_EACH(entrant, list_of(lobby, ENTRANT_WAITING), struct entrant, node) {
        /* An entrant who is ready later than that is serving a penalty, and nobody waits for it. */
        if (candidates.count == ARENA_MAX_CANDIDATES ||
            entrant->ready_at > lobby->now + PAUSE_AFTER_RESULT)
            break;
        entrants[candidates.count] = entrant;
        candidates.list[candidates.count++] = (struct candidate){
            .id = entrant->player->id,
            .last_rival = entrant->last_rival,
            .points = standings_of(lobby, LIST_ARENA, &entrant->player->owner).points,
            .ready_at = entrant->ready_at,
            .was_let_down = entrant->was_let_down};
    }

    rules.first_to = 0;
    const size_t count = arena_pairs_choose(&candidates, lobby->now, pairs);
    for (size_t i = 0; i < count; i++) {
        const struct pair pair = {entrants[pairs[i].first]->player,
                                  entrants[pairs[i].second]->player};
        match_seat_pair(pair, &lobby->public_room, &rules, ORIGIN_ARENA);
    }
}
