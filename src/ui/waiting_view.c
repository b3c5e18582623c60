/* The screens with no board: waiting, the countdown, forms and help. */
#include <inttypes.h>

#include "page.h"

enum { FIELD_WIDTH = NAME_MAX_CHARS + 2, LABEL_WIDTH = 6, HELP_KEY_WIDTH = 8, HELP_WIDTH = 31 };

static void say(struct page *page, enum style style, const char *text)
{
    flow_words(&page->line, style, "%s", text);
    page_end_line(page);
}

static void write_footer(struct page *page)
{
    page_gap(page);
    bar_news(&page->line, page->screen, page->client);
    if (page->line.count > 0) {
        page_end_line(page);
        page_gap(page);
    }
    bar_keys(&page->line, page->screen, page->client);
    page_end_line(page);
}

static const char *before_room(const struct invitation *invitation, const struct name *room)
{
    if (room->text[0] == '\0')
        return "";
    if (!invitation->by_ssh)
        return " --room ";
    return room->text[0] == '-' ? " -- " : " ";
}

static void write_invitations(struct page *page)
{
    const struct name *room = &page->client->queued_room;
    char quoted[4 * NAME_SIZE];

    shell_quote(room->text, quoted, sizeof quoted);
    for (size_t i = 0; i < SCREEN_MAX_INVITATIONS; i++) {
        const struct invitation *invitation = &page->screen->options.invitations[i];
        if (!invitation->heading)
            continue;
        page_gap(page);
        say(page, STYLE_FAINT, invitation->heading);
        flow_words(&page->line, STYLE_STRONG, "%s%s%s", invitation->command,
                   before_room(invitation, room), quoted);
        page_end_line(page);
    }
}

static void write_waiting(struct page *page)
{
    const struct client *client = page->client;
    const struct client_config *config = &client->config;
    const int waited = bar_seconds_since(page->screen, client->queued_at, client->now);

    flow_words(&page->line, STYLE_STRONG, "Waiting for an opponent");
    flow_item(&page->line, PRIORITY_NEEDED, FLOW_GAP);
    flow_text(&page->line, STYLE_PLAIN, "%d:%02d", waited / 60, waited % 60);
    page_end_line(page);

    flow_words(&page->line, STYLE_FAINT, "as %s%s%s", config->name.text,
               client->queued_room.text[0] ? " in room " : "", client->queued_room.text);
    for (enum rule rule = RULE_SIZE; rule <= RULE_SEED && client->queued_room.text[0]; rule++) {
        char value[RULE_VALUE_SIZE];
        rules_value(&client->queued_rules, rule, value);
        if (rules_has(&client->queued_rules, rule)) {
            flow_item(&page->line, PRIORITY_NEEDED, FLOW_GAP);
            flow_text(&page->line, STYLE_FAINT, "%s %s", rule_name(rule), value);
        }
    }
    if (client->lobby.races > 0)
        flow_words(&page->line, STYLE_FAINT, "%" PRIu32 " race%s on", client->lobby.races,
                   client->lobby.races > 1 ? "s" : "");
    page_end_line(page);
    write_invitations(page);
}

static void write_connecting(struct page *page)
{
    const struct client *client = page->client;
    const struct connection *connection = &client->connection;

    if (!connection->ever_up || connection->state == CONNECTION_UP) {
        flow_words(&page->line, STYLE_STRONG, "Connecting to %s", client->config.server);
        page_end_line(page);
        return;
    }
    flow_words(&page->line, STYLE_ALERT, "Connection lost: %s", connection->trouble);
    page_end_line(page);
    flow_words(&page->line, STYLE_PLAIN, "Reconnecting to %s for %d s so far",
               client->config.server,
               bar_seconds_since(page->screen, connection->down_since, client->now));
    page_end_line(page);
}

static void write_lobby(struct page *page)
{
    const struct client *client = page->client;

    page_title(page);
    if (client->phase == PHASE_WAITING) {
        write_waiting(page);
    } else if (client->phase == PHASE_SEEKING) {
        flow_words(&page->line, STYLE_STRONG, "Waiting for a race to watch%s%s",
                   client->watched_room.text[0] ? " in room " : "", client->watched_room.text);
        page_end_line(page);
    } else if (client->phase == PHASE_IDLE) {
        say(page, STYLE_STRONG, "You are not in the queue");
    } else {
        write_connecting(page);
    }
    write_footer(page);
}

void view_lobby(struct screen *screen, const struct client *client)
{
    page_show(screen, client, write_lobby);
}

static void write_countdown(struct page *page)
{
    const struct scene *scene = &page->client->scene;
    const struct match *match = &scene->match;
    const int left =
        bar_seconds_until(page->screen, scene->began + match->countdown, page->client->now);
    char text[RULES_TEXT_SIZE];

    bar_racers(&page->line, scene);
    page_end_line(page);
    page_gap(page);
    page_big_number(page, left);
    page_gap(page);
    if (left > 0)
        flow_words(&page->line, STYLE_STRONG, "Starting in %d", left);
    else
        flow_words(&page->line, STYLE_STRONG, "Starting when both are ready");
    page_end_line(page);

    rules_describe(&match->rules, text);
    if (page->screen->options.daily)
        flow_words(&page->line, STYLE_PLAIN, "The daily maze of %s", page->screen->options.daily);
    else
        flow_words(&page->line, STYLE_PLAIN, "%s%s", text,
                   match->chosen_seed ? ", chosen seed" : "");
    outcome_duration(match->target, text);
    if (match->target > 0)
        flow_words(&page->line, STYLE_PLAIN, "%s to beat", text);
    page_end_line(page);
    write_footer(page);
}

