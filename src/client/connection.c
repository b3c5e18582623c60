/* Keeps the connection: greets, notices silence, and tries again for a bounded time. */
#include "internal.h"

#define DIAL_LIMIT (10 * SECOND)
#define GREETING_LIMIT (5 * SECOND)
#define RACING_ATTEMPT_LIMIT (2 * SECOND) /* the grace is running: better to try afresh */
#define FIRST_PAUSE ((millis)125)
#define LONGEST_PAUSE (4 * SECOND)
#define LONGEST_RACING_PAUSE (1 * SECOND)
#define OUTAGE_LIMIT (1 * MINUTE)
#define STEADY_AFTER (5 * SECOND) /* a connection that lasts less is part of the same outage */
#define SHORTEST_SILENCE (1 * SECOND)
#define LONGEST_SILENCE (10 * MINUTE)

enum { MAX_UNSENT = 64 * 1024, PING_SHARE = 4 };

static void enter(struct client *client, enum connection_state state)
{
    client->connection.state = state;
    client->connection.since = client->now;
    client->connection.pinged = false;
}

void connection_dial(struct client *client)
{
    client->connection.attempt++;
    enter(client, CONNECTION_DIALING);
}

void client_disconnected(struct client *client, const char *why)
{
    struct connection *connection = &client->connection;
    const enum connection_state was = connection->state;
    if (was == CONNECTION_DOWN)
        return;

    enter(client, CONNECTION_DOWN);
    buffer_clear(&connection->output);
    connection->reader.length = 0;
    client->prediction.unsent.count = 0;
    if (!connection->ever_up && was == CONNECTION_DIALING)
        client_fail(client,
                    "cannot connect to %s: %s; check the address, and that "
                    "\"amazeng serve\" runs there",
                    client->config.server, why);
    else if (!connection->ever_up)
        client_fail(client, "no amazeng server answers at %s: %s; check the host and the port",
                    client->config.server, why);

    if (was == CONNECTION_UP) {
        text_format(connection->trouble, sizeof connection->trouble, "%s", why);
        request_interrupted(client);
    }
    if (was == CONNECTION_UP &&
        (connection->pause == 0 || client->now - connection->up_since >= STEADY_AFTER)) {
        connection->down_since = client->now;
        connection->pause = FIRST_PAUSE;
    } else {
        connection->pause = earlier(
            2 * connection->pause, client_is_racing(client) ? LONGEST_RACING_PAUSE : LONGEST_PAUSE);
    }
    if (client->now - connection->down_since >= OUTAGE_LIMIT)
        client_fail(client,
                    "lost %s (%s), and a minute of trying did not reach it; join again later",
                    client->config.server, connection->trouble);
}

static void queue_line(struct client *client, const struct message *message)
{
    char space[LINE_MAX_BYTES];
    if (client->connection.state >= CONNECTION_GREETING && !client->done &&
        !buffer_append(&client->connection.output, message_format(message, space), MAX_UNSENT))
        client_disconnected(client, "the server has stopped reading");
}

/* All the steps of one wake-up go in one line. */
static void queue_steps(struct client *client)
{
    if (client->prediction.unsent.count > 0)
        queue_line(client, &(struct message){.verb = VERB_MOVE, .move = client->prediction.unsent});
    client->prediction.unsent.count = 0;
}

void connection_send(struct client *client, const struct message *message)
{
    queue_steps(client);
    queue_line(client, message);
}

void connection_tell(struct client *client, enum verb verb)
{
    connection_send(client, &(struct message){.verb = verb});
}

struct bytes client_output(struct client *client)
{
    queue_steps(client);
    return buffer_bytes(&client->connection.output);
}

void client_sent(struct client *client, size_t count)
{
    buffer_consume(&client->connection.output, count);
}

static void greet(struct client *client)
{
    connection_send(client,
                    &(struct message){.verb = client_is_racing(client) ? VERB_RESUME : VERB_HELLO,
                                      .greeting = {.version = PROTOCOL_VERSION,
                                                   .name = client->config.name,
                                                   .token = client->connection.welcome.token}});
}

void client_connected(struct client *client)
{
    enter(client, CONNECTION_GREETING);
    greet(client);
}

static void take_bye(struct client *client, const struct bye *bye)
{
    const bool hopeless = bye->code == BYE_REPLACED || bye->code == BYE_VERSION;
    if (hopeless || !client->connection.ever_up)
        client_fail(client, "%s turned you away: %s", client->config.server, bye->text);
    client->connection.timed_out = bye->code == BYE_TIMEOUT;
    client_disconnected(client, bye->text[0] ? bye->text : message_bye_word(bye->code));
}

