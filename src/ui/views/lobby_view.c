/* Who is here, and doing what. It is the waiting screen of a club, and opens over a result. */
#include <inttypes.h>

#include "ui/status.h"
#include "views.h"

enum {
    ROWS_BESIDE_LIST = 13, /* for the heading, an invitation, status lines and keys */
    MOST_ROWS = CLUB_PAGE_ROWS / 3,
    PAGE_MARGIN = CLUB_PAGE_ROWS / 4, /* a selection this near an end of the page moves the page */
    CURSOR_WIDTH = 2,
    LEAST_NAME_WIDTH = 12,
    DOING_WIDTH = 26,
    SCORE_WIDTH = 9,
    GAP = 2,
};

/* The selection stays on its person as others come and go. */
struct people_list {
    uint32_t selected; /* a person's id; 0 until somebody else is here */
    uint32_t from;     /* the page to ask for */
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

static bool people_list_has_others(const struct client *client)
{
    return count_of(client) > 0 && client->club.page.range.total > 1;
}

/* The list is in order of id, so this is the selected person, or the next if that one has left. */
static int index_of(const struct people_list *list, const struct client *client)
{
    int index = 0;
    while (index + 1 < count_of(client) && client->club.page.people[index].who.id < list->selected)
        index++;
    return index;
}

/* NULL if nobody but the player is here. */
static const struct person *people_list_selected(const struct people_list *list,
                                                 const struct client *client)
{
    return people_list_has_others(client) ? &client->club.page.people[index_of(list, client)]
                                          : NULL;
}

static void people_list_update(struct people_list *list, struct ui *ui)
{
    const struct client *client = ui->client;
    const struct club_page *page = &client->club.page;

    if (list->selected == 0 && count_of(client) > 1) /* start on the first other person */
        list->selected = page->people[is_own(client, &page->people[0]) ? 1 : 0].who.id;

    const int index = index_of(list, client);
    const bool near_top = index < PAGE_MARGIN && page->range.from > 0;
    const bool near_end = index >= count_of(client) - PAGE_MARGIN &&
                          page->range.from + page->range.count < page->range.total;
    if (page->range.list == LIST_PEOPLE && (near_top || near_end))
        list->from = (uint32_t)larger(
            (int)fewer(page->range.from, page->range.total) + index - CLUB_PAGE_ROWS / 2, 0);
    ui->list = (struct list_page){LIST_PEOPLE, .from = list->from};
}

static bool people_list_key(struct people_list *list, struct ui *ui, const struct key *key)
{
    const int rows = bindings_list_rows(&ui->bindings, key, MOST_ROWS / 2);
    const int index = list_row_after(index_of(list, ui->client), rows, count_of(ui->client));

    if (rows != 0 && people_list_has_others(ui->client))
        list->selected = ui->client->club.page.people[index].who.id;
    return rows != 0;
}

static void write_label(const struct client *client, const struct person *person,
                        char label[PERSON_LABEL_SIZE + sizeof " (you)"])
{
    char name[PERSON_LABEL_SIZE];
    identity_label(&person->who, name);
    text_format(label, PERSON_LABEL_SIZE + sizeof " (you)", "%s%s", name,
                is_own(client, person) ? " (you)" : "");
}

struct widths {
    int name, doing;
};

/* Measures every row received, so that the columns stay put as the list scrolls. */
static struct widths measure(const struct page *page)
{
    const struct client *client = page->ui->client;
    const int space = page->line.width - CURSOR_WIDTH - SCORE_WIDTH - GAP;
    int name = LEAST_NAME_WIDTH;

    for (int i = 0; i < count_of(client); i++) {
        char label[PERSON_LABEL_SIZE + sizeof " (you)"];
        write_label(client, &client->club.page.people[i], label);
        name = larger(name, columns_width(&page->line, label));
    }
    name = smaller(name, space / 2);
    return (struct widths){name + GAP, smaller(DOING_WIDTH, space - name)};
}

static void write_person(struct page *page, const struct person *person, bool selected,
                         struct widths widths)
{
    static const char *const DOING[] = {
        [ACTIVITY_IDLE] = "idle",      [ACTIVITY_WAITING] = "waiting",
        [ACTIVITY_RACING] = "racing ", [ACTIVITY_WATCHING] = "watching",
        [ACTIVITY_ROOM] = "in a room", [ACTIVITY_UNKNOWN] = "here"};
    struct flow *line = &page->line;
    char text[PERSON_LABEL_SIZE + sizeof " (you)"];

