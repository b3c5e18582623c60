#include "connection.h"

#define DIAL_LIMIT (10 * SECOND)
#define GREETING_LIMIT (5 * SECOND)
#define RACING_ATTEMPT_LIMIT (2 * SECOND) /* short, as the seat is held only for the grace */
#define FIRST_PAUSE ((millis)125)
#define LONGEST_PAUSE (4 * SECOND)
#define LONGEST_RACING_PAUSE (1 * SECOND)
#define OUTAGE_LIMIT (1 * MINUTE)
#define STEADY_AFTER (5 * SECOND)  /* a connection that lasts less is part of the same outage */
#define STOPPED_AFTER (1 * SECOND) /* a wake-up this late means that the process was stopped */
#define PING_SLACK (1 * SECOND)
#define SHORTEST_SILENCE (1 * SECOND)
#define LONGEST_SILENCE (10 * MINUTE)

enum {
    MAX_UNSENT = 64 * 1024,
    PING_SHARE = 4, /* of the silence limit, after which we may ping */
};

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

void connection_greet(struct client *client)
{
    const bool has_menu = !client_is_projector(client) && client_has_server(client);
    const struct message greeting = {.verb = client_holds_seat(client) ? VERB_RESUME : VERB_HELLO,
                                     .greeting = {.version = PROTOCOL_NEWEST_VERSION,
                                                  .unlisted = client_is_projector(client),
                                                  .daily = has_menu,
                                                  .runs = has_menu,
                                                  .rivals = has_menu,
                                                  .attempt = client->connection.attempt,
                                                  .name = client->choices.name,
                                                  .secret = client->config->secret,
                                                  .claim = client->config->claim,
                                                  .token = client->connection.welcome.token}};

    enter(client, CONNECTION_GREETING);
    connection_send(client, &greeting);
}

void connection_welcomed(struct client *client, const struct greeting *welcome)
{
    enter(client, CONNECTION_UP);
    client->connection.welcome = *welcome;
    client->connection.up_since = client->now;
    client->connection.timed_out = false;
}

void connection_heard(struct client *client)
{
    if (client->connection.state == CONNECTION_UP)
        enter(client, CONNECTION_UP);
}

bool connection_close(struct client *client, const char *why)
{
    struct connection *connection = &client->connection;
    const bool was_up = connection->state == CONNECTION_UP;
    const millis longest = client_holds_seat(client) ? LONGEST_RACING_PAUSE : LONGEST_PAUSE;

    enter(client, CONNECTION_DOWN);
    buffer_clear(&connection->output);
    connection->reader.length = connection->steps.count = 0;
    connection->drop_reason = NULL;
    if (was_up)
        text_format(connection->down_reason, sizeof connection->down_reason, "%s", why);
    if (was_up && (connection->pause == 0 || client->now - connection->up_since >= STEADY_AFTER)) {
        connection->down_since = client->now;
        connection->pause = FIRST_PAUSE;
    } else {
        connection->pause = earlier(2 * connection->pause, longest);
    }
    return client_is_projector(client) || client->now - connection->down_since < OUTAGE_LIMIT;
}

void connection_drop(struct client *client, const char *why)
{
    if (connection_is_open(&client->connection))
        client->connection.drop_reason = why;
}

static void add_line(struct client *client, const struct message *message)
{
    struct connection *connection = &client->connection;
    char space[LINE_MAX_BYTES];

    if (connection_is_open(connection) && !client->done && !connection->drop_reason &&
        !buffer_append(&connection->output, message_format(message, space), MAX_UNSENT))
        connection_drop(client, "the server has stopped reading");
}

static void add_steps(struct client *client)
{
    struct move *steps = &client->connection.steps;
    if (steps->count > 0)
        add_line(client, &(struct message){.verb = VERB_MOVE, .move = *steps});
    steps->count = 0;
}

void connection_send(struct client *client, const struct message *message)
{
    add_steps(client);
    add_line(client, message);
}

void connection_send_step(struct client *client, enum direction dir)
{
    struct move *steps = &client->connection.steps;
    if (steps->count == MESSAGE_MAX_STEPS)
        add_steps(client);
    steps->dirs[steps->count++] = (uint8_t)dir;
}

struct bytes client_output(struct client *client)
{
    add_steps(client);
    return buffer_bytes(&client->connection.output);
}

/* How long the server may say nothing. In a race, half the grace is left for getting back. */
static millis silence_limit(const struct client *client)
{
    const struct greeting *welcome = &client->connection.welcome;
    millis limit = welcome->timeout > 0 ? welcome->timeout : LONGEST_SILENCE;
    if (client_holds_seat(client) && welcome->grace > 0)
        limit = earlier(limit, welcome->grace / 2);
    return later(SHORTEST_SILENCE, earlier(limit, LONGEST_SILENCE));
}

/* A ping may go a little earlier if the client is awake anyway, as for a clock's tick. */
static millis ping_due_at(const struct client *client)
{
    const millis share = silence_limit(client) / PING_SHARE;
    return client->connection.since + share + earlier(share, PING_SLACK);
}

static bool may_ping_early(const struct client *client)
{
    const struct connection *connection = &client->connection;
    return connection->state == CONNECTION_UP && !connection->pinged && client_has_server(client) &&
           client->now >= connection->since + silence_limit(client) / PING_SHARE;
}

millis connection_deadline(const struct client *client)
{
    const struct connection *connection = &client->connection;
    const bool racing = client_holds_seat(client);

    if (connection->attempt == 0)
        return NEVER;
    if (connection->drop_reason)
        return client->now;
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
    if (!client_has_server(client)) /* a lobby in this process cannot vanish */
        return NEVER;
    return connection->pinged ? connection->since + silence_limit(client) : ping_due_at(client);
}

void connection_skip_stop(struct client *client, millis now)
{
    struct connection *connection = &client->connection;
    const millis stopped = now - client->now;

    if (stopped < STOPPED_AFTER || now - STOPPED_AFTER < connection_deadline(client))
        return;
    connection->down_since += stopped;
    if (connection->state == CONNECTION_DIALING || connection->state == CONNECTION_GREETING ||
        connection->pinged)
        connection->since += stopped;
}

const char *connection_tick(struct client *client)
{
    struct connection *connection = &client->connection;

    if (client->now < connection_deadline(client) && !may_ping_early(client))
        return NULL;
    if (connection->drop_reason)
        return connection->drop_reason;
    if (connection->state == CONNECTION_DOWN) {
        connection_dial(client);
        return NULL;
    }
    if (connection->state != CONNECTION_UP || connection->pinged)
        return "no answer came in time";
    /* A late ping means that this process was suspended. That time is not the server's silence. */
    connection->since += later(client->now - ping_due_at(client), 0);
    connection->pinged = true;
    connection_send(client, &(struct message){.verb = VERB_PING, .word = "there"});
    return NULL;
}
