/* The tables of scores: tonight, all time, and the current or last arena. */
#include "club_actions.h"
#include "game_actions.h"
#include "list_key.h"
#include "score_table.h"
#include "views.h"

enum { MOST_ROWS = CLUB_PAGE_ROWS / 2, ROWS_BESIDE_TABLE = 10, SCROLL_ROWS = 10 };

static const enum list_kind TABLES[] = {LIST_TONIGHT, LIST_ALL_TIME, LIST_ARENA};

struct scores_state {
    size_t table;
    uint32_t top; /* the first row in view */
};

static const char *legend(enum list_kind list)
{
    if (list == LIST_ALL_TIME)
        return "? is provisional. " SCORE_TIE_RULE;
    return list == LIST_ARENA ? "* scores double. " SCORE_TIE_RULE : SCORE_TIE_RULE;
}

static void write_scores(struct page *page)
{
    const struct scores_state *state = view_state(page->ui);
    const enum list_kind list = TABLES[state->table];

    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        flow_item(&page->line, PRIORITY_NEEDED, 1);
        flow_text(&page->line, i == state->table ? STYLE_FIELD : STYLE_FAINT, " %s ",
                  score_table_title(TABLES[i]));
    }
    page_end_line(page);
    page_gap(page);
    score_table_write(
        page, list, state->top,
        larger(1, smaller(page->frame->canvas->height - ROWS_BESIDE_TABLE, MOST_ROWS)));
    page_gap(page);
    page_say(page, STYLE_FAINT, legend(list));
    page_footer(page);
}

static void draw(const struct ui *ui, struct frame *frame)
{
    page_show(ui, frame, write_scores);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct scores_state *state = view_state(ui);
    const int rows = list_key_rows(&ui->bindings, key, SCROLL_ROWS);
    const int total = (int)earlier(ui->client->club.page.range.total, INT32_MAX);

    state->top = (uint32_t)list_row_after((int)state->top, rows, total);
    return rows != 0;
}

/* The page starts at a multiple of MOST_ROWS, so that most scrolling needs no new one. */
static void update(struct ui *ui)
{
    const struct scores_state *state = view_state(ui);
    ui->list =
        (struct list_page){TABLES[state->table], .from = state->top - state->top % MOST_ROWS};
}

static void next_table(struct ui *ui)
{
    struct scores_state *state = view_state(ui);
    *state = (struct scores_state){.table = (state->table + 1) % COUNT_OF(TABLES)};
}

static const struct action ACTION_NEXT_TABLE = {
    .key = "tab", .hint.label = "next table", .run = next_table};
static const struct action *const ACTIONS[] = {&ACTION_ACCEPT, &ACTION_DECLINE, &ACTION_NEXT_TABLE,
                                               &ACTION_BACK, NULL};

static const struct view SCORES_VIEW = {
    .draw = draw,
    .key = take_key,
    .actions = ACTIONS,
    .state_size = sizeof(struct scores_state),
    .update = update,
};

void scores_view_open(struct ui *ui, enum list_kind list)
{
    if (!view_push(ui, &SCORES_VIEW))
        return;
    struct scores_state *state = view_state(ui);
    while (TABLES[state->table] != list)
        state->table++;
}

static void open_scores(struct ui *ui)
{
    scores_view_open(ui, client_arena_is_on(ui->client) ? LIST_ARENA : LIST_TONIGHT);
}

const struct action ACTION_SCORES = {
    .key = "tab",
    .hint = {PRIORITY_USEFUL, "scores"},
    .help = "the tables of scores",
    .exists = club_exists,
    .offered = game_is_free,
    .adapt_hint = game_hint_yields_to_board,
    .run = open_scores,
};
