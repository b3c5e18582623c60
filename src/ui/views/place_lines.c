#include "place_lines.h"

#include <inttypes.h>

static const char *before_room(const struct invitation *invitation, const struct name *room)
{
    if (room->text[0] == '\0')
        return "";
    if (!invitation->by_ssh)
        return " --room ";
    return room->text[0] == '-' ? " -- " : " ";
}

void place_lines_invite(struct page *page, const struct name *room)
{
    char quoted[4 * NAME_SIZE];

    shell_quote(room->text, quoted, sizeof quoted);
    for (size_t i = 0; i < SCREEN_MAX_INVITATIONS; i++) {
        const struct invitation *invitation = &page->ui->options.invitations[i];
        if (!invitation->heading)
            continue;
        page_gap(page);
        page_say(page, STYLE_FAINT, invitation->heading);
        flow_words(&page->line, STYLE_STRONG, "%s%s%s", invitation->command,
                   before_room(invitation, room), quoted);
        page_end_line(page);
    }
}

static void write_chosen_rules(struct flow *line, const struct rules *rules)
{
    for (size_t i = 0; i < RULE_CHOICE_COUNT; i++) {
        char value[RULE_VALUE_SIZE];
        if (!rules_has(rules, RULE_CHOICES[i]))
            continue;
        rules_value(rules, RULE_CHOICES[i], value);
        flow_item(line, PRIORITY_NEEDED, FLOW_GAP);
        flow_text(line, STYLE_FAINT, "%s %s", rule_name(RULE_CHOICES[i]), value);
    }
}

static void write_queue(struct page *page)
{
    const struct client *client = page->ui->client;
    const struct queue_place *queue = &client->session.queue;
    const bool in_room = queue->room.text[0];
    const int waited = frame_seconds_since(page->frame, queue->since);

    flow_words(&page->line, STYLE_STRONG, "Waiting for an opponent");
    flow_item(&page->line, PRIORITY_NEEDED, FLOW_GAP);
    flow_text(&page->line, STYLE_PLAIN, "%d:%02d", waited / 60, waited % 60);
    page_end_line(page);

    flow_words(&page->line, STYLE_FAINT, "as %s%s%s", client->config.name.text,
               in_room ? " in room " : "", queue->room.text);
    if (in_room)
        write_chosen_rules(&page->line, &queue->rules);
    if (client->lobby.races > 0)
        flow_words(&page->line, STYLE_FAINT, "%" PRIu32 " race%s on", client->lobby.races,
                   client->lobby.races > 1 ? "s" : "");
    page_end_line(page);
}

static void write_connecting(struct page *page)
{
    const struct client *client = page->ui->client;
    const struct connection *connection = &client->connection;

    if (connection_is_lost(connection)) {
        flow_words(&page->line, STYLE_ALERT, "Connection lost: %s", connection->trouble);
        page_end_line(page);
        flow_words(&page->line, STYLE_PLAIN, "Reconnecting to %s for %d s so far",
                   client->config.server, frame_seconds_since(page->frame, connection->down_since));
    } else {
        flow_words(&page->line, STYLE_STRONG, "Connecting to %s", client->config.server);
    }
    page_end_line(page);
}

static const char *idle_heading(const struct client *client)
{
    if (client_is_in_arena(client))
        return client->club.arena.phase == ARENA_RUNNING
                   ? "In the arena, waiting for your next rival"
                   : "The bell has rung";
    if (client->club.arena_wish.kind == ARENA_WISH_JOIN ||
        client->club.arena_wish.kind == ARENA_WISH_REJOIN)
        return "Joining the arena";
    return "You are not in the queue";
}

void place_lines_write(struct page *page)
{
    const struct client *client = page->ui->client;
    const struct session *session = &client->session;

    if (session->phase == PHASE_WAITING) {
        write_queue(page);
    } else if (session->phase == PHASE_WATCHING) {
        const char *room = session->watching.room.text;
        flow_words(&page->line, STYLE_STRONG, "Waiting for a race to watch%s%s",
                   *room ? " in room " : "", room);
        page_end_line(page);
    } else if (session->phase == PHASE_IDLE) {
        page_say(page, STYLE_STRONG, idle_heading(client));
    } else {
        write_connecting(page);
    }
}
