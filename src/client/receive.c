/* What a transport reports: a connection made or lost, and bytes, which go to their handlers. */
#include "client_club.h"
#include "client_match.h"
#include "connection.h"
#include "location.h"
#include "notice.h"
#include "prediction.h"
#include "request.h"
#include "watcher.h"

void client_connected(struct client *client)
{
    connection_greet(client);
}

/* Forgets what the server forgets with a connection. */
static void lose_connection(struct client *client)
{
    request_plan_reconnect(client);
    location_leave_queue(client);
    prediction_stop(client);
    client_club_on_disconnect(client);
    client->lobby = (struct stats){0};
    if (client_holds_seat(client))
        return;
    if (client_is_asking(client))
        location_await_place(client);
    scene_rematch_news(&client->scene, REMATCH_CONNECTION_LOST);
}

void client_disconnected(struct client *client, const char *why)
{
    const struct connection *connection = &client->connection;
    const enum connection_state was = connection->state;
    const char *server = client->config->server;

    if (was == CONNECTION_DOWN)
        return;
    const bool will_retry = connection_close(client, why);
    if (was == CONNECTION_UP)
        lose_connection(client);

    if (!connection_was_ever_up(connection) && client->config->guest) /* who chose no address */
        client_quit_with_error(client, "the game is down just now (%s); try again later", why);
    else if (!connection_was_ever_up(connection) && was == CONNECTION_DIALING)
        client_quit_with_error(client,
                               "cannot connect to %s: %s; check the address, and that "
                               "\"amazeng serve\" runs there",
                               server, why);
    else if (!connection_was_ever_up(connection))
        client_quit_with_error(client,
                               "no amazeng server answers at %s: %s; check the host and the port",
                               server, why);
    else if (!will_retry)
        client_quit_with_error(
            client, "lost %s (%s), and a minute of trying did not reach it; join again later",
            server, connection->down_reason);
}

/* Messages from a server that has welcomed us. */

/* For an answer that no STATE follows. */
static void stay_in_place(struct client *client)
{
    if (client->location.phase == PHASE_CONNECTING && !client_is_asking(client))
        location_set_idle(client);
    request_send_next(client);
}

static void on_ok(struct client *client, const struct message *message)
{
    if (request_take_hold_answer(client, message))
        return;
    switch (request_take_answer(client, message)) {
    case INTENT_NONE:
        client_club_on_answer(client, message);
        break;
    case INTENT_REMATCH:
        scene_rematch_news(&client->scene, REMATCH_WE_OFFERED);
        request_send_next(client);
        break;
    case INTENT_LIST:
        watcher_on_listed(client);
        request_send_next(client);
        break;
    case INTENT_HOLD: /* a race that is run alone goes on */
        request_send_next(client);
        break;
    default: /* the next request waits for the STATE, which says whether we are still queued */
        if (message->accepted == VERB_ASK_ARENA)
            stay_in_place(client);
        else
            location_await_place(client);
        break;
    }
}

static void explain_refusal(struct client *client, const struct err *err)
{
    /* ERR state means that the place changed while the request was on its way, which is visible. */
    if (err->code == ERR_WATCH && !client_is_projector(client))
        client_notify_briefly(client, "That race has just ended.");
    else if (err->code == ERR_RUN)
        client_notify_briefly(client, "That run is no longer kept.");
    else if (err->code != ERR_WATCH && err->code != ERR_STATE)
        client_notify(client, "The server says: %s.", err->text);
}

static void on_err(struct client *client, const struct message *message)
{
    if (request_take_hold_answer(client, message)) /* the place has gone, which is visible */
        return;
    if (request_take_answer(client, message) == INTENT_NONE && message->tag.text[0]) {
        client_club_on_answer(client, message);
        return;
    }
    if (message->err.code == ERR_RUN && client->requests.last.retry == 0 &&
        !client_is_asking(client))
        request_ask(client, (struct ask){.intent = INTENT_BOT}); /* the last run has just gone */
    else
        explain_refusal(client, &message->err);
    if (request_is_answered_by(VERB_ASK_ARENA, message) && !client_is_asking(client) &&
        !(client_holds_seat(client) && client->scene.match.bot == BOT_NONE))
        request_ask(client, (struct ask){.intent = INTENT_QUEUE});
    stay_in_place(client);
}

