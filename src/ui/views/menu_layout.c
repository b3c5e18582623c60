/* Draws the menu: a heading, panels in one column or two, and some lines of text beneath them. */
#include "menu_view.h"
#include "ui/game_actions.h"
#include "ui/status.h"

enum {
    LABEL_WIDTH = 15,
    SETUP_LABEL_WIDTH = 8,
    ROWS_WIDTH = 46,       /* of the column of rows, beside another */
    WIDE_ROWS_WIDTH = 62,  /* alone, or in a large window */
    LEAST_SIDE_WIDTH = 30, /* with less, the side panels go beneath the rows */
    MOST_SIDE_WIDTH = 46,
    STACKED_PEOPLE_ROWS = 4,
    MOST_PANEL_ROWS = 16,
};

/* The panels beside the rows. The first has the selection at times, and takes any spare height. */
static const struct side_panel {
    bool (*exists)(const struct ui *ui);
    int (*rows)(const struct ui *ui); /* how many lines it would like inside its frame */
    void (*draw)(const struct ui *ui, struct frame *frame, struct area area);
} SIDE_PANELS[] = {
    {game_has_club, people_panel_rows, people_panel_draw},
    {daily_panel_exists, daily_panel_rows, daily_panel_draw},
};

enum heading { HEADING_BIG, HEADING_LOGO, HEADING_LINE, HEADING_NONE };

/* The first of these that fits the window is used. */
static const struct plan {
    enum heading heading;
    bool is_padded, has_gaps;
    bool has_all_panels; /* or else only the one with the selection, and any beside it */
    bool has_about, has_place;
} PLANS[] = {
    {HEADING_BIG, true, true, true, true, true},
    {HEADING_LOGO, false, true, true, true, true},
    {HEADING_LINE, false, true, true, true, true},
    {HEADING_LINE, false, false, true, true, true},
    {HEADING_NONE, false, false, true, true, true},
    {HEADING_LINE, false, false, false, true, true},
    {HEADING_NONE, false, false, false, false, true},
    {HEADING_NONE, false, false, false, false, false},
};

struct layout {
    struct page page;
    const struct plan *plan;
    int x, rows_width, side_width; /* the last is 0 for one column */
};

bool menu_row_exists(const struct ui *ui, const struct menu_row *row)
{
    return !row->exists || row->exists(ui);
}

struct row_text menu_row_text(const struct ui *ui, struct frame *frame, const struct menu_row *row)
{
    struct row_text text = {.style = STYLE_FAINT, .verb = row->verb, .about = row->about};

    if (row->describe)
        row->describe(ui, frame, &text);
    if (row->choice && row->choice->get(ui) < row->choice->count(ui))
        text.about = row->choice->abouts[row->choice->get(ui)];
    return text;
}

/* The rows of one of the two panels, and the place of the selected one among them, or -1. */
struct row_list {
    const struct menu_row *rows[MOST_PANEL_ROWS];
    int count, selected;
};

static struct row_list list_rows(const struct ui *ui, bool is_setup)
{
    const struct menu_state *state = view_state(ui);
    struct row_list list = {.selected = -1};

    for (const struct menu_row *const *row = MENU_ROWS; *row; row++) {
        if ((*row)->is_setup != is_setup || !menu_row_exists(ui, *row))
            continue;
        if (*row == MENU_ROWS[state->row] && !state->among_people)
            list.selected = list.count;
        list.rows[list.count++] = *row;
    }
    return list;
}

static void write_row(const struct ui *ui, struct panel *panel, const struct menu_row *row,
                      bool selected)
{
    const struct menu_choice *choice = row->choice;
    const struct row_text text = menu_row_text(ui, panel->frame, row);

    if (choice) {
        row_write_choices(&panel->line, selected, row->label, choice->words, choice->count(ui),
                          choice->get(ui));
    } else {
        row_begin(&panel->line, selected, row->label,
                  row->is_setup ? SETUP_LABEL_WIDTH : LABEL_WIDTH);
        row_add(&panel->line, selected, text.style, text.value, panel->line.width);
    }
    panel_end_line(panel);
}

/* Draws one of the two panels of rows at the page's next line, unless the plan leaves it out. */
static void draw_rows(struct layout *layout, bool is_setup)
{
    struct page *page = &layout->page;
    const struct ui *ui = page->ui;
    const struct menu_state *state = view_state(ui);
    const struct row_list list = list_rows(ui, is_setup);
    const bool is_beside_people = state->among_people && layout->side_width > 0 && !is_setup;
    const int padding = layout->plan->is_padded;
    const int shown = smaller(list.count, larger(page->height - PANEL_FRAME_ROWS, 1));
    const int first = list_first_shown(list.selected, list.count, shown);
    const char *title = ui->home ? "Setup" : "Bot race";
    struct panel panel;

    if (!layout->plan->has_all_panels && list.selected < 0 && !is_beside_people)
        return;
    panel_open(&panel, page->frame,
               (struct area){layout->x, page->y, layout->rows_width,
                             shown + 2 * padding + PANEL_FRAME_ROWS},
               is_setup ? title : "Play", list.selected >= 0);
    if (!layout->plan->has_all_panels)
        panel_label(&panel, PANEL_BOTTOM_RIGHT, is_setup ? "▲ more" : "▼ more");
    panel.row = padding;
    for (int i = first; i < first + shown; i++)
        write_row(ui, &panel, list.rows[i], i == list.selected);
    page->y += panel.area.height;
}