static void fail_as_foreign(struct client *client)
{
    client_fail(client, "what answers at %s is not an amazeng server; check the port",
                client->config.server);
}

static void take_greeting(struct client *client, const struct message *message)
{
    struct connection *connection = &client->connection;
    if (message->verb == VERB_WELCOME && message->greeting.version == PROTOCOL_VERSION) {
        enter(client, CONNECTION_UP);
        connection->welcome = message->greeting;
        connection->ever_up = true;
        connection->timed_out = false;
        connection->up_since = client->now;
        request_pursue(client);
    } else if (message->verb == VERB_ERR && client_is_racing(client)) {
        request_seat_lost(client);
        greet(client);
    } else if (message->verb == VERB_ERR) {
        client_fail(client, "%s turned you away: %s", client->config.server, message->err.text);
    } else {
        fail_as_foreign(client);
    }
}

/* Play cannot go on without these. Any other line that makes no sense is passed over. */
static bool is_vital(enum verb verb)
{
    return verb == VERB_MATCH || verb == VERB_GO || verb == VERB_RESULT;
}

static void take_line(struct client *client, struct bytes line)
{
    struct message message;
    struct err fault;
    const enum parse_status status = message_parse(line, FROM_SERVER, &message, &fault);
    const bool greeting = client->connection.state == CONNECTION_GREETING;

    if (!greeting)
        enter(client, CONNECTION_UP);
    if (status == PARSE_OK && message.verb == VERB_BYE) {
        take_bye(client, &message.bye);
    } else if (status == PARSE_OK && message.verb == VERB_PING) {
        message.verb = VERB_PONG;
        connection_send(client, &message);
    } else if (status == PARSE_OK) {
        (greeting ? take_greeting : hear)(client, &message);
    } else if (greeting && status != PARSE_BLANK) {
        fail_as_foreign(client);
    } else if (is_vital(message.verb)) {
        client_fail(client, "cannot play what %s sent: %s; tell its admin, or upgrade",
                    client->config.server, fault.text);
    }
}

void client_receive(struct client *client, struct bytes input)
{
    while (client->connection.state >= CONNECTION_GREETING && input.length > 0) {
        struct bytes line;
        const enum line_status status = lines_next(&client->connection.reader, &input, &line);
        if (status == LINE_READY) {
            take_line(client, line);
        } else if (status == LINE_TOO_LONG) {
            fail_as_foreign(client);
            client_disconnected(client, "a line was too long");
        }
    }
}

/* How long the server may say nothing. In a race, half the grace is left for getting back. */
static millis silence_limit(const struct client *client)
{
    const struct greeting *welcome = &client->connection.welcome;
    millis limit = welcome->timeout > 0 ? welcome->timeout : LONGEST_SILENCE;
    if (client_is_racing(client) && welcome->grace > 0)
        limit = earlier(limit, welcome->grace / 2);
    return later(SHORTEST_SILENCE, earlier(limit, LONGEST_SILENCE));
}

millis connection_deadline(const struct client *client)
{
    const struct connection *connection = &client->connection;
    const bool racing = client_is_racing(client);
    const millis before_ping = silence_limit(client) / PING_SHARE;

    if (client->phase == PHASE_NAMING || client->config.launch_mode == LAUNCH_SOLO)
        return NEVER;
    switch (connection->state) {
    case CONNECTION_DOWN:
        return connection->since + connection->pause;
    case CONNECTION_DIALING:
        return connection->since + (racing ? RACING_ATTEMPT_LIMIT : DIAL_LIMIT);
    case CONNECTION_GREETING:
        return connection->since + (racing ? RACING_ATTEMPT_LIMIT : GREETING_LIMIT);
    case CONNECTION_UP:
        break;
    }
    /* From the ping, so that time spent suspended is not blamed on the server. */
    return connection->since +
           (connection->pinged ? silence_limit(client) - before_ping : before_ping);
}

void connection_tick(struct client *client)
{
    struct connection *connection = &client->connection;
    if (client->now < connection_deadline(client))
        return;
    if (connection->state == CONNECTION_DOWN) {
        connection_dial(client);
    } else if (connection->state == CONNECTION_UP && !connection->pinged) {
        connection->since = client->now;
        connection->pinged = true;
        connection_send(client, &(struct message){.verb = VERB_PING, .word = "there"});
    } else {
        client_disconnected(client, "no answer came in time");
    }
}
