/* The lobby as its shell drives it: made, given the time, links and their bytes, and freed. */
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "link.h"
#include "lobby/club/club.h"
#include "match.h"
#include "place.h"

static void pair_public_queue(void *owner)
{
    struct lobby *lobby = owner;
    match_pair_queue(&lobby->public_room);
}

static void follow_up(struct player *player)
{
    if (!player->link && !session_follow_up_away(player))
        return;
    if (player->queued.room)
        match_pair_queue(player->queued.room);
    place_announce(player);
    lobby_status_update(player);
    player->lobby->hooks->changed(player);
}

/*
 * Does what follows from players having changed: pairing, STATE, LOBBY, and freeing those who are
 * gone. It runs after each line and each timer, when nothing is half done. So the files that change
 * players need not call those that depend on it, and calls run one way.
 */
static void follow_up_changes(struct lobby *lobby)
{
    while (lobby->changed.count > 0) {
        struct player *player = FIRST_OF(&lobby->changed, struct player, changed);

        list_remove(&lobby->changed, &player->changed);
        player->has_changed = false;
        follow_up(player);
        /* A poor pairing stops waiting once nobody else is left in the room. */
        if (lobby->changed.count == 0)
            pair_public_queue(lobby);
    }
}

/* ---- The lobby ---- */

struct lobby_config lobby_defaults(void)
{
    return (struct lobby_config){
        .rules = rules_default(),
        .countdown = DEFAULT_COUNTDOWN,
        .pace = RACE_DEFAULT_PACE,
        .grace = DEFAULT_GRACE,
        .timeout = DEFAULT_TIMEOUT,
        .max_clients = UINT32_MAX - LOBBY_DEFAULT_SPARE,
        .max_per_address = LOBBY_DEFAULT_PER_ADDRESS,
        .max_spare = LOBBY_DEFAULT_SPARE,
    };
}

struct lobby *lobby_new(const struct lobby_config *config, millis now)
{
    struct lobby *lobby = calloc(1, sizeof *lobby);
    if (!lobby)
        return NULL;
    lobby->config = *config;
    lobby->now = lobby->started = now;
    lobby_status_start(lobby);
    lobby->public_room.rules = config->rules;
    lobby->pairing_timer = (struct timer){.fire = pair_public_queue, .owner = lobby};

    struct index *const indexes[] = {&lobby->tokens, &lobby->addresses, &lobby->rooms,
                                     &lobby->public_tables};
    for (size_t i = 0; i < COUNT_OF(indexes); i++)
        config->entropy(config->context, &indexes[i]->salt, sizeof indexes[i]->salt);
    if (club_start(lobby))
        return lobby;
    free(lobby);
    return NULL;
}

/* With the links gone, all that remains belongs to players who are away. */
void lobby_free(struct lobby *lobby)
{
    lobby->shutting_down = true;
    club_stop(lobby);
    lobby->config.log = NULL;
    session_give_up_all(lobby);
    follow_up_changes(lobby);
    club_free(lobby);
    address_limits_free(lobby);
    for (size_t i = 0; i < COUNT_OF(lobby->listings); i++)
        buffer_clear(&lobby->listings[i]);
    free(lobby);
}

void lobby_tick(struct lobby *lobby, millis now)
{
    lobby->now = now;
    countdown_start_due_races(lobby);
    do
        follow_up_changes(lobby);
    while (timers_fire_next(&lobby->timers, now));
}

millis lobby_deadline(const struct lobby *lobby)
{
    if (countdown_has_due_races(lobby))
        return lobby->now;
    return earlier(timers_next(&lobby->timers), link_deferred_deadline(lobby));
}

void lobby_shut_down(struct lobby *lobby)
{
    static const char TEXT[] = "the server is shutting down";

    lobby->shutting_down = true;
    club_stop(lobby);
    while (lobby->admitted.count > 0)
        session_bye(FIRST_OF(&lobby->admitted, struct link, admission), BYE_SHUTDOWN, TEXT);
    FOR_EACH(link, &lobby->spare, struct link, admission) {
        link_bye(link, BYE_SHUTDOWN, TEXT);
        timer_set_by(&lobby->timers, &link->timer, lobby->now + SHUTDOWN_LINGER_LIMIT);
    }
    follow_up_changes(lobby);
}

uint32_t lobby_link_count(const struct lobby *lobby)
{
    return lobby->count.links;
}

/* ---- Links ---- */

static void expire(struct link *link)
{
    if (link->state == LINK_EXPIRED)
        return;
    session_end(link, "connection lost");
    link->state = LINK_EXPIRED;
    list_remove(&link->lobby->spare, &link->admission);
    link_mark_pending(link);
    link_wake_in(link, NEVER);
}