    flow_text(line, STYLE_STRONG, selected ? "> " : "  ");
    write_label(page->ui->client, person, text);
    columns_write(line, selected ? STYLE_STRONG : STYLE_PLAIN, text, widths.name - GAP);
    columns_pad(line, STYLE_PLAIN, CURSOR_WIDTH + widths.name);
    text_format(text, sizeof text, "%s%s", DOING[person->activity], person->rival.text);
    columns_write(line, person->activity == ACTIVITY_WAITING ? STYLE_WAY_OUT : STYLE_FAINT, text,
                  widths.doing);
    flow_text(line, STYLE_PLAIN, "%4" PRIu32 " %4" PRIu32, person->wins, person->losses);
    page_end_line(page);
}

/* A heading, and at most so many rows. */
static void people_list_write(const struct people_list *list, struct page *page, int rows)
{
    const struct client *client = page->ui->client;
    const struct list_page *range = &client->club.page.range;
    const struct widths widths = measure(page);
    const int selected = index_of(list, client);
    const int shown = smaller(count_of(client), larger(1, smaller(rows, MOST_ROWS)));
    const int first = larger(0, smaller(selected - shown / 2, count_of(client) - shown));
    const uint32_t above = range->from + (uint32_t)first;
    char heading[sizeof "  4294967295 to 4294967295 of 4294967295 here"];

    if ((uint32_t)shown < range->total)
        text_format(heading, sizeof heading, "  %" PRIu32 " to %" PRIu32 " of %" PRIu32 " here",
                    above + 1, above + (uint32_t)shown, range->total);
    else
        text_format(heading, sizeof heading, "  %" PRIu32 " here", range->total);
    columns_write(&page->line, STYLE_FAINT, heading, CURSOR_WIDTH + widths.name + widths.doing);
    flow_text(&page->line, STYLE_FAINT, " won lost");
    page_end_line(page);
    for (int i = first; i < first + shown; i++)
        write_person(page, &client->club.page.people[i], i == selected, widths);
}

struct lobby_state {
    struct people_list people;
    uint32_t opened_at_request; /* the client's count of requests when it opened over a race */
};

static const struct person *selected(const struct ui *ui)
{
    const struct lobby_state *state = view_state(ui);
    return people_list_selected(&state->people, ui->client);
}

static bool is_overlay(const struct ui *ui)
{
    return ui->depth > 1;
}

static void write_lobby(struct page *page)
{
    const struct client *client = page->ui->client;
    const struct lobby_state *state = view_state(page->ui);
    const bool has_list = people_list_has_others(client);

    if (!has_list)
        page_title(page);
    if (!is_overlay(page->ui))
        status_write_place(page);
    else
        page_say(page, STYLE_STRONG, has_list ? "The lobby" : "Nobody else is here");
    if (has_list) {
        page_gap(page);
        people_list_write(&state->people, page, page->height - ROWS_BESIDE_LIST);
    }
    if (client->location.phase == PHASE_WAITING)
        status_write_invitations(page, &client->location.queue.room);
    status_write_footer(page);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct lobby_state *state = view_edit_state(ui);
    return people_list_key(&state->people, ui, key);
}

/* Over a race's view, it closes once the player asks to go somewhere, or the race has gone. */
static void update(struct ui *ui)
{
    struct lobby_state *state = view_edit_state(ui);
    const struct client *client = ui->client;
    const bool going = client->requests.count != state->opened_at_request &&
                       client->requests.last.intent != INTENT_LIST;

    if (is_overlay(ui) && (going || client->scene.stage == STAGE_NONE))
        view_pop(ui);
    else
        people_list_update(&state->people, ui);
}

static bool can_challenge(const struct ui *ui)
{
    const struct person *person = selected(ui);
    return person && person->free && person->who.id != ui->client->connection.welcome.person &&
           ui->client->club.challenge.state != CHALLENGE_OPEN;
}

static void challenge(struct ui *ui)
{
    challenge_view_open(ui, &selected(ui)->who);
}

static const struct action ACTION_CHALLENGE = {
    .key = "c",
    .hint = {PRIORITY_NEEDED, "challenge"},
    .help = "challenge the one selected",
    .offered = can_challenge,
    .run = challenge,
};

/* NULL for a player who waits in a room, since watching then shows that room's races. */
static const struct person *racer_to_watch(const struct ui *ui)
{
    const struct person *person = selected(ui);
    return person && person->race != 0 && !ui->client->location.queue.room.text[0] ? person : NULL;
}

static bool can_watch(const struct ui *ui)
{
    return game_is_free(ui) && (racer_to_watch(ui) || !client_is_watching(ui->client));
}

static void watch_hint(const struct ui *ui, struct hint *hint)
{
    if (racer_to_watch(ui))
        text_format(hint->label, sizeof hint->label, "watch %s", racer_to_watch(ui)->who.name.text);
}

static void watch(struct ui *ui)
{
    if (racer_to_watch(ui))
        client_watch_race(ui->client, racer_to_watch(ui)->race);
    else
        client_ask(ui->client, INTENT_WATCH);
}

static const struct action ACTION_WATCH_SELECTED = {
    .key = "t",
    .hint = {PRIORITY_USEFUL, "watch"},
    .help = "watch, keeping your place",
    .offered = can_watch,
    .adapt_hint = watch_hint,
    .run = watch,
};

static const struct action ACTION_CLOSE = {
    .key = "esc",
    .hint = {PRIORITY_NEEDED, "back"},
    .offered = is_overlay,
    .run = view_pop,
};

/* The key that opened it closes it too. */
static const struct action ACTION_TOGGLE = {.key = "o", .offered = is_overlay, .run = view_pop};

static const struct action *const ACTIONS[] = {
    &ACTION_ACCEPT,     &ACTION_DECLINE, &ACTION_CLOSE,          &ACTION_TOGGLE, &ACTION_CHALLENGE,
    &ACTION_PLAY,       &ACTION_NEXT,    &ACTION_WATCH_SELECTED, &ACTION_SCORES, &ACTION_ARENA,
    &ACTION_STEP_OUT,   &ACTION_BOT,     &ACTION_LEVEL,          &ACTION_ROOM,   &ACTION_LAYOUT,
    &ACTION_TOGGLE_RUN, &ACTION_HELP,    &ACTION_QUIT,           NULL,
};

const struct view LOBBY_VIEW = {
    .write = write_lobby,
    .key = take_key,
    .actions = ACTIONS,
    .state_size = sizeof(struct lobby_state),
    .update = update,
};

static void open_lobby(struct ui *ui)
{
    if (view_push(ui, &LOBBY_VIEW))
        ((struct lobby_state *)view_edit_state(ui))->opened_at_request = ui->client->requests.count;
}

const struct action ACTION_LOBBY = {
    .key = "o",
    .hint = {PRIORITY_USEFUL, "lobby"},
    .help = "see who is here",
    .exists = game_has_club,
    .offered = game_is_free,
    .run = open_lobby,
};
