/* The tables of scores: tonight, all time, the current or last arena, and today's maze. */
#include <inttypes.h>

#include "ui/box.h"
#include "views.h"

enum {
    MOST_ROWS = CLUB_PAGE_ROWS / 2,
    ROWS_BESIDE_TABLE = 11,
    SCROLL_ROWS = 10,
    MOST_ROWS_SEARCHED = 6000, /* for the player's own, since each page is a round trip */
};

static const enum list_kind TABLES[] = {LIST_TONIGHT, LIST_ALL_TIME, LIST_ARENA, LIST_DAILY};

struct scores_state {
    size_t table;
    uint32_t top;   /* the first row in view */
    bool searching; /* for the player's own row, a page at a time from the top */
};

static const char *legend(const struct client *client, enum list_kind list)
{
    if (list == LIST_ARENA && client->club.arena.old_table)
        return "This is the last arena with a result.";
    if (list == LIST_DAILY)
        return "Only a first try is listed.";
    if (list == LIST_ALL_TIME)
        return "? is provisional. " SCORE_TIE_RULE;
    return list == LIST_ARENA ? "* scores double. " SCORE_TIE_RULE : SCORE_TIE_RULE;
}

static int rows_in_view(int window_height)
{
    return larger(1, smaller(window_height - ROWS_BESIDE_TABLE, MOST_ROWS));
}

/* The furthest that the table can scroll, with so many rows in view. */
static uint32_t last_top(const struct client *client, int rows)
{
    const uint32_t total = client->club.page.range.total;
    return total - fewer((uint32_t)rows, total);
}

static void write_range(struct page *page, uint32_t top, int rows)
{
    const uint32_t total = page->ui->client->club.page.range.total;

    flow_words(&page->line, STYLE_FAINT, "%" PRIu32 " to %" PRIu32 " of %" PRIu32, top + 1,
               fewer(top + (uint32_t)rows, total), total);
    page_end_line(page);
}

static void write_scores(struct page *page)
{
    const struct scores_state *state = view_state(page->ui);
    const enum list_kind list = TABLES[state->table];
    const int rows = rows_in_view(page->ui->window.height);
    const uint32_t most = last_top(page->ui->client, rows);
    const uint32_t top = fewer(state->top, most);

    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        flow_item(&page->line, PRIORITY_NEEDED, 1);
        flow_text(&page->line, i == state->table ? STYLE_FIELD : STYLE_FAINT, " %s ",
                  score_table_title(TABLES[i]));
    }
    page_end_line(page);
    page_gap(page);
    score_table_write(page, list, top, rows);
    if (most > 0)
        write_range(page, top, rows);
    page_gap(page);
    if (page->ui->client->club.page.range.total > 0)
        page_say(page, STYLE_FAINT, legend(page->ui->client, list));
}

static void turn_table(struct ui *ui, int step)
{
    struct scores_state *state = view_edit_state(ui);
    const int count = (int)COUNT_OF(TABLES);

    *state = (struct scores_state){.table = (size_t)(((int)state->table + count + step) % count),
                                   .searching = true};
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct scores_state *state = view_edit_state(ui);
    const int rows = bindings_list_rows(&ui->bindings, key, SCROLL_ROWS);
    const uint32_t most =
        fewer(last_top(ui->client, rows_in_view(ui->window.height)), INT32_MAX / 2);
    const int step = bindings_sideways(&ui->bindings, key);

    if (step != 0)
        turn_table(ui, step);
    if (rows != 0) {
        state->top = (uint32_t)list_row_after((int)state->top, rows, (int)most + 1);
        state->searching = false;
    }
    return rows != 0 || step != 0;
}

/* Puts the player's row in the middle, or goes on to the next page, or back to the top. */
static void search_page(struct scores_state *state, const struct ui *ui)
{
    const struct club_page *page = &ui->client->club.page;
    const uint32_t end = page->range.from + page->range.count;
    const int rows = rows_in_view(ui->window.height);

    if (page->range.list != TABLES[state->table] || page->range.from != state->top)
        return;
    state->searching =
        page->range.count == CLUB_PAGE_ROWS && end < fewer(page->range.total, MOST_ROWS_SEARCHED);
    state->top = state->searching ? end : 0;
    for (uint32_t i = 0; i < page->range.count; i++) {
        if (page->scores[i].is_own) {
            state->top = fewer((uint32_t)larger((int)(page->range.from + i) - rows / 2, 0),
                               last_top(ui->client, rows));
            state->searching = false;
        }
    }
}

/* Asks for rows from a multiple of MOST_ROWS, so that most scrolling needs no new request. */
static void update(struct ui *ui)
{
    struct scores_state *state = view_edit_state(ui);

    if (state->searching)
        search_page(state, ui);
    ui->list =
        (struct list_page){TABLES[state->table], .from = state->top - state->top % MOST_ROWS};
}

static void next_table(struct ui *ui)
{
    turn_table(ui, 1);
}

static const struct action *const ACTIONS[] = {
    &(const struct action){
        "arrows", .hint = {.priority = PRIORITY_USEFUL, .label = "scroll, or change table"}},
    &(const struct action){"tab", .help = "the next table", .run = next_table},
    &ACTION_BACK,
    NULL,
};

static const struct view SCORES_VIEW = {
    .write = write_scores,
    .key = take_key,
    .actions = ACTIONS,
    .state_size = sizeof(struct scores_state),
    .update = update,
};

void scores_view_open(struct ui *ui, enum list_kind list)
{
    struct scores_state *state = box_open(ui, &SCORES_VIEW, WIDE_BOX_WIDTH, "Scores");

    if (!state)
        return;
    state->searching = true;
    while (TABLES[state->table] != list)
        state->table++;
}

static void open_scores(struct ui *ui)
{
    if (client_is_at_daily(ui->client))
        scores_view_open(ui, LIST_DAILY);
    else
        scores_view_open(ui, client_arena_is_on(ui->client) ? LIST_ARENA : LIST_TONIGHT);
}

const struct action ACTION_SCORES = {
    .key = "tab",
    .hint = {.priority = PRIORITY_SPARE, .label = "scores"},
    .help = "the tables of scores",
    .exists = game_has_server,
    .offered = game_is_free,
    .run = open_scores,
};
