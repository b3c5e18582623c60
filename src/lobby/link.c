/* A connection: let in, read, written to, checked for life, and seen off with a BYE. */
#include <stdlib.h>
#include <string.h>

#include "state.h"

static const char FULL_TEXT[] = "the server is full; try again later";

static void mark_pending(struct link *link)
{
    if (!link->is_pending)
        TAILQ_INSERT_TAIL(&link->lobby->pending, link, pending);
    link->is_pending = true;
}

struct link *lobby_next_pending(struct lobby *lobby)
{
    struct link *link = TAILQ_FIRST(&lobby->pending);
    if (link) {
        TAILQ_REMOVE(&lobby->pending, link, pending);
        link->is_pending = false;
    }
    return link;
}

static void wake_in(struct link *link, millis span)
{
    timer_set(&link->lobby->timers, &link->timer, span == NEVER ? NEVER : link->lobby->now + span);
}

static void set_admitted(struct link *link, bool admitted)
{
    struct lobby *lobby = link->lobby;
    if (link->admitted == admitted)
        return;
    struct links *from = admitted ? &lobby->spare : &lobby->admitted;
    struct links *to = admitted ? &lobby->admitted : &lobby->spare;
    TAILQ_REMOVE(from, link, roster);
    TAILQ_INSERT_TAIL(to, link, roster);
    link->admitted = admitted;
    lobby->count.admitted = admitted ? lobby->count.admitted + 1 : lobby->count.admitted - 1;
    address_count(link, admitted);
}

/* From here on the link takes no lines either way, and its player has lost it. */
static void stop_serving(struct link *link, const char *why)
{
    if (link->state != LINK_OPEN)
        return;
    link->state = LINK_CLOSING;
    set_admitted(link, false);
    mark_pending(link);
    wake_in(link, LINGER_LIMIT);
    if (link->player)
        player_drop(link->player, why);
}

static void expire(struct link *link)
{
    if (link->state == LINK_EXPIRED)
        return;
    stop_serving(link, "connection lost");
    link->state = LINK_EXPIRED;
    TAILQ_REMOVE(&link->lobby->spare, link, roster);
    mark_pending(link);
    wake_in(link, NEVER);
}

static struct bytes bye_line(enum bye_code code, const char *text, char space[LINE_MAX_BYTES])
{
    struct message bye = {.verb = VERB_BYE, .bye.code = code};
    text_format(bye.bye.text, sizeof bye.bye.text, "%s", text);
    return message_format(&bye, space);
}

struct bytes lobby_full_line(char space[LINE_MAX_BYTES])
{
    return bye_line(BYE_FULL, FULL_TEXT, space);
}

void link_bye(struct link *link, enum bye_code code, const char *text)
{
    char space[LINE_MAX_BYTES];
    if (link->state != LINK_OPEN)
        return;
    if (!link->player && code != BYE_QUIT && code != BYE_SHUTDOWN && code != BYE_REPLACED)
        lobby_log(link->lobby, "refused %s: %s", link->address, message_bye_word(code));
    buffer_append(&link->output, bye_line(code, text, space), UINT32_MAX);
    stop_serving(link, message_bye_word(code));
}

void link_refuse_entry(struct link *link)
{
    link_bye(link, BYE_FULL,
             address_has_room(link) ? FULL_TEXT : "too many connections from your address");
}

/* The BYE takes the place of the backlog, after the line that may be half sent. */
static void expel_slow_reader(struct link *link)
{
    struct buffer *output = &link->output;
    const char *end = output->length > 0 ? memchr(output->data, '\n', output->length) : NULL;
    if (end)
        output->length = (uint32_t)(end + 1 - output->data);
    link_bye(link, BYE_SLOW, "you are not reading what the server sends");
}

/* Counts from the ping, not the last line, so that a server that was stalled blames nobody. */
static void check_life(struct link *link)
{
    const millis timeout = link->lobby->config.timeout;
    const millis before_ping = timeout / PATIENCE_SHARE;
    const millis quiet = link->lobby->now - link->quiet_since;
    const millis limit = link->pinged ? timeout - before_ping : before_ping;

    if (quiet < limit) {
        wake_in(link, earlier(limit - quiet, before_ping));
    } else if (link->pinged) {
        link_bye(link, BYE_TIMEOUT, "nothing was heard from you for too long");
    } else {
        link->pinged = true;
        link->quiet_since = link->lobby->now;
        wake_in(link, before_ping);
        link_send(link, &(struct message){.verb = VERB_PING, .word = "there"});
    }
}

static void wake(void *owner)
{
    struct link *link = owner;
    if (link->state != LINK_OPEN)
        expire(link);
    else if (link->overflowed)
        expel_slow_reader(link);
    else if (link->player)
        check_life(link);
    else if (link->admitted)
        link_bye(link, BYE_TIMEOUT, "the first line must be HELLO VERSION NAME");
    else
        link_refuse_entry(link);
}