static void on_state(struct client *client, const struct message *message)
{
    const struct place taken = request_take_place(client, &message->place);
    const struct place *place = &taken;
    const struct ask last = client->requests.last;
    const bool match_cancelled = place->kind == PLACE_WAITING && client_is_racing(client);

    if (!client_is_watching(client))
        watcher_reset(client);
    location_set_place(client, place, client_is_asking(client));
    if (match_cancelled)
        client_notify(client,
                      "Your rival did not make it to the start. You are first in the queue.");
    /* A change of room that was lost with a connection is still wanted. */
    if (match_cancelled && last.intent == INTENT_QUEUE && !client_is_asking(client) &&
        !name_equal(&last.room, &place->queue_room))
        request_ask(client, last);
    if (place->kind != PLACE_SEATED) /* else it waits for the MATCH, which may cancel it */
        request_send_next(client);
}

static void on_delay(struct client *client, const struct message *message)
{
    client_notify(client, "You missed the start of several races, so your next waits %d s.",
                  (int)((message->delay + SECOND - 1) / SECOND));
    client->notice.until = client->now + later(message->delay, BRIEF_NOTICE);
}

static void on_lobby(struct client *client, const struct message *message)
{
    const bool was_ready = client->lobby.rival.text[0] && !client->lobby.rival_is_held;

    client->lobby = message->stats;
    client->beeps += client->location.queue.joined && client_has_rival_offer(client) &&
                     !client->lobby.rival_is_held && !was_ready;
}

/* The stages of the scene in which a message means something, as bits. */
enum {
    IN_COUNTDOWN = 1 << STAGE_COUNTDOWN,
    IN_RACE = 1 << STAGE_RUNNING,
    AT_RESULT = 1 << STAGE_OVER,
    AT_TABLE = IN_COUNTDOWN | IN_RACE | AT_RESULT,
    ALWAYS = 1 << STAGE_NONE | AT_TABLE,
};

/* A verb with no row is ignored. */
static const struct {
    uint8_t stages;
    void (*handle)(struct client *client, const struct message *message);
} HANDLERS[VERB_UNKNOWN] = {
    [VERB_OK] = {ALWAYS, on_ok},
    [VERB_ERR] = {ALWAYS, on_err},
    [VERB_STATE] = {ALWAYS, on_state},
    [VERB_DELAY] = {ALWAYS, on_delay},
    [VERB_LOBBY] = {ALWAYS, on_lobby},
    [VERB_STATS] = {ALWAYS, notice_on_stats},
    [VERB_RACE] = {ALWAYS, watcher_on_race},
    [VERB_MATCH] = {ALWAYS, client_match_on_match},
    [VERB_ABORT] = {IN_COUNTDOWN, client_match_on_abort},
    [VERB_START] = {IN_COUNTDOWN, client_match_on_start},
    [VERB_GO] = {IN_COUNTDOWN | IN_RACE, client_match_on_go},
    [VERB_AT] = {IN_RACE, client_match_on_at},
    [VERB_AWAY] = {AT_TABLE, client_match_on_away},
    [VERB_BACK] = {AT_TABLE, client_match_on_back},
    [VERB_RESULT] = {IN_RACE, client_match_on_result},
    [VERB_SERIES] = {AT_RESULT, client_match_on_series},
    [VERB_OFFER] = {AT_RESULT, client_match_on_offer},
    [VERB_LEFT] = {AT_RESULT, client_match_on_left},
    [VERB_SCORE] = {AT_RESULT, client_match_on_score},
    [VERB_SAID] = {AT_TABLE, client_club_on_said},
    [VERB_PAGE] = {ALWAYS, client_club_on_page},
    [VERB_PERSON] = {ALWAYS, client_club_on_row},
    [VERB_ROW] = {ALWAYS, client_club_on_row},
    [VERB_CHALLENGE] = {ALWAYS, client_club_on_challenge},
    [VERB_ARENA] = {ALWAYS, client_club_on_arena},
    [VERB_RUNS] = {ALWAYS, client_club_on_runs},
    [VERB_NEWS] = {ALWAYS, client_club_on_news},
    [VERB_DAILY] = {ALWAYS, client_daily_on_status},
};

