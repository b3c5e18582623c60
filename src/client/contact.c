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

static void enter(struct client *client, enum contact_state state)
{
    client->contact.state = state;
    client->contact.since = client->now;
    client->contact.pinged = false;
}

void contact_dial(struct client *client)
{
    client->contact.attempt++;
    enter(client, CONTACT_DIALING);
}

void client_disconnected(struct client *client, const char *why)
{
    struct contact *contact = &client->contact;
    const enum contact_state was = contact->state;
    if (was == CONTACT_DOWN)
        return;

    enter(client, CONTACT_DOWN);
    buffer_clear(&contact->output);
    contact->reader.length = 0;
    client->stride.unsent.count = 0;
    if (!contact->ever_up && was == CONTACT_DIALING)
        client_fail(client,
                    "cannot connect to %s: %s; check the address, and that "
                    "\"amazeng serve\" runs there",
                    client->config.server, why);
    else if (!contact->ever_up)
        client_fail(client, "no amazeng server answers at %s: %s; check the host and the port",
                    client->config.server, why);

    if (was == CONTACT_UP) {
        text_format(contact->trouble, sizeof contact->trouble, "%s", why);
        errand_interrupted(client);
    }
    if (was == CONTACT_UP &&
        (contact->pause == 0 || client->now - contact->up_since >= STEADY_AFTER)) {
        contact->down_since = client->now;
        contact->pause = FIRST_PAUSE;
    } else {
        contact->pause = earlier(2 * contact->pause,
                                 client_is_racing(client) ? LONGEST_RACING_PAUSE : LONGEST_PAUSE);
    }
    if (client->now - contact->down_since >= OUTAGE_LIMIT)
        client_fail(client,
                    "lost %s (%s), and a minute of trying did not reach it; join again later",
                    client->config.server, contact->trouble);
}

static void queue_line(struct client *client, const struct message *message)
{
    char space[LINE_MAX_BYTES];
    if (client->contact.state >= CONTACT_GREETING && !client->done &&
        !buffer_append(&client->contact.output, message_format(message, space), MAX_UNSENT))
        client_disconnected(client, "the server has stopped reading");
}

/* All the steps of one wake-up go in one line. */
static void queue_steps(struct client *client)
{
    if (client->stride.unsent.count > 0)
        queue_line(client, &(struct message){.verb = VERB_MOVE, .move = client->stride.unsent});
    client->stride.unsent.count = 0;
}

void contact_send(struct client *client, const struct message *message)
{
    queue_steps(client);
    queue_line(client, message);
}

void contact_tell(struct client *client, enum verb verb)
{
    contact_send(client, &(struct message){.verb = verb});
}

struct bytes client_output(struct client *client)
{
    queue_steps(client);
    return buffer_bytes(&client->contact.output);
}

void client_sent(struct client *client, size_t count)
{
    buffer_consume(&client->contact.output, count);
}

static void greet(struct client *client)
{
    contact_send(client,
                 &(struct message){.verb = client_is_racing(client) ? VERB_RESUME : VERB_HELLO,
                                   .greeting = {.version = PROTOCOL_VERSION,
                                                .name = client->config.name,
                                                .token = client->contact.welcome.token}});
}

void client_connected(struct client *client)
{
    enter(client, CONTACT_GREETING);
    greet(client);
}

static void take_bye(struct client *client, const struct bye *bye)
{
    const bool hopeless = bye->code == BYE_REPLACED || bye->code == BYE_VERSION;
    if (hopeless || !client->contact.ever_up)
        client_fail(client, "%s turned you away: %s", client->config.server, bye->text);
    client->contact.timed_out = bye->code == BYE_TIMEOUT;
    client_disconnected(client, bye->text[0] ? bye->text : message_bye_word(bye->code));
}

static void fail_as_foreign(struct client *client)
{
    client_fail(client, "what answers at %s is not an amazeng server; check the port",
                client->config.server);
}

static void take_greeting(struct client *client, const struct message *message)
{
    struct contact *contact = &client->contact;
    if (message->verb == VERB_WELCOME && message->greeting.version == PROTOCOL_VERSION) {
        enter(client, CONTACT_UP);
        contact->welcome = message->greeting;
        contact->ever_up = true;
        contact->timed_out = false;
        contact->up_since = client->now;
        errand_pursue(client);
    } else if (message->verb == VERB_ERR && client_is_racing(client)) {
        errand_seat_lost(client);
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
    const bool greeting = client->contact.state == CONTACT_GREETING;

    if (!greeting)
        enter(client, CONTACT_UP);
    if (status == PARSE_OK && message.verb == VERB_BYE) {
        take_bye(client, &message.bye);
    } else if (status == PARSE_OK && message.verb == VERB_PING) {
        message.verb = VERB_PONG;
        contact_send(client, &message);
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
    while (client->contact.state >= CONTACT_GREETING && input.length > 0) {
        struct bytes line;
        const enum line_status status = lines_next(&client->contact.reader, &input, &line);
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
    const struct greeting *welcome = &client->contact.welcome;
    millis limit = welcome->timeout > 0 ? welcome->timeout : LONGEST_SILENCE;
    if (client_is_racing(client) && welcome->grace > 0)
        limit = earlier(limit, welcome->grace / 2);
    return later(SHORTEST_SILENCE, earlier(limit, LONGEST_SILENCE));
}

millis contact_deadline(const struct client *client)
{
    const struct contact *contact = &client->contact;
    const bool racing = client_is_racing(client);
    const millis before_ping = silence_limit(client) / PING_SHARE;

    if (client->phase == PHASE_NAMING || client->config.launch_mode == LAUNCH_SOLO)
        return NEVER;
    switch (contact->state) {
    case CONTACT_DOWN:
        return contact->since + contact->pause;
    case CONTACT_DIALING:
        return contact->since + (racing ? RACING_ATTEMPT_LIMIT : DIAL_LIMIT);
    case CONTACT_GREETING:
        return contact->since + (racing ? RACING_ATTEMPT_LIMIT : GREETING_LIMIT);
    case CONTACT_UP:
        break;
    }
    /* From the ping, so that time spent suspended is not blamed on the server. */
    return contact->since + (contact->pinged ? silence_limit(client) - before_ping : before_ping);
}

void contact_tick(struct client *client)
{
    struct contact *contact = &client->contact;
    if (client->now < contact_deadline(client))
        return;
    if (contact->state == CONTACT_DOWN) {
        contact_dial(client);
    } else if (contact->state == CONTACT_UP && !contact->pinged) {
        contact->since = client->now;
        contact->pinged = true;
        contact_send(client, &(struct message){.verb = VERB_PING, .word = "there"});
    } else {
        client_disconnected(client, "no answer came in time");
    }
}