/* The BYE takes the place of the backlog, after the line that may be half sent. */
static void drop_slow_reader(struct link *link)
{
    struct buffer *output = &link->output;
    const char *end = output->length > 0 ? memchr(output->data, '\n', output->length) : NULL;
    if (end)
        output->length = (uint32_t)(end + 1 - output->data);
    session_bye(link, BYE_SLOW, "you are not reading what the server sends");
}

/* Counts from the ping, not the last line, so that a server that was stalled drops nobody. */
static void check_timeout(struct link *link)
{
    const millis timeout = link->lobby->config.timeout;
    const millis before_ping = timeout / TIMEOUT_DIVISOR;
    const millis quiet = link->lobby->now - link->quiet_since;
    const millis limit = link->pinged ? timeout - before_ping : before_ping;

    if (quiet < limit) {
        link_wake_in(link, earlier(limit - quiet, before_ping));
    } else if (link->pinged) {
        session_bye(link, BYE_TIMEOUT, "nothing was heard from you for too long");
    } else {
        link->pinged = true;
        link->quiet_since = link->lobby->now;
        link_wake_in(link, before_ping);
        link_send(link, &(struct message){.verb = VERB_PING, .word = "there"});
    }
}

static void on_timer(void *owner)
{
    struct link *link = owner;
    if (link->state != LINK_OPEN)
        expire(link);
    else if (link->overflowed)
        drop_slow_reader(link);
    else if (link->player)
        check_timeout(link);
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
    link->timer = (struct timer){.fire = on_timer, .owner = link};
    memcpy(link->address, peer->address, sizeof link->address);
    list_append(&lobby->spare, &link->admission);
    lobby->count.links++;

    link_set_admitted(link, lobby->admitted.count < config->max_clients && address_has_room(link));
    link_wake_in(link, link->admitted ? HELLO_LIMIT : SPARE_HELLO_LIMIT);

    /* Links that are refused or closing must not use up the descriptors that players need. */
    struct link *oldest = FIRST_OF(&lobby->spare, struct link, admission);
    if (oldest && lobby->count.links > config->max_clients + config->max_spare) {
        link_refuse_entry(oldest);
        expire(oldest);
    }
    return link;
}

void link_close(struct link *link)
{
    struct lobby *lobby = link->lobby;

    expire(link);
    link_unmark(link);
    lobby->count.links--;
    address_detach(link);
    buffer_clear(&link->output);
    free(link->unfinished);
    free(link);
    follow_up_changes(lobby);
}

static void take_line(struct link *link, struct bytes line)
{
    const millis now = link->lobby->now;
    link->quiet_since = now;
    link->pinged = false;
    if (rate_limit_take(&link->lines, 1, LINES_PER_SECOND, LINES_BURST, now))
        commands_run(link, line);
    else
        session_bye(link, BYE_FLOOD, "too many lines, too fast");
}

/* False without memory. */
static bool keep_unfinished(struct link *link, const struct line_reader *reader)
{
    if (reader->length == 0) {
        free(link->unfinished);
        link->unfinished = NULL;
    } else if (!link->unfinished) {
        link->unfinished = malloc(sizeof *reader);
        if (!link->unfinished)
            return false;
        *link->unfinished = *reader;
    }
    return true;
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
            session_bye(link, BYE_LENGTH, "a line has at most " QUOTE(LINE_MAX_BYTES) " bytes");
        follow_up_changes(link->lobby);
    }
    link->drained += (uint32_t)input.length;
    if (!keep_unfinished(link, reader) || link->drained > MAX_DRAINED) {
        session_bye(link, BYE_FULL, MEMORY_TEXT);
        expire(link);
        follow_up_changes(link->lobby);
    }
}

void link_receive_end(struct link *link)
{
    struct bytes line;
    if (link->state == LINK_OPEN && link->unfinished && lines_last(link->unfinished, &line)) {
        take_line(link, line);
        follow_up_changes(link->lobby);
    }
    session_end(link, "connection closed");
    if (link->state == LINK_CLOSING)
        link->state = LINK_ENDING;
    link_mark_pending(link);
    follow_up_changes(link->lobby);
}

void link_sent(struct link *link, size_t count)
{
    buffer_consume(&link->output, count);
    if (link->rival_bytes > link->output.length)
        link->rival_bytes = link->output.length;
    if (link->state == LINK_OPEN && link->output.length > MAX_UNSENT + link->rival_bytes)
        link_overflow(link);
    else if (link->state == LINK_ENDING && link->output.length == 0)
        expire(link);
}
