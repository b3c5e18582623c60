/* What the lobby writes: lines to a link or a player, the BYE that ends a link, and the log. */
#include "link.h"

#include <inttypes.h>
#include <stdarg.h>

static const char FULL_TEXT[] = "the server is full; try again later";

void link_unmark(struct link *link)
{
    if (link->flush == FLUSH_PENDING)
        list_remove(&link->lobby->pending, &link->to_flush);
    else if (link->flush == FLUSH_DEFERRED)
        list_remove(&link->lobby->deferred, &link->to_flush);
    link->flush = FLUSH_NONE;
}

void link_mark_pending(struct link *link)
{
    if (link->flush == FLUSH_PENDING)
        return;
    link_unmark(link);
    list_append(&link->lobby->pending, &link->to_flush);
    link->flush = FLUSH_PENDING;
}

/* The delay grows with the number of deferred links, so a few watchers get each step at once. */
millis link_deferred_deadline(const struct lobby *lobby)
{
    const struct link *link = FIRST_OF(&lobby->deferred, struct link, to_flush);
    const millis delay = earlier(lobby->deferred.count / DEFERRED_LINKS_PER_MS, MAX_DEFERRAL);
    return link ? link->deferred_at + delay : NEVER;
}

static struct link *next_deferred(struct lobby *lobby)
{
    struct link *link = FIRST_OF(&lobby->deferred, struct link, to_flush);
    if (link && link_deferred_deadline(lobby) <= lobby->now &&
        (lobby->deferred_served++ < DEFERRED_LINKS_IN_A_TURN ||
         lobby->now - link->deferred_at >= DEFERRAL_OVERDUE))
        return link;
    lobby->deferred_served = 0;
    return NULL;
}

struct link *lobby_next_pending(struct lobby *lobby)
{
    struct link *link = FIRST_OF(&lobby->pending, struct link, to_flush);
    if (!link)
        link = next_deferred(lobby);
    if (link)
        link_unmark(link);
    return link;
}

void link_wake_in(struct link *link, millis span)
{
    timer_set(&link->lobby->timers, &link->timer, span == NEVER ? NEVER : link->lobby->now + span);
}

void link_overflow(struct link *link)
{
    link->overflowed = true;
    link_wake_in(link, 0);
}

/* False if the link takes no more lines, or there is no line. */
static bool append(struct link *link, struct bytes line)
{
    if (link->state != LINK_OPEN || link->overflowed || link->lobby->shutting_down ||
        line.length == 0)
        return false;
    if (!buffer_append(&link->output, line, MAX_UNSENT_IN_ONE_TURN + link->rival_bytes))
        link_overflow(link);
    return true;
}

void link_send_line(struct link *link, struct bytes line)
{
    if (append(link, line))
        link_mark_pending(link);
}

void link_send_rival_step(struct link *link, struct bytes line)
{
    if (link->rival_bytes < MAX_UNSENT_STEP_BYTES)
        link->rival_bytes += (uint32_t)line.length;
    link_send_line(link, line);
}

void link_send_later(struct link *link, struct bytes line)
{
    if (!append(link, line))
        return;
    if (link->output.length > MAX_DEFERRED_BYTES) {
        link_mark_pending(link);
    } else if (link->flush == FLUSH_NONE) {
        list_append(&link->lobby->deferred, &link->to_flush);
        link->flush = FLUSH_DEFERRED;
        link->deferred_at = link->lobby->now;
    }
}

uint32_t link_version(const struct link *link)
{
    return link->player ? link->player->version : PROTOCOL_NEWEST_VERSION;
}

struct bytes link_format(const struct message *message, uint32_t version,
                         char space[LINE_MAX_BYTES])
{
    if (version < message_verb_version(message->verb))
        return (struct bytes){space, 0};
    if (version == PROTOCOL_OLDEST_VERSION && message->verb == VERB_RESULT) {
        struct message plain = *message;
        plain.result.lead = plain.result.next = 0;
        return message_format(&plain, space);
    }
    return message_format(message, space);
}

bool link_compose(struct buffer *lines, const struct message *message)
{
    char space[LINE_MAX_BYTES];
    return buffer_append(lines, message_format(message, space), MAX_UNSENT);
}

void link_send(struct link *link, const struct message *message)
{
    char space[LINE_MAX_BYTES];
    link_send_line(link, link_format(message, link_version(link), space));
}

void link_accept(struct link *link, const struct message *request)
{
    link_send(link,
              &(struct message){.verb = VERB_OK, .tag = request->tag, .accepted = request->verb});
}

void link_refuse(struct link *link, const struct message *request, enum err_code code,
                 const char *text)
{
    struct message err = {.verb = VERB_ERR, .tag = request->tag, .err.code = code};
    text_format(err.err.text, sizeof err.err.text, "%s", text);
    link_send(link, &err);
}

void link_set_admitted(struct link *link, bool admitted)
{
    struct lobby *lobby = link->lobby;
    if (link->admitted == admitted)
        return;
    list_remove(admitted ? &lobby->spare : &lobby->admitted, &link->admission);
    list_append(admitted ? &lobby->admitted : &lobby->spare, &link->admission);
    link->admitted = admitted;
    address_count(link, admitted);
}

void link_stop(struct link *link)
{
    if (link->state != LINK_OPEN)
        return;
    link->state = LINK_CLOSING;
    link_set_admitted(link, false);
    link_mark_pending(link);
    link_wake_in(link, LINGER_LIMIT);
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
    link_stop(link);
}

void link_refuse_entry(struct link *link)
{
    link_bye(link, BYE_FULL,
             address_has_room(link) ? FULL_TEXT : "too many connections from your address");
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

/* ---- Players ---- */

void player_send(const struct player *player, const struct message *message)
{
    if (player->link)
        link_send(player->link, message);
}

void player_send_later(const struct player *player, const struct message *message)
{
    char space[LINE_MAX_BYTES];
    if (player->link)
        link_send_later(player->link, link_format(message, player->version, space));
}

void player_tell(const struct player *player, enum verb verb)
{
    player_send(player, &(struct message){.verb = verb});
}

bool version_can_play(uint32_t version, const struct rules *rules)
{
    return version > PROTOCOL_OLDEST_VERSION || rules->mode == MODE_CLASSIC;
}

/* ---- The log ---- */

void lobby_log(struct lobby *lobby, const char *format, ...)
{
    const struct lobby_config *config = &lobby->config;
    char line[LINE_MAX_BYTES];

    if (!config->log)
        return;
    /* The line that reports a gap counts toward the limit like any other. */
    const int lines = lobby->log_lines_lost > 0 ? 2 : 1;
    if (!rate_limit_take(&lobby->log_lines, lines, LOG_LINES_PER_SECOND, LOG_LINES_BURST,
                         lobby->now)) {
        lobby->log_lines_lost++;
        return;
    }
    if (lobby->log_lines_lost > 0) {
        text_format(line, sizeof line, "skipped %" PRIu32 " lines: too many, too fast",
                    lobby->log_lines_lost);
        config->log(config->context, line);
        lobby->log_lines_lost = 0;
    }

    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    config->log(config->context, line);
}
