/* What a transport reports: a connection made or lost, and bytes, which become messages here. */
#include "arena.h"
#include "client_club.h"
#include "connection.h"
#include "dispatch.h"
#include "location.h"
#include "prediction.h"
#include "quit.h"
#include "request.h"
#include "version1.h"

void client_connected(struct client *client)
{
    connection_greet(client);
}

/* Forgets what the server forgets with a connection. */
static void lose_connection(struct client *client)
{
    request_plan_reconnect(client);
    session_update(client, (struct session_event){.kind = SESSION_DISCONNECTED});
    prediction_stop(client);
    arena_on_disconnect(client);
    club_reset(client);
    client->lobby = (struct stats){0};
    if (client_holds_seat(client))
        return;
    if (client_is_asking(client))
        session_update(client, (struct session_event){.kind = SESSION_PLACE_DUE});
    scene_rematch_news(&client->scene, REMATCH_CONNECTION_LOST);
}

void client_disconnected(struct client *client, const char *why)
{
    const struct connection *connection = &client->connection;
    const enum connection_state was = connection->state;
    const char *server = client->config.server;

    if (was == CONNECTION_DOWN)
        return;
    const bool will_retry = connection_close(client, why);
    if (was == CONNECTION_UP)
        lose_connection(client);

    if (!connection_was_ever_up(connection) && was == CONNECTION_DIALING)
        quit_with_error(client,
                        "cannot connect to %s: %s; check the address, and that "
                        "\"amazeng serve\" runs there",
                        server, why);
    else if (!connection_was_ever_up(connection))
        quit_with_error(client, "no amazeng server answers at %s: %s; check the host and the port",
                        server, why);
    else if (!will_retry)
        quit_with_error(client,
                        "lost %s (%s), and a minute of trying did not reach it; join again later",
                        server, connection->trouble);
}

static void quit_as_turned_away(struct client *client, const char *why)
{
    quit_with_error(client, "%s turned you away: %s", client->config.server, why);
}

static void quit_as_foreign(struct client *client)
{
    quit_with_error(client, "what answers at %s is not an amazeng server; check the port",
                    client->config.server);
}

static void take_bye(struct client *client, const struct bye *bye)
{
    struct connection *connection = &client->connection;
    const bool seat_taken =
        bye->code == BYE_REPLACED && !(connection->welcome.version == 1 &&
                                       version1_replaced_by_own_attempt(&connection->version1));

    if (seat_taken || bye->code == BYE_VERSION || !connection_was_ever_up(connection))
        quit_as_turned_away(client, bye->text);
    connection->timed_out = bye->code == BYE_TIMEOUT;
    client_disconnected(client, bye->text[0] ? bye->text : message_bye_word(bye->code));
}

/* RESUME was refused. A player who was dropped for silence may be away, and so is not queued. */
static void lose_seat(struct client *client)
{
    session_update(client, (struct session_event){.kind = SESSION_NO_PLACE});
    if (client->connection.timed_out) {
        client_notify(client, "The match ended while you were away.");
    } else {
        if (client->club.arena_wish.kind == ARENA_WISH_NONE)
            client_ask(client,
                       client->config.launch_mode == LAUNCH_SOLO ? INTENT_BOT : INTENT_QUEUE);
        client_notify(client, "The connection broke, and that match is gone.");
    }
    connection_greet(client);
}

static void deliver(struct client *client, const struct message *message)
{
    struct message lines[VERSION1_MAX_LINES];

    if (client->connection.welcome.version != 1) {
        dispatch(client, message);
        return;
    }
    const size_t count = version1_incoming(&client->connection.version1, message, lines);
    for (size_t i = 0; i < count; i++)
        dispatch(client, &lines[i]);
}

static void take_welcome(struct client *client, const struct message *welcome)
{
    const char *lacking = welcome->greeting.version == 1 ? version1_lacks(&client->config) : NULL;

    connection_welcomed(client, &welcome->greeting);
    if (lacking)
        quit_with_error(
            client,
            "the server at %s is too old for --%s; leave that out, or ask its admin to upgrade",
            client->config.server, lacking);
    deliver(client, welcome);
}

static void take_greeting_answer(struct client *client, const struct message *message)
{
    if (message->verb == VERB_WELCOME && message->greeting.version >= PROTOCOL_OLDEST_VERSION &&
        message->greeting.version <= PROTOCOL_NEWEST_VERSION) {
        take_welcome(client, message);
    } else if (message->verb == VERB_ERR && client_holds_seat(client)) {
        lose_seat(client);
    } else if (message->verb == VERB_ERR) {
        quit_as_turned_away(client, message->err.text);
    } else {
        quit_as_foreign(client);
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
    } else if (message->verb != VERB_WELCOME) {
        deliver(client, message);
    }
}

/* Play cannot go on without these. Any other line that makes no sense is passed over. */
static bool is_vital(enum verb verb)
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
        quit_as_foreign(client);
    else if (is_vital(message.verb))
        quit_with_error(client, "cannot play what %s sent: %s; tell its admin, or upgrade",
                        client->config.server, fault.text);
}

void client_receive(struct client *client, struct bytes input)
{
    while (connection_is_open(&client->connection) && input.length > 0) {
        struct bytes line;
        const enum line_status status = lines_next(&client->connection.reader, &input, &line);
        if (status == LINE_READY) {
            take_line(client, line);
        } else if (status == LINE_TOO_LONG) {
            quit_as_foreign(client);
            client_disconnected(client, "a line was too long");
        }
    }
}
