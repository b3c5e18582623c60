/* The menu's panel of who is here and doing what, and what can be done with the one selected. */
#include <inttypes.h>

#include "menu_view.h"
#include "ui/form.h"
#include "views.h"

enum {
    PAGE_MARGIN = CLUB_PAGE_ROWS / 4, /* a selection this near an end of the page moves the page */
    LEAST_NAME_WIDTH = 10,
    WIDTH_WITH_LEGEND = 30,
};

static int count_of(const struct client *client)
{
    const struct list_page *range = &client->club.page.range;
    return range->list == LIST_PEOPLE ? (int)range->count : 0;
}

static bool is_own(const struct client *client, const struct person *person)
{
    return person->who.id == client->connection.welcome.person;
}

/* The list is in order of id, so this is the selected person, or the next if that one has left. */
static int selected_index(const struct ui *ui)
{
    const struct menu_state *state = view_state(ui);
    const struct person *people = ui->client->club.page.people;
    int index = 0;

    while (index + 1 < count_of(ui->client) && people[index].who.id < state->person)
        index++;
    return index;
}

const struct person *people_panel_selected(const struct ui *ui)
{
    const struct client *client = ui->client;
    const bool has_others = client && count_of(client) > 0 && client->club.page.range.total > 1;
    return has_others ? &client->club.page.people[selected_index(ui)] : NULL;
}

void people_panel_update(struct ui *ui)
{
    struct menu_state *state = view_edit_state(ui);
    const struct client *client = ui->client;
    const struct club_page *page = &client->club.page;
    const bool has_start = page->range.from == 0;
    const bool has_end = page->range.from + page->range.count >= page->range.total;

    if (state->person == FIRST_PERSON && has_start && count_of(client) > 1)
        state->person = page->people[is_own(client, &page->people[0]) ? 1 : 0].who.id;
    if (state->person == LAST_PERSON && has_end && count_of(client) > 0)
        state->person = page->people[count_of(client) - 1].who.id;

    const int index = selected_index(ui);
    const bool near_edge = (index < PAGE_MARGIN && !has_start) ||
                           (index >= count_of(client) - PAGE_MARGIN && !has_end);
    if (state->person == FIRST_PERSON)
        state->people_from = 0;
    else if (state->person == LAST_PERSON)
        state->people_from = page->range.total - fewer(page->range.total, CLUB_PAGE_ROWS);
    else if (page->range.list == LIST_PEOPLE && near_edge)
        state->people_from = (uint32_t)larger(
            (int)fewer(page->range.from, page->range.total) + index - CLUB_PAGE_ROWS / 2, 0);
    ui->list = (struct list_page){LIST_PEOPLE, .from = state->people_from};
}

bool people_panel_move(struct ui *ui, int rows)
{
    struct menu_state *state = view_edit_state(ui);
    const struct club_page *page = &ui->client->club.page;
    const int from = selected_index(ui);
    const uint32_t place = page->range.from + (uint32_t)from;

    state->person = rows == LIST_END
                        ? LAST_PERSON
                        : page->people[list_row_after(from, rows, count_of(ui->client))].who.id;
    return rows < 0 ? place > 0 : place + 1 < page->range.total;
}

/* A name that is wider than its column is cut, and the mark after it is not. */
static void begin_row(struct flow *line, bool selected, const struct person *person,
                      const char *mark, int width)
{
    const int room = larger(width - columns_width(line, mark), 0);
    const struct label name = name_label(&person->who.name);

    row_begin(line, selected, name.text, smaller(columns_width(line, name.text), room));
    row_add(line, selected, STYLE_PLAIN, mark, ROW_CURSOR_WIDTH + width - line->length);
}

static const char *mark_of(const struct client *client, const struct person *person)
{
    return is_own(client, person) ? " (you)" : "";
}

static int label_width(const struct client *client, const struct flow *line,
                       const struct person *person)
{
    return columns_width(line, name_label(&person->who.name).text) +
           columns_width(line, mark_of(client, person));
}

/* Measures every row received, so that the columns stay put as the list scrolls. */
static int name_width(const struct client *client, const struct flow *line)
{
    int width = LEAST_NAME_WIDTH;

    for (int i = 0; i < count_of(client); i++)
        width = larger(width, label_width(client, line, &client->club.page.people[i]));
    return smaller(width, line->width * 2 / 5);
}

static void write_person(const struct client *client, struct flow *line,
                         const struct person *person, bool selected)
{
    static const char *const DOING[] = {
        [ACTIVITY_IDLE] = "idle",      [ACTIVITY_WAITING] = "waiting",
        [ACTIVITY_RACING] = "racing ", [ACTIVITY_WATCHING] = "watching",
        [ACTIVITY_ROOM] = "in a room", [ACTIVITY_UNKNOWN] = "here"};
    const char *maze = person->yesterday ? "daily maze" : "today's maze";
    const bool races_alone = person->activity == ACTIVITY_RACING && person->free;
    const char *stand_in = person->ran != 0 ? "a run" : races_alone ? "a bot" : NULL;

    const struct label score = label_printf(" %" PRIu32 "-%" PRIu32, person->wins, person->losses);
    struct label doing = label_printf(" %s%s", person->daily ? maze : DOING[person->activity],
                                      stand_in ? stand_in : name_label(&person->rival).text);

    /* The player's own name may take the room of the activity, which the player knows. */
    const int end = line->width - columns_width(line, score.text);
    const int own_width = is_own(client, person) ? label_width(client, line, person) : 0;
    const int width = larger(name_width(client, line), smaller(own_width, end - ROW_CURSOR_WIDTH));
    begin_row(line, selected, person, mark_of(client, person), width);
    if (own_width > 0 && line->length + columns_width(line, doing.text) > end)
        doing.text[0] = '\0';
    row_add(line, selected, person->activity == ACTIVITY_WAITING ? STYLE_WAY_OUT : STYLE_FAINT,
            doing.text, end - line->length);
    row_add(line, selected, STYLE_PLAIN, score.text, line->width);
}