void view_countdown(struct screen *screen, const struct client *client)
{
    page_show(screen, client, write_countdown);
}

static void write_field(struct page *page, size_t field)
{
    const struct form *form = &page->screen->form;
    const char *text = form->fields[field];
    const bool current = field == form->current;
    struct flow *line = &page->line;

    flow_text(line, current ? STYLE_STRONG : STYLE_FAINT, "%-*s", LABEL_WIDTH,
              form_label(form, field));
    flow_text(line, STYLE_PLAIN, "%s", text);
    if (current)
        flow_text(line, STYLE_FIELD, " ");
    if (!*text && form->kind == FORM_NAME)
        flow_text(line, STYLE_FAINT, "%s", page->screen->options.offered_name.text);
    for (int column = line->length; column < LABEL_WIDTH + FIELD_WIDTH; column++)
        flow_text(line, STYLE_FAINT, "_");
    page_end_line(page);
}

static void write_form(struct page *page)
{
    static const char *const HEADINGS[][2] = {
        [FORM_NAME] = {"What is your name?", "Type one, or take the one offered."},
        [FORM_ROOM] = {"Race a friend",
                       "Agree on a room's name. The first one in may choose the rules."},
        [FORM_WATCH] = {"Watch friends", "Name their room; blank is any public race."},
    };
    const struct form *form = &page->screen->form;

    page_title(page);
    say(page, STYLE_STRONG, HEADINGS[form->kind][0]);
    say(page, STYLE_FAINT, HEADINGS[form->kind][1]);
    page_gap(page);
    for (size_t field = 0; field < form->count; field++)
        write_field(page, field);
    page_gap(page);
    flow_words(&page->line, form->refused ? STYLE_ALERT : STYLE_FAINT, "%s%s %s",
               form_label(form, form->current), form->refused ? " must be" : ":",
               form_allows(form->current));
    page_end_line(page);
    page_gap(page);
    bar_key(&page->line, PRIORITY_NEEDED, "enter", "go");
    if (form->count > 1)
        bar_key(&page->line, PRIORITY_NEEDED, "tab", "next field");
    if (form->kind == FORM_NAME)
        bar_key(&page->line, PRIORITY_NEEDED, "ctrl-c", "quit");
    else
        bar_key(&page->line, PRIORITY_NEEDED, "esc", "back");
    page_end_line(page);
}

void view_form(struct screen *screen, const struct client *client)
{
    page_show(screen, client, write_form);
}

static void write_help_line(struct page *page, const char *key, const char *meaning)
{
    flow_text(&page->line, STYLE_STRONG, "%-*s", HELP_KEY_WIDTH, key);
    flow_text(&page->line, STYLE_PLAIN, "%-*s", HELP_WIDTH, meaning);
    page_end_line(page);
}

static void write_help(struct page *page)
{
    static const char *const MEANINGS[COMMAND_HELP] = {
        [COMMAND_PLAY] = "play, or go back to waiting",
        [COMMAND_NEXT] = "race anyone, or watch the next",
        [COMMAND_REMATCH] = "offer or accept a rematch",
        [COMMAND_BOT] = "race a bot, keeping your place",
        [COMMAND_LEVEL] = "easy, normal or hard bot",
        [COMMAND_WATCH] = "watch, keeping your place",
        [COMMAND_FRIEND] = "race or watch friends in a room",
        [COMMAND_QUIT] = "quit; in a race, press it twice",
        [COMMAND_VIEW] = "one board, or two side by side",
        [COMMAND_SWAP] = "swap stepping and running",
    };
    const struct bindings *bindings = &page->screen->bindings;
    const bool run = page->screen->options.run;
    char moves[HELP_WIDTH + 1];

    say(page, STYLE_STRONG, "Be first to the exit, bottom right.");
    page_gap(page);
    text_format(moves, sizeof moves, "%s; so do %s and hjkl", run ? "run" : "step",
                bindings->moves);
    write_help_line(page, "arrows", moves);
    write_help_line(page, "shift",
                    run ? "with those, take one step" : "with those, run to a turning");
    page_gap(page);
    for (enum command command = COMMAND_PLAY; command < COMMAND_HELP; command++)
        if (command > COMMAND_QUIT || client_may_ever(page->client, (enum action)command))
            write_help_line(page, bindings->labels[command], MEANINGS[command]);
    write_help_line(page, "ctrl-l", "draw the screen again");
    write_help_line(page, "ctrl-c", "leave at once");
    page_gap(page);
    bar_key(&page->line, PRIORITY_NEEDED, bindings->labels[COMMAND_HELP], "closes this help");
    page_end_line(page);
}

void view_help(struct screen *screen, const struct client *client)
{
    page_show(screen, client, write_help);
}
