/* What a player asks of the core. Each request is checked whole first, so ERR changes nothing. */
#include <string.h>

#include "commands.h"
#include "link.h"
#include "match.h"
#include "place.h"
#include "table.h"

static const char GLIDE_TEXT[] =
    "that race is in glide mode, which version 1 of the protocol lacks";

/* A STATE follows each OK, whether or not the place has changed. */
static void accept_in_place(struct link *link, const struct message *message)
{
    link_accept(link, message);
    place_mark_state_due(link->player);
}

static void leave_and_accept(struct link *link, const struct message *message, bool keep_place)
{
    if (!keep_place)
        queue_leave(link->player);
    match_leave(link->player, ENDING_FORFEIT);
    lobby_status_update(link->player);
    accept_in_place(link, message);
}

void request_accept_protected(struct link *link, const struct message *message)
{
    leave_and_accept(link, message, place_hold(link->player) == HOLD_BUSY);
}

/* A request with queue=1 can cross the MATCH that ends the wait, and must not break that match. */
static bool refuse_if_paired(struct link *link, const struct message *message)
{
    const bool paired = (message->request.keep_place || message->request.hold) &&
                        place_is_racing_person(link->player);
    if (paired)
        link_refuse(link, message, ERR_STATE, "your rival has arrived");
    return paired;
}

/* Runs the handler with the room that the request names. */
static void in_room(struct link *link, const struct message *message,
                    void (*handle)(struct link *, const struct message *, struct room *))
{
    struct room *room = room_open(link->lobby, &message->request.room);
    if (!room) {
        link_refuse(link, message, ERR_BUSY, MEMORY_TEXT);
        return;
    }
    handle(link, message, room);
    room_release(room);
}

/* ---- PLAY ---- */

struct table *request_bot_table(struct link *link, const struct message *message,
                                struct rules rules, enum bot_level bot)
{
    const struct request *request = &message->request;
    struct player *player = link->player;
    struct lobby *lobby = link->lobby;
    /* A warm-up is as private as the room that its player waits in. */
    struct room *room =
        request->keep_place && player->queued.room ? player->queued.room : &lobby->public_room;

    if (refuse_if_paired(link, message))
        return NULL;
    if (bot == BOT_GHOST) {
        rules.trial = true;
        rules.first_to = 0;
    }
    if (!version_can_play(player->version, &rules))
        rules.mode = MODE_CLASSIC;

    struct table *table =
        link_afford_maze(link, rules.plan.size) ? table_new(lobby, room, &rules, ORIGIN_BOT) : NULL;
    if (!table) {
        link_refuse(link, message, ERR_BUSY, BUSY_TEXT);
        return NULL;
    }
    table->match.bot = bot;
    leave_and_accept(link, message, request->keep_place);
    return table;
}

static void play_bot(struct link *link, const struct message *message)
{
    const struct request *request = &message->request;
    struct table *table = request_bot_table(
        link, message, rules_overlay(link->lobby->config.rules, &request->rules), request->bot);

    if (table)
        match_seat(table, link->player, NULL);
}

/* The table where the player sits opposite a person in that room, or NULL. */
static struct table *table_in_room(const struct player *player, const struct room *room)
{
    struct table *table = place_seat_table(player);
    return table && table->room == room && table->origin != ORIGIN_BOT ? table : NULL;
}

/*
 * A room keeps its rules while anybody is in it. New ones can be given by somebody who is alone
 * there, or by the one who chose them while only its rival is there too, at their result.
 */
static bool sets_rules(const struct player *player, const struct room *room,
                       const struct rules *asked)
{
    const struct table *table = table_in_room(player, room);
    const uint32_t others = room_occupants(room) - (table || player->queued.room == room);

    if (room_is_public(room))
        return false;
    if (room_occupants(room) == 0)
        return true;
    if (!asked->given)
        return false;
    return others == 0 || (others == 1 && room->rules_chooser == player->id && table &&
                           table->phase == TABLE_OVER && room->racers == SEATS);
}

/* Asking for the same room at a result asks for a rematch, unless somebody else waits there. */
static bool is_rematch(const struct player *player, const struct room *room)
{
    const struct table *table = table_in_room(player, room);
    return table && table->origin == ORIGIN_ROOM && table->phase == TABLE_OVER &&
           !table->over.somebody_left && table->over.next_at == NEVER &&
           (room->queue.count == 0 || table->over.waiting_rival) &&
           rules_equal(&table->match.rules, &room->rules);
}