struct link *link_open(struct lobby *lobby, const struct peer *peer, int handle)
{
    const struct lobby_config *config = &lobby->config;
    struct link *link = calloc(1, sizeof *link);
    if (!link)
        return NULL;
    link->lobby = lobby;
    if (!address_attach(link, peer)) {
        free(link);
        return NULL;
    }
    link->handle = handle;
    link->timer = (struct timer){.fire = wake, .owner = link};
    memcpy(link->address, peer->address, sizeof link->address);
    TAILQ_INSERT_TAIL(&lobby->spare, link, roster);
    lobby->count.links++;

    set_admitted(link, lobby->count.admitted < config->max_clients && address_has_room(link));
    wake_in(link, link->admitted ? HELLO_LIMIT : SPARE_HELLO_LIMIT);

    /* Those that linger must not use up the descriptors that players need. */
    struct link *oldest = TAILQ_FIRST(&lobby->spare);
    if (oldest && lobby->count.links > config->max_clients + config->max_spare) {
        link_refuse_entry(oldest);
        expire(oldest);
    }
    return link;
}

void link_attach(struct link *link, struct player *player)
{
    const millis timeout = link->lobby->config.timeout;
    link->player = player;
    player->link = link;
    set_admitted(link, true);
    if (!link->overflowed)
        wake_in(link, timeout > 0 ? timeout / PATIENCE_SHARE : NEVER);
}

void link_close(struct link *link)
{
    expire(link);
    if (link->is_pending)
        TAILQ_REMOVE(&link->lobby->pending, link, pending);
    link->lobby->count.links--;
    address_detach(link);
    buffer_clear(&link->output);
    free(link->unfinished);
    free(link);
}

static void take_line(struct link *link, struct bytes line)
{
    const millis now = link->lobby->now;
    link->quiet_since = now;
    link->pinged = false;
    if (rate_limit_take(&link->lines, 1, LINES_PER_SECOND, LINES_BURST, now))
        commands_run(link, line);
    else
        link_bye(link, BYE_FLOOD, "too many lines, too fast");
}

static void keep_unfinished(struct link *link, const struct line_reader *reader)
{
    if (reader->length == 0) {
        free(link->unfinished);
        link->unfinished = NULL;
    } else if (!link->unfinished) {
        link->unfinished = malloc(sizeof *reader);
        if (link->unfinished)
            *link->unfinished = *reader;
        else
            link_refuse_entry(link);
    }
}

void link_receive(struct link *link, struct bytes input)
{
    struct line_reader fresh;
    struct line_reader *reader = link->unfinished ? link->unfinished : &fresh;

    fresh.length = 0;
    while (link->state == LINK_OPEN && !link->overflowed && input.length > 0) {
        struct bytes line;
        const enum line_status status = lines_next(reader, &input, &line);
        if (status == LINE_READY)
            take_line(link, line);
        else if (status == LINE_TOO_LONG)
            link_bye(link, BYE_LENGTH, "a line has at most " QUOTE(LINE_MAX_BYTES) " bytes");
    }
    keep_unfinished(link, reader);
    link->drained += (uint32_t)input.length;
    if (link->drained > MAX_DRAINED)
        expire(link);
}

void link_receive_end(struct link *link)
{
    struct bytes line;
    if (link->state == LINK_OPEN && link->unfinished && lines_last(link->unfinished, &line))
        take_line(link, line);
    stop_serving(link, "connection closed");
    if (link->state == LINK_CLOSING)
        link->state = LINK_ENDING;
    mark_pending(link);
}

/* Sending happens in the middle of other work, so the expulsion waits for the timer. */
static void overflow(struct link *link)
{
    link->overflowed = true;
    wake_in(link, 0);
}

void link_send_line(struct link *link, struct bytes line)
{
    if (link->state != LINK_OPEN || link->overflowed || link->lobby->shutting_down)
        return;
    if (!buffer_append(&link->output, line, MAX_UNSENT_IN_ONE_TURN))
        overflow(link);
    mark_pending(link);
}

void link_send(struct link *link, const struct message *message)
{
    char space[LINE_MAX_BYTES];
    link_send_line(link, message_format(message, space));
}

void link_refuse(struct link *link, enum err_code code, const char *text)
{
    struct message err = {.verb = VERB_ERR, .err.code = code};
    text_format(err.err.text, sizeof err.err.text, "%s", text);
    link_send(link, &err);
}

void link_sent(struct link *link, size_t count)
{
    buffer_consume(&link->output, count);
    if (link->state == LINK_OPEN && link->output.length > MAX_UNSENT)
        overflow(link);
    else if (link->state == LINK_ENDING && link->output.length == 0)
        expire(link);
}

int link_handle(const struct link *link)
{
    return link->handle;
}

enum link_state link_state(const struct link *link)
{
    return link->state;
}

struct bytes link_output(const struct link *link)
{
    return buffer_bytes(&link->output);
}