int people_panel_rows(const struct ui *ui)
{
    return larger(count_of(ui->client), 1);
}

void people_panel_draw(const struct ui *ui, struct frame *frame, struct area area)
{
    const struct menu_state *state = view_state(ui);
    const struct club_page *page = &ui->client->club.page;
    const int count = count_of(ui->client);
    struct panel panel;

    panel_open(&panel, frame, area,
               count > 0 ? label_printf("%" PRIu32 " here", page->range.total).text : "Here",
               state->among_people);

    const int shown = smaller(count, panel.rows);
    const int first = list_first_shown(selected_index(ui), count, shown);
    const uint32_t above = page->range.from + (uint32_t)first;
    if (area.width >= WIDTH_WITH_LEGEND)
        panel_label(&panel, PANEL_TOP_RIGHT, "won-lost");
    if (count > 0 && (uint32_t)shown < page->range.total)
        panel_label(
            &panel, PANEL_BOTTOM_LEFT,
            label_printf("%" PRIu32 " to %" PRIu32, above + 1, above + (uint32_t)shown).text);
    for (int i = first; i < first + shown; i++) {
        write_person(ui->client, &panel.line, &page->people[i],
                     state->among_people && i == selected_index(ui));
        panel_end_line(&panel);
    }
}

static bool can_challenge(const struct ui *ui)
{
    const struct person *person = people_panel_selected(ui);
    return person && person->free && !is_own(ui->client, person) &&
           ui->client->club.challenge.state != CHALLENGE_OPEN;
}

static void challenge(struct ui *ui)
{
    challenge_form_open(ui, &people_panel_selected(ui)->who);
}

const struct action ACTION_CHALLENGE = {
    .key = "c",
    .hint = {.priority = PRIORITY_SPARE, .label = "challenge"},
    .help = "challenge the one selected",
    .is_choice = true,
    .exists = game_has_server,
    .offered = can_challenge,
    .run = challenge,
};

/*
 * NULL in a race's view, which has no state and so no selection. NULL too for a player who waits in
 * a room, since watching then shows that room's races.
 */
static const struct person *racer_to_watch(const struct ui *ui)
{
    const struct person *person = view_state(ui) ? people_panel_selected(ui) : NULL;
    return person && person->race != 0 && !ui->client->location.queue.room.text[0] ? person : NULL;
}

static bool can_watch(const struct ui *ui)
{
    return game_is_free(ui) && (racer_to_watch(ui) || !client_is_watching(ui->client));
}

static void watch(struct ui *ui)
{
    if (racer_to_watch(ui))
        client_request(ui->client, (struct ask){INTENT_WATCH, .race = racer_to_watch(ui)->race});
    else
        client_ask(ui->client, INTENT_WATCH);
}

const struct action ACTION_WATCH = {
    .key = "t",
    .hint = {.priority = PRIORITY_SPARE, .label = "watch"},
    .help = "watch, keeping any place in the queue",
    .is_choice = true,
    .exists = game_has_server,
    .offered = can_watch,
    .run = watch,
};

/* What Enter does, or NULL. For one who races a bot and is free too, it asks which. */
static const struct action *action_for_person(const struct ui *ui)
{
    const struct person *person = people_panel_selected(ui);

    if (client_is_challenging(ui->client) && ui->client->club.challenge.other.id == person->who.id)
        return &ACTION_DECLINE;
    if (can_challenge(ui))
        return &ACTION_CHALLENGE;
    return can_watch(ui) && racer_to_watch(ui) ? &ACTION_WATCH : NULL;
}

static bool can_choose_person(const struct ui *ui)
{
    const struct menu_state *state = view_state(ui);
    return state->among_people && people_panel_selected(ui) && action_for_person(ui);
}

const char *people_panel_about(const struct ui *ui)
{
    const struct person *person = people_panel_selected(ui);

    if (can_choose_person(ui))
        return "Challenge somebody who is free, or watch their race.";
    return person && is_own(ui->client, person) ? "This is you."
                                                : "They cannot be challenged just now.";
}

static bool has_two_choices(const struct ui *ui)
{
    return can_challenge(ui) && racer_to_watch(ui);
}

static void person_hint(const struct ui *ui, struct hint *hint)
{
    hint_set_label(hint, has_two_choices(ui) ? "challenge or watch"
                                             : action_hint(ui, action_for_person(ui)).label);
}

static void choose_person(struct ui *ui)
{
    static const struct action *const BOTH[] = {&ACTION_CHALLENGE, &ACTION_WATCH, NULL};

    if (has_two_choices(ui))
        form_open_actions(ui, name_label(&people_panel_selected(ui)->who.name).text, BOTH);
    else
        action_for_person(ui)->run(ui);
}

const struct action ACTION_CHOOSE_PERSON = {
    .key = "enter", .offered = can_choose_person, .adapt_hint = person_hint, .run = choose_person};