/* A race that is run alone or watched goes on. A table with a person is left. */
static void join_queue_held(struct player *player, struct room *room)
{
    const struct table *table = place_seat_table(player);

    if (table && table->origin != ORIGIN_BOT)
        match_leave(player, ENDING_FORFEIT);
    if (player->queued.room != room) {
        queue_leave(player);
        queue_join(player, room);
    }
    queue_set_hold(player, HOLD_BUSY);
}

static void join_queue(struct link *link, const struct message *message, struct room *room)
{
    struct player *player = link->player;

    if (message->request.hold) {
        join_queue_held(player, room);
        accept_in_place(link, message);
        return;
    }
    if (player->queued.room == room && place_hold(player) != HOLD_NONE) {
        leave_and_accept(link, message, true);
        queue_set_hold(player, HOLD_NONE);
        match_pair_queue(room);
    } else if (!is_rematch(player, room)) {
        leave_and_accept(link, message, false);
        queue_join(player, room);
        match_pair_queue(room);
    } else if (player->place.table->over.wants_again[other_seat(player->place.seat)]) {
        accept_in_place(link, message);
        match_again(player);
    } else {
        accept_in_place(link, message);
        match_again_from_queue(player);
    }
    if (player->queued.room) {
        place_announce(player);
        player_tell(player, VERB_WAIT);
        penalty_tell(player);
    }
}

static void play_person(struct link *link, const struct message *message, struct room *room)
{
    const struct rules *asked = &message->request.rules;
    const bool new_rules = sets_rules(link->player, room, asked);
    const struct rules rules =
        new_rules ? rules_overlay(link->lobby->config.rules, asked) : room->rules;

    if (!version_can_play(link->player->version, &rules)) {
        link_refuse(link, message, ERR_OPTION, GLIDE_TEXT);
    } else if (!link_afford_maze(link, rules.plan.size)) {
        link_refuse(link, message, ERR_BUSY, BUSY_TEXT);
    } else {
        if (new_rules)
            room->rules_chooser = link->player->id;
        room->rules = rules;
        join_queue(link, message, room);
    }
}

static const char *fault_in_play(const struct request *request)
{
    const bool in_room = request->room.text[0] != '\0';
    if (request->bot != BOT_NONE && request->hold)
        return "give hold=1 or bot=, not both";
    if (request->bot != BOT_NONE)
        return in_room ? "give room= or bot=, not both" : NULL;
    if (request->rules.trial)
        return "trial=1 needs bot=LEVEL";
    if (request->keep_place)
        return "queue=1 needs bot=LEVEL";
    if (!in_room && request->rules.given)
        return "the public queue plays the server's rules; give room=NAME to choose your own";
    return NULL;
}

void request_play(struct link *link, const struct message *message)
{
    const char *fault = fault_in_play(&message->request);

    if (fault)
        link_refuse(link, message, ERR_OPTION, fault);
    else if (refuse_if_paired(link, message))
        return;
    else if (message->request.bot == BOT_NONE)
        in_room(link, message, play_person);
    else
        play_bot(link, message);
}

/* ---- WATCH ---- */

/* The newest race between people among as many as LIST shows; else the newest; else NULL. */
static struct table *choose_table_to_watch(const struct room *room, uint32_t version)
{
    struct table *newest = NULL;
    int listed = 0;

    FOR_EACH(table, &room->tables, struct table, listed) {
        if (!version_can_play(version, &table->match.rules))
            continue;
        if (table->origin != ORIGIN_BOT)
            return table;
        if (!newest)
            newest = table;
        if (++listed == MESSAGE_MAX_LISTED)
            break;
    }
    return newest;
}

/* With no table, the player waits for the next match in the room. */
static void start_watching(struct player *player, struct room *room, struct table *table)
{
    place_watch(player, room);
    place_announce(player);
    if (table) {
        place_follow(player, table);
        broadcast_snapshot(table, player);
    }
}

static void watch_room(struct link *link, const struct message *message, struct room *room)
{
    struct player *player = link->player;

    if (!room_is_public(room) && room_occupants(room) > 0 &&
        !version_can_play(player->version, &room->rules)) {
        link_refuse(link, message, ERR_WATCH, GLIDE_TEXT);
    } else if (!refuse_if_paired(link, message)) {
        leave_and_accept(link, message, message->request.keep_place);
        start_watching(player, room, choose_table_to_watch(room, player->version));
    }
}

static void watch_race(struct link *link, const struct message *message, struct table *table)
{
    if (!table || table == place_seat_table(link->player)) {
        link_refuse(link, message, ERR_WATCH, "there is no such race to watch; try LIST");
    } else if (!version_can_play(link->player->version, &table->match.rules)) {
        link_refuse(link, message, ERR_WATCH, GLIDE_TEXT);
    } else if (!refuse_if_paired(link, message)) {
        leave_and_accept(link, message, message->request.keep_place);
        start_watching(link->player, table->room, table);
    }
}