static void dispatch(struct client *client, const struct message *message)
{
    /* After quitting we read only the rest of the race, for the result of our forfeit. */
    if (client->done && message->verb != VERB_AT && message->verb != VERB_RESULT)
        return;
    if (HANDLERS[message->verb].stages & 1U << client->scene.stage)
        HANDLERS[message->verb].handle(client, message);
}

/* The greeting, BYE, and turning bytes into messages. */

static void quit_as_refused(struct client *client, const char *why)
{
    client_quit_with_error(client, "%s turned you away: %s", client->config->server, why);
}

static void quit_as_not_amazeng(struct client *client)
{
    client_quit_with_error(client, "what answers at %s is not an amazeng server; check the port",
                           client->config->server);
}

static void take_bye(struct client *client, const struct bye *bye)
{
    struct connection *connection = &client->connection;

    if (bye->code == BYE_REPLACED || bye->code == BYE_VERSION ||
        !connection_was_ever_up(connection))
        quit_as_refused(client, bye->text);
    connection->timed_out = bye->code == BYE_TIMEOUT;
    client_disconnected(client, bye->text[0] ? bye->text : message_bye_word(bye->code));
}

/* RESUME was refused. A player who was dropped for silence may be away, and so is not queued. */
static void lose_seat(struct client *client)
{
    const bool wants_race = client->scene.match.bot == BOT_NONE || !client_has_server(client);

    location_set_idle(client);
    if (client->connection.timed_out) {
        client_notify(client, "The match ended while you were away.");
    } else {
        if (wants_race && client->club.pending_join.state == PENDING_JOIN_NONE)
            client_ask(client, client_has_server(client) ? INTENT_QUEUE : INTENT_BOT);
        client_notify(client, "The connection broke, and that match is gone.");
    }
    connection_greet(client);
}

static void take_greeting_answer(struct client *client, const struct message *message)
{
    const uint32_t version = message->verb == VERB_WELCOME ? message->greeting.version : 0;

    if (version == PROTOCOL_NEWEST_VERSION) {
        connection_welcomed(client, &message->greeting);
        request_send_next(client);
    } else if (version == PROTOCOL_OLDEST_VERSION) {
        client_quit_with_error(client,
                               "the server at %s speaks only version 1 of the protocol, and "
                               "needs upgrading; tell its admin",
                               client->config->server);
    } else if (message->verb == VERB_ERR && client_holds_seat(client)) {
        lose_seat(client);
    } else if (message->verb == VERB_ERR) {
        quit_as_refused(client, message->err.text);
    } else {
        quit_as_not_amazeng(client);
    }
}

static void take_message(struct client *client, struct message *message)
{
    if (message->verb == VERB_BYE) {
        take_bye(client, &message->bye);
    } else if (message->verb == VERB_PING) {
        message->verb = VERB_PONG;
        connection_send(client, message);
    } else if (client->connection.state == CONNECTION_GREETING) {
        take_greeting_answer(client, message);
    } else {
        dispatch(client, message);
    }
}

/* Play cannot go on without these. Any other malformed line is ignored. */
static bool is_required(enum verb verb)
{
    return verb == VERB_STATE || verb == VERB_MATCH || verb == VERB_GO || verb == VERB_RESULT;
}

static void take_line(struct client *client, struct bytes line)
{
    struct message message;
    struct err fault;
    const enum parse_status status = message_parse(line, FROM_SERVER, &message, &fault);

    connection_heard(client);
    if (status == PARSE_OK)
        take_message(client, &message);
    else if (client->connection.state == CONNECTION_GREETING && status != PARSE_BLANK)
        quit_as_not_amazeng(client);
    else if (is_required(message.verb))
        client_quit_with_error(client, "cannot play what %s sent: %s; tell its admin, or upgrade",
                               client->config->server, fault.text);
}

void client_receive(struct client *client, struct bytes input)
{
    while (connection_is_open(&client->connection) && input.length > 0) {
        struct bytes line;
        const enum line_status status = lines_next(&client->connection.reader, &input, &line);
        if (status == LINE_READY) {
            take_line(client, line);
        } else if (status == LINE_TOO_LONG) {
            quit_as_not_amazeng(client);
            client_disconnected(client, "a line was too long");
        }
    }
}
