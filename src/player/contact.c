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

static void enter(struct player *player, enum contact_state state)
{
    player->contact.state = state;
    player->contact.since = player->now;
    player->contact.pinged = false;
}

void contact_dial(struct player *player)
{
    player->contact.attempt++;
    enter(player, CONTACT_DIALING);
}

void player_disconnected(struct player *player, const char *why)
{
    struct contact *contact = &player->contact;
    const enum contact_state was = contact->state;
    if (was == CONTACT_DOWN)
        return;

    enter(player, CONTACT_DOWN);
    buffer_clear(&contact->output);
    contact->reader.length = 0;
    player->stride.unsent.count = 0;
    if (!contact->ever_up && was == CONTACT_DIALING)
        player_fail(player,
                    "cannot connect to %s: %s; check the address, and that "
                    "\"amazeng serve\" runs there",
                    player->config.server, why);
    else if (!contact->ever_up)
        player_fail(player, "no amazeng server answers at %s: %s; check the host and the port",
                    player->config.server, why);

    if (was == CONTACT_UP) {
        text_format(contact->trouble, sizeof contact->trouble, "%s", why);
        errand_interrupted(player);
    }
    if (was == CONTACT_UP &&
        (contact->pause == 0 || player->now - contact->up_since >= STEADY_AFTER)) {
        contact->down_since = player->now;
        contact->pause = FIRST_PAUSE;
    } else {
        contact->pause = earlier(2 * contact->pause,
                                 player_is_racing(player) ? LONGEST_RACING_PAUSE : LONGEST_PAUSE);
    }
    if (player->now - contact->down_since >= OUTAGE_LIMIT)
        player_fail(player,
                    "lost %s (%s), and a minute of trying did not reach it; join again later",
                    player->config.server, contact->trouble);
}

static void queue_line(struct player *player, const struct message *message)
{
    char space[LINE_MAX_BYTES];
    if (player->contact.state >= CONTACT_GREETING && !player->done &&
        !buffer_append(&player->contact.output, message_format(message, space), MAX_UNSENT))
        player_disconnected(player, "the server has stopped reading");
}

/* All the steps of one wake-up go in one line. */
static void queue_steps(struct player *player)
{
    if (player->stride.unsent.count > 0)
        queue_line(player, &(struct message){.verb = VERB_MOVE, .move = player->stride.unsent});
    player->stride.unsent.count = 0;
}

void contact_send(struct player *player, const struct message *message)
{
    queue_steps(player);
    queue_line(player, message);
}

void contact_tell(struct player *player, enum verb verb)
{
    contact_send(player, &(struct message){.verb = verb});
}

struct bytes player_output(struct player *player)
{
    queue_steps(player);
    return buffer_bytes(&player->contact.output);
}

void player_sent(struct player *player, size_t count)
{
    buffer_consume(&player->contact.output, count);
}

static void greet(struct player *player)
{
    contact_send(player,
                 &(struct message){.verb = player_is_racing(player) ? VERB_RESUME : VERB_HELLO,
                                   .greeting = {.version = PROTOCOL_VERSION,
                                                .name = player->config.name,
                                                .token = player->contact.welcome.token}});
}

void player_connected(struct player *player)
{
    enter(player, CONTACT_GREETING);
    greet(player);
}

static void take_bye(struct player *player, const struct farewell *bye)
{
    const bool hopeless = bye->code == BYE_REPLACED || bye->code == BYE_VERSION;
    if (hopeless || !player->contact.ever_up)
        player_fail(player, "%s turned you away: %s", player->config.server, bye->text);
    player->contact.timed_out = bye->code == BYE_TIMEOUT;
    player_disconnected(player, bye->text[0] ? bye->text : message_bye_word(bye->code));
}

static void fail_as_foreign(struct player *player)
{
    player_fail(player, "what answers at %s is not an amazeng server; check the port",
                player->config.server);
}

static void take_greeting(struct player *player, const struct message *message)
{
    struct contact *contact = &player->contact;
    if (message->verb == VERB_WELCOME && message->greeting.version == PROTOCOL_VERSION) {
        enter(player, CONTACT_UP);
        contact->welcome = message->greeting;
        contact->ever_up = true;
        contact->timed_out = false;
        contact->up_since = player->now;
        errand_pursue(player);
    } else if (message->verb == VERB_ERR && player_is_racing(player)) {
        errand_seat_lost(player);
        greet(player);
    } else if (message->verb == VERB_ERR) {
        player_fail(player, "%s turned you away: %s", player->config.server, message->refusal.text);
    } else {
        fail_as_foreign(player);
    }
}

/* Play cannot go on without these. Any other line that makes no sense is passed over. */
static bool is_vital(enum verb verb)
{
    return verb == VERB_MATCH || verb == VERB_GO || verb == VERB_RESULT;
}

static void take_line(struct player *player, struct bytes line)
{
    struct message message;
    struct refusal fault;
    const enum parse_status status = message_parse(line, FROM_SERVER, &message, &fault);
    const bool greeting = player->contact.state == CONTACT_GREETING;

    if (!greeting)
        enter(player, CONTACT_UP);
    if (status == PARSE_OK && message.verb == VERB_BYE) {
        take_bye(player, &message.farewell);
    } else if (status == PARSE_OK && message.verb == VERB_PING) {
        message.verb = VERB_PONG;
        contact_send(player, &message);
    } else if (status == PARSE_OK) {
        (greeting ? take_greeting : hear)(player, &message);
    } else if (greeting && status != PARSE_BLANK) {
        fail_as_foreign(player);
    } else if (is_vital(message.verb)) {
        player_fail(player, "cannot play what %s sent: %s; tell its admin, or upgrade",
                    player->config.server, fault.text);
    }
}

void player_receive(struct player *player, struct bytes input)
{
    while (player->contact.state >= CONTACT_GREETING && input.length > 0) {
        struct bytes line;
        const enum line_status status = lines_next(&player->contact.reader, &input, &line);
        if (status == LINE_READY) {
            take_line(player, line);
        } else if (status == LINE_TOO_LONG) {
            fail_as_foreign(player);
            player_disconnected(player, "a line was too long");
        }
    }
}

/* How long the server may say nothing. In a race, half the grace is left for getting back. */
static millis silence_limit(const struct player *player)
{
    const struct greeting *welcome = &player->contact.welcome;
    millis limit = welcome->timeout > 0 ? welcome->timeout : LONGEST_SILENCE;
    if (player_is_racing(player) && welcome->grace > 0)
        limit = earlier(limit, welcome->grace / 2);
    return later(SHORTEST_SILENCE, earlier(limit, LONGEST_SILENCE));
}

millis contact_deadline(const struct player *player)
{
    const struct contact *contact = &player->contact;
    const bool racing = player_is_racing(player);
    const millis before_ping = silence_limit(player) / PING_SHARE;

    if (player->phase == PHASE_NAMING || player->config.venue == VENUE_SOLO)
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
    return contact->since + (contact->pinged ? silence_limit(player) - before_ping : before_ping);
}

void contact_tick(struct player *player)
{
    struct contact *contact = &player->contact;
    if (player->now < contact_deadline(player))
        return;
    if (contact->state == CONTACT_DOWN) {
        contact_dial(player);
    } else if (contact->state == CONTACT_UP && !contact->pinged) {
        contact->since = player->now;
        contact->pinged = true;
        contact_send(player, &(struct message){.verb = VERB_PING, .word = "there"});
    } else {
        player_disconnected(player, "no answer came in time");
    }
}