/* A player who waits in a room where two others are racing watches them, and not a public race. */
static bool wants_own_room(const struct player *player, const struct request *request)
{
    const struct room *room = player->queued.room;
    return player->version > PROTOCOL_OLDEST_VERSION && request->keep_place &&
           !request->room.text[0] && room && room->racers >= SEATS &&
           choose_table_to_watch(room, player->version);
}

void request_watch(struct link *link, const struct message *message)
{
    const struct request *request = &message->request;

    if (request->room.text[0] && (request->race != 0 || request->featured))
        link_refuse(link, message, ERR_OPTION, "give an ID or room=, not both");
    else if (request->featured)
        watch_race(link, message, link->lobby->hooks->featured_race(link->player));
    else if (request->race != 0)
        watch_race(link, message, table_find(link->lobby, request->race));
    else if (wants_own_room(link->player, request))
        watch_room(link, message, link->player->queued.room);
    else
        in_room(link, message, watch_room);
}

/* ---- AGAIN, LEAVE, HOLD and SAY ---- */

void request_again(struct link *link, const struct message *message)
{
    const struct table *table = place_seat_table(link->player);

    if (!table || table->phase != TABLE_OVER) {
        link_refuse(link, message, ERR_STATE, "AGAIN follows the RESULT of your own race");
    } else if (table->origin == ORIGIN_ARENA) {
        link_refuse(link, message, ERR_STATE, "the arena chooses your next rival");
    } else if (table->over.somebody_left) {
        link_refuse(link, message, ERR_STATE, "your rival has gone");
    } else if (!link_afford_maze(link, table->maze->size)) {
        link_refuse(link, message, ERR_BUSY, BUSY_TEXT);
    } else {
        if (link->player->version > PROTOCOL_OLDEST_VERSION)
            link_accept(link, message);
        match_again(link->player);
    }
}

void request_leave(struct link *link, const struct message *message)
{
    if (!refuse_if_paired(link, message))
        leave_and_accept(link, message, message->request.keep_place);
}

/*
 * A HOLD that has crossed a MATCH calls that match off. It counts as broken, or a player could keep
 * others waiting in this way at no cost.
 */
void request_hold(struct link *link, const struct message *message)
{
    struct player *player = link->player;

    if (player->place.from_queue) {
        struct room *room = room_retain(player->place.table->room);
        join_queue_held(player, room);
        room_release(room);
    }
    if (!player->queued.room) {
        link_refuse(link, message, ERR_STATE, "you have no place in a queue");
    } else if (message->hold == HOLD_BACK && place_kind(player) != PLACE_WAITING) {
        link_refuse(link, message, ERR_STATE, "send LEAVE queue=1 first");
    } else {
        queue_set_hold(player, message->hold);
        accept_in_place(link, message);
    }
}

static const char TOO_MANY_PHRASES[] =
    "at most " QUOTE(PHRASES_AT_ONCE) " phrases in " QUOTE(PHRASE_WINDOW_SECONDS) " seconds";

/* Counts one more phrase, if the limit allows it. */
static bool afford_phrase(struct player *player)
{
    const millis now = player->lobby->now;
    millis *until = player->phrases_count_until;

    if (until[0] > now)
        return false;
    memmove(until, until + 1, (PHRASES_AT_ONCE - 1) * sizeof *until);
    until[PHRASES_AT_ONCE - 1] = now + PHRASE_WINDOW_SECONDS * SECOND;
    return true;
}

void request_say(struct link *link, const struct message *message)
{
    struct player *player = link->player;
    const struct table *table = place_seat_table(player);
    const enum seat seat = place_seat(player);
    const struct player *rival = table ? table->seats[other_seat(seat)].player : NULL;
    const struct message said = {.verb = VERB_SAID, .said = {seat, message->said.phrase}};

    if (!rival || !rival->link) {
        link_refuse(link, message, ERR_STATE, "nobody is at your table to hear it");
    } else if (rival->version < message_verb_version(VERB_SAID)) {
        link_refuse(link, message, ERR_STATE,
                    "your rival speaks version 1 of the protocol, which has no phrases");
    } else if (!afford_phrase(player)) {
        link_refuse(link, message, ERR_BUSY, TOO_MANY_PHRASES);
    } else {
        link_accept(link, message);
        player_send(player, &said);
        player_send(rival, &said);
    }
}
