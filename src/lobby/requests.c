#include "requests.h"

#include "address_limits.h"
#include "link.h"
#include "lobby/club/featured.h"
#include "lobby_status.h"
#include "match.h"
#include "pairing.h"
#include "place.h"
#include "player.h"
#include "queue.h"
#include "room.h"
#include "state.h"
#include "table.h"
#include "watchers.h"

static const char GLIDE_TEXT[] =
    "that race is in glide mode, which needs amazeng 1.1 or version 2 of the protocol";

/* A STATE follows each OK, whether or not the place has changed. */
static void accept_in_place(struct link *link, const struct message *message)
{
    link_accept(link, message);
    place_changed(link->player);
}

static void leave_and_accept(struct link *link, const struct message *message, bool keep_place)
{
    if (!keep_place)
        queue_leave(link->player);
    match_leave(link->player, ENDING_FORFEIT);
    lobby_status_update(link->player);
    accept_in_place(link, message);
}

/* A request with queue=1 can cross the MATCH that ends the wait, and must not break that match. */
static bool refuse_if_paired(struct link *link, const struct message *message)
{
    const bool paired = message->request.keep_place && place_is_racing_person(link->player);
    if (paired)
        link_refuse(link, message, ERR_STATE, "your rival has arrived");
    return paired;
}

static void play_bot(struct link *link, const struct message *message)
{
    const struct request *request = &message->request;
    struct player *player = link->player;
    struct lobby *lobby = link->lobby;
    struct rules rules = rules_overlay(lobby->config.rules, &request->rules);
    /* A warm-up is as private as the room that its player waits in. */
    struct room *room =
        request->keep_place && player->ticket.room ? player->ticket.room : &lobby->public_room;

    rules.trial = rules.trial || request->bot == BOT_GHOST;
    if (rules.trial)
        rules.first_to = 0;
    if (!version_can_play(player->version, &rules))
        rules.mode = MODE_CLASSIC;

    struct table *table = address_afford_maze(link, rules.plan.size)
                              ? table_new(lobby, room, &rules, ORIGIN_BOT)
                              : NULL;
    if (!table) {
        link_refuse(link, message, ERR_BUSY, BUSY_TEXT);
        return;
    }
    table->match.bot = request->bot;
    leave_and_accept(link, message, request->keep_place);
    match_seat(table, player, NULL);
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
    const uint32_t others = room_occupants(room) - (table || player->ticket.room == room);

    if (room_is_public(room))
        return false;
    if (room_occupants(room) == 0)
        return true;
    if (!asked->given)
        return false;
    return others == 0 || (others == 1 && room->opener == player->id && table &&
                           table->phase == TABLE_OVER && room->racers == SEATS);
}

static bool rules_equal(const struct rules *a, const struct rules *b)
{
    for (enum rule rule = 0; rule < (enum rule)RULE_COUNT; rule++) {
        char values[2][RULE_VALUE_SIZE];
        rules_value(a, rule, values[0]);
        rules_value(b, rule, values[1]);
        if (!text_equal_nocase(values[0], values[1]))
            return false;
    }
    return rules_has(a, RULE_SEED) == rules_has(b, RULE_SEED);
}

/* Asking for the same room at a result asks for a rematch, unless somebody else waits there. */
static bool is_rematch(const struct player *player, const struct room *room)
{
    const struct table *table = table_in_room(player, room);
    return table && table->origin == ORIGIN_ROOM && table->phase == TABLE_OVER &&
           !table->over.deserted && table->over.next_at == NEVER &&
           (room->line.count == 0 || table->over.waiting_rival) &&
           rules_equal(&table->match.rules, &room->rules);
}

static void join_queue(struct link *link, const struct message *message, struct room *room)
{
    struct player *player = link->player;

    if (!is_rematch(player, room)) {
        leave_and_accept(link, message, false);
        queue_join(player, room);
        pairing_run(link->lobby, room);
    } else if (player->place.table->over.wants_again[other_seat(player->place.seat)]) {
        accept_in_place(link, message);
        match_again(player);
    } else {
        accept_in_place(link, message);
        match_again_from_queue(player);
    }
    if (player->ticket.room) {
        place_announce(player);
        player_tell(player, VERB_WAIT);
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
    } else if (!address_afford_maze(link, rules.plan.size)) {
        link_refuse(link, message, ERR_BUSY, BUSY_TEXT);
    } else {
        if (new_rules)
            room->opener = link->player->id;
        room->rules = rules;
        join_queue(link, message, room);
    }
}

static const char *fault_in_play(const struct request *request)
{
    const bool in_room = request->room.text[0] != '\0';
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

void request_play(struct link *link, const struct message *message)
{
    const char *fault = fault_in_play(&message->request);

    if (fault)
        link_refuse(link, message, ERR_OPTION, fault);
    else if (message->request.bot == BOT_NONE)
        in_room(link, message, play_person);
    else if (!refuse_if_paired(link, message))
        play_bot(link, message);
}

static void watch_room(struct link *link, const struct message *message, struct room *room)
{
    struct player *player = link->player;

    if (!room_is_public(room) && room_occupants(room) > 0 &&
        !version_can_play(player->version, &room->rules)) {
        link_refuse(link, message, ERR_WATCH, GLIDE_TEXT);
    } else if (!refuse_if_paired(link, message)) {
        leave_and_accept(link, message, message->request.keep_place);
        watchers_join(player, room, watchers_choose(room, player->version));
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
        watchers_join(link->player, table->room, table);
    }
}

/* One who waits in a room where two others sit would rather watch them than strangers. */
static bool wants_own_room(const struct player *player, const struct request *request)
{
    const struct room *room = player->ticket.room;
    return player->version > PROTOCOL_OLDEST_VERSION && request->keep_place &&
           !request->room.text[0] && room && room->racers >= SEATS &&
           watchers_choose(room, player->version);
}

void request_watch(struct link *link, const struct message *message)
{
    const struct request *request = &message->request;

    if (request->room.text[0] && (request->race != 0 || request->featured))
        link_refuse(link, message, ERR_OPTION, "give an ID or room=, not both");
    else if (request->featured)
        watch_race(link, message, featured_race(link->player));
    else if (request->race != 0)
        watch_race(link, message, table_find(link->lobby, request->race));
    else if (wants_own_room(link->player, request))
        watch_room(link, message, link->player->ticket.room);
    else
        in_room(link, message, watch_room);
}

void request_again(struct link *link, const struct message *message)
{
    const struct table *table = place_seat_table(link->player);

    if (!table || table->phase != TABLE_OVER) {
        link_refuse(link, message, ERR_STATE, "AGAIN follows the RESULT of your own race");
    } else if (table->origin == ORIGIN_ARENA) {
        link_refuse(link, message, ERR_STATE, "the arena chooses your next rival");
    } else if (table->over.deserted) {
        link_refuse(link, message, ERR_STATE, "your rival has gone");
    } else if (!address_afford_maze(link, table->maze->size)) {
        link_refuse(link, message, ERR_BUSY, BUSY_TEXT);
    } else {
        if (link->player->version > PROTOCOL_OLDEST_VERSION)
            link_accept(link, message);
        match_again(link->player);
    }
}

void request_leave(struct link *link, const struct message *message)
{
    leave_and_accept(link, message, false);
}
