/* What each line from a player does. It is checked whole first, so a refusal changes nothing. */
#include <string.h>

#include "state.h"

static const char BUSY_TEXT[] = "too many mazes were asked for; wait a moment and try again";

static bool speaks_our_version(struct link *link, const struct greeting *greeting)
{
    if (greeting->version < PROTOCOL_VERSION)
        link_bye(link, BYE_VERSION, "versions of the protocol start at 1");
    return greeting->version >= PROTOCOL_VERSION;
}

static void hello(struct link *link, const struct message *message)
{
    if (speaks_our_version(link, &message->greeting))
        player_hello(link, &message->greeting.name);
}

static void resume(struct link *link, const struct message *message)
{
    if (speaks_our_version(link, &message->greeting))
        player_resume(link, &message->greeting.token);
}

static void accept_request(struct player *player, enum verb verb, bool keep_place)
{
    player_leave(player, keep_place);
    player_send(player, &(struct message){.verb = VERB_OK, .accepted = verb});
}

/* A request for a pastime can cross the MATCH that ends the wait, and must not break it. */
static bool refuse_pastime(struct link *link, const struct request *request)
{
    const struct player *player = link->player;
    const bool matched = request->keep_place && player->seat != SEAT_NONE &&
                         player->table->match.bot == BOT_NONE && player->table->phase != TABLE_OVER;
    if (matched)
        link_refuse(link, ERR_STATE, "your rival has arrived");
    return matched;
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

static void play(struct link *link, const struct message *message)
{
    const struct request *request = &message->request;
    struct player *player = link->player;
    struct rules rules = rules_overlay(link->lobby->config.rules, &request->rules);
    const char *fault = fault_in_play(request);

    rules.trial = rules.trial || request->bot == BOT_GHOST;
    if (fault) {
        link_refuse(link, ERR_OPTION, fault);
        return;
    }
    if (refuse_pastime(link, request))
        return;

    const bool afforded = address_afford_maze(link, rules.plan.size);
    if (afforded && request->bot == BOT_NONE) {
        accept_request(player, VERB_PLAY, false);
        queue_join(player, &request->room, &rules);
        return;
    }
    /* A warm-up is as private as the room that its player waits in. */
    const struct name *room =
        request->keep_place && player->waiting ? &player->room : &request->room;
    struct table *table = afforded ? table_new(link->lobby, room, &rules) : NULL;
    if (!table) {
        link_refuse(link, ERR_BUSY, BUSY_TEXT);
        return;
    }
    accept_request(player, VERB_PLAY, request->keep_place);
    table_seat(table, player, NULL, request->bot);
}

static void watch(struct link *link, const struct message *message)
{
    const struct request *request = &message->request;
    const struct table *table = watchers_find(link->lobby, request);
    const bool is_own = table == link->player->table && link->player->seat != SEAT_NONE;

    if (request->race != 0 && request->room.text[0]) {
        link_refuse(link, ERR_OPTION, "give an ID or room=, not both");
    } else if (request->race != 0 && (!table || is_own)) {
        link_refuse(link, ERR_WATCH, "there is no such race to watch; try LIST");
    } else if (!refuse_pastime(link, request)) {
        accept_request(link->player, VERB_WATCH, request->keep_place);
        watchers_join(link->player, request);
    }
}

static void again(struct link *link, const struct message *message)
{
    (void)message;
    const struct player *player = link->player;
    if (player->seat == SEAT_NONE || player->table->phase != TABLE_OVER)
        link_refuse(link, ERR_STATE, "AGAIN follows the RESULT of your own race");
    else if (player->table->deserted)
        link_refuse(link, ERR_STATE, "your rival has gone");
    else if (!address_afford_maze(link, player->table->maze->size))
        link_refuse(link, ERR_BUSY, BUSY_TEXT);
    else
        table_again(link->player);
}

static void ready(struct link *link, const struct message *message)
{
    table_ready(link->player, message->ready_for);
}

static void move(struct link *link, const struct message *message)
{
    referee_move(link->player, &message->move);
}

static void leave(struct link *link, const struct message *message)
{
    accept_request(link->player, message->verb, false);
}

static void quit(struct link *link, const struct message *message)
{
    (void)message;
    if (link->player)
        player_leave(link->player, false);
    link_bye(link, BYE_QUIT, "see you");
}

static void list(struct link *link, const struct message *message)
{
    (void)message;
    watchers_list(link);
}

static void stats(struct link *link, const struct message *message)
{
    (void)message;
    lobby_status_send_stats(link);
}

static void ping(struct link *link, const struct message *message)
{
    struct message pong = *message;
    pong.verb = VERB_PONG;
    link_send(link, &pong);
}

enum standing { STRANGER = 1, GREETED = 2, ANYONE = STRANGER | GREETED };

static const struct {
    enum standing allowed;
    void (*run)(struct link *link, const struct message *message);
} COMMANDS[] = {
    [VERB_HELLO] = {STRANGER, hello}, [VERB_RESUME] = {STRANGER, resume},
    [VERB_PLAY] = {GREETED, play},    [VERB_READY] = {GREETED, ready},
    [VERB_MOVE] = {GREETED, move},    [VERB_AGAIN] = {GREETED, again},
    [VERB_LEAVE] = {GREETED, leave},  [VERB_WATCH] = {GREETED, watch},
    [VERB_LIST] = {ANYONE, list},     [VERB_ASK_STATS] = {ANYONE, stats},
    [VERB_QUIT] = {ANYONE, quit},     [VERB_PING] = {ANYONE, ping},
    [VERB_PONG] = {ANYONE, NULL}, /* being a line, it has done its job */
};

/* Refused at its first line, so that no web page can play through the body of a request. */
static bool is_http(struct bytes line)
{
    static const char VERSION[] = " HTTP/1.";
    return line.length >= sizeof VERSION &&
           memcmp(line.data + line.length - sizeof VERSION, VERSION, sizeof VERSION - 1) == 0;
}

void commands_run(struct link *link, struct bytes line)
{
    struct message message;
    struct err err;
    const enum parse_status status = message_parse(line, FROM_CLIENT, &message, &err);

    if (status == PARSE_BLANK)
        return;
    if (!link->admitted && message.verb != VERB_RESUME)
        link_refuse_entry(link);
    else if (status == PARSE_UNKNOWN && !link->player && is_http(line))
        link_bye(link, BYE_VERSION, "this is an amazeng server, not a web server");
    else if (status != PARSE_OK)
        link_refuse(link, err.code, err.text);
    else if (!(COMMANDS[message.verb].allowed & (link->player ? GREETED : STRANGER)))
        link_refuse(link, ERR_STATE,
                    link->player ? "you have said HELLO already" : "say HELLO VERSION NAME first");
    else if (COMMANDS[message.verb].run)
        COMMANDS[message.verb].run(link, &message);
}