/* In that area, or beyond its foot if they need more. Returns the row after the last. */
static int draw_side_panels(const struct layout *layout, struct area area)
{
    const struct ui *ui = layout->page.ui;
    const size_t count = layout->plan->has_all_panels ? COUNT_OF(SIDE_PANELS) : 1;
    int heights[COUNT_OF(SIDE_PANELS)] = {0};
    int spare = area.height;

    for (size_t i = 1; i < count; i++) {
        heights[i] = SIDE_PANELS[i].exists(ui) ? SIDE_PANELS[i].rows(ui) + PANEL_FRAME_ROWS : 0;
        spare -= heights[i];
    }
    const int least = smaller(SIDE_PANELS[0].rows(ui), STACKED_PEOPLE_ROWS) + PANEL_FRAME_ROWS;
    heights[0] = larger(spare, smaller(least, layout->page.height));
    for (size_t i = 0; i < count; area.y += heights[i++]) {
        area.height = heights[i];
        if (area.height > 0)
            SIDE_PANELS[i].draw(ui, layout->page.frame, area);
    }
    return area.y;
}

/* With no room for all the panels, the day's shows while its row is selected. */
static void draw_daily_beneath(struct layout *layout)
{
    struct page *page = &layout->page;
    const int height = daily_panel_rows(page->ui) + PANEL_FRAME_ROWS;

    daily_panel_draw(page->ui, page->frame,
                     (struct area){layout->x, page->y, layout->rows_width, height});
    page->y += height;
}

static void draw_panels(struct layout *layout)
{
    struct page *page = &layout->page;
    const struct menu_state *state = view_state(page->ui);
    const int top = page->y;

    draw_rows(layout, false);
    draw_rows(layout, true);
    if (layout->side_width > 0)
        page->y = draw_side_panels(layout, (struct area){layout->x + layout->rows_width, top,
                                                         layout->side_width, page->y - top});
    else if (SIDE_PANELS[0].exists(page->ui) &&
             (layout->plan->has_all_panels || state->among_people))
        page->y =
            draw_side_panels(layout, (struct area){layout->x, page->y, layout->rows_width, 0});
    else if (layout->plan->has_about && MENU_ROWS[state->row] == menu_row_of(HOME_DAILY) &&
             daily_panel_exists(page->ui))
        draw_daily_beneath(layout);
}

static void draw_heading(struct layout *layout)
{
    struct page *page = &layout->page;
    const enum heading heading = layout->plan->heading;

    page->decorations = true;
    if (heading == HEADING_BIG && page_big_text(page, STYLE_YOUR_TRAIL, "amazeng")) {
        page_say(page, STYLE_FAINT, "first one out wins");
        page_gap(page);
    } else if (heading <= HEADING_LOGO) {
        page_title(page);
    } else if (heading == HEADING_LINE) {
        page_write_name(page);
    }
    page->decorations = layout->plan->has_gaps;
}

/* As high as the longest of the rows' lines, so that nothing moves with the selection. */
static void write_about(struct page *page)
{
    const struct ui *ui = page->ui;
    const struct menu_state *state = view_state(ui);
    const char *about = state->among_people
                            ? "Challenge somebody who is free, or watch their race."
                            : menu_row_text(ui, page->frame, MENU_ROWS[state->row]).about;
    const int end = page->y + (PAGE_WIDTH + page->line.width - 1) / page->line.width;

    page_say(page, STYLE_FAINT, about ? about : "");
    page->y = larger(page->y, end);
}

static void write_place(struct page *page)
{
    const struct ui *ui = page->ui;

    page_gap(page);
    status_write_place(page);
    if (ui->client->location.phase != PHASE_CONNECTING)
        status_write_invitations(page, &ui->client->location.queue.room);
    if (preferences_of(ui)->note)
        page_say(page, STYLE_FAINT, preferences_of(ui)->note);
}

/* Returns the row after the last. */
static int draw_plan(const struct ui *ui, struct frame *frame, const struct plan *plan,
                     struct area space)
{
    const bool has_side = SIDE_PANELS[0].exists(ui) && space.width >= ROWS_WIDTH + LEAST_SIDE_WIDTH;
    const int side_width = has_side ? smaller(space.width - ROWS_WIDTH, MOST_SIDE_WIDTH) : 0;
    const int rows_width = smaller(space.width - side_width, WIDE_ROWS_WIDTH);
    struct layout layout = {{ui, frame, .height = space.height, .y = space.y},
                            plan,
                            (space.width - rows_width - side_width) / 2,
                            rows_width,
                            side_width};

    page_start_line(&layout.page);
    draw_heading(&layout);
    draw_panels(&layout);
    if (plan->has_about)
        write_about(&layout.page);
    if (plan->has_place && ui->client)
        write_place(&layout.page);
    return layout.page.y;
}

void menu_draw(const struct ui *ui, struct frame *frame)
{
    struct frame measured = {&(struct canvas){.width = frame->canvas->width}, frame->ascii,
                             .now = frame->now};
    struct area space = {.width = frame->canvas->width,
                         .height = frame->canvas->height - status_draw_footer(ui, &measured)};
    const struct plan *plan = PLANS;
    int height = draw_plan(ui, &measured, plan, space);

    while (height > space.height && plan + 1 < PLANS + COUNT_OF(PLANS))
        height = draw_plan(ui, &measured, ++plan, space);
    space.y = larger(smaller((frame->canvas->height - 1 - height) / 2, space.height - height), 0);

    /* Alone, a race follows at once, and the menu would only flash. */
    if (!ui->solo || !client_is_asking(ui->client))
        draw_plan(ui, frame, plan, space);
    status_draw_footer(ui, frame);
}
