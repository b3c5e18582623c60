/*
 * Draws the menu: a heading, up to four panels, and some lines of text. On a server the people are
 * beside the rows that play, and today's maze is beside those of the setup; or else they stack.
 */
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
    ROOMY_HEIGHT = 20,
    MOST_PANEL_ROWS = 16,
};

enum heading { HEADING_BIG, HEADING_LOGO, HEADING_LINE, HEADING_NONE };

/* The first of these that fits the window is used. */
static const struct plan {
    enum heading heading;
    int people_rows; /* the most, unless the panel beside them is taller */
    bool is_padded, has_gaps;
    bool has_all_panels; /* or else only the one with the selection, and any that goes with it */
    bool has_about, has_place;
} PLANS[] = {
    {HEADING_BIG, 20, true, true, true, true, true},
    {HEADING_BIG, 7, true, true, true, true, true},
    {HEADING_LOGO, 7, false, true, true, true, true},
    {HEADING_LOGO, 7, false, false, true, true, true},
    {HEADING_LINE, 7, false, false, true, true, true},
    {HEADING_NONE, 4, false, false, true, true, true},
    {HEADING_NONE, 7, false, false, false, true, true},
    {HEADING_NONE, 7, false, false, false, false, true},
    {HEADING_NONE, 7, false, false, false, false, false},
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

/* For a panel of so many lines at the page's next row, as far as the window has room. */
static struct area area_for(const struct layout *layout, int lines)
{
    const struct page *page = &layout->page;
    const int height = lines + PANEL_FRAME_ROWS + 2 * page->frame->panel_padding;

    return (struct area){layout->x, page->y, layout->rows_width,
                         smaller(height, larger(page->height, PANEL_FRAME_ROWS + 1))};
}

static void draw_rows(struct layout *layout, bool is_setup, struct area area)
{
    struct page *page = &layout->page;
    const struct row_list list = list_rows(page->ui, is_setup);
    const char *title = page->ui->home ? "Setup" : "Bot race";
    struct panel panel;

    panel_open(&panel, page->frame, area, is_setup ? title : "Play", list.selected >= 0);
    if (!layout->plan->has_all_panels)
        panel_label(&panel, PANEL_BOTTOM_RIGHT, is_setup ? "▲ more" : "▼ more");

    const int shown = smaller(list.count, panel.rows);
    const int first = list_first_shown(list.selected, list.count, shown);
    for (int i = first; i < first + shown; i++)
        write_row(page->ui, &panel, list.rows[i], i == list.selected);
    page->y += area.height;
}

static int people_lines(const struct layout *layout)
{
    return smaller(people_panel_rows(layout->page.ui), layout->plan->people_rows);
}

static void draw_two_columns(struct layout *layout, bool has_play, bool has_setup)
{
    struct page *page = &layout->page;
    const struct ui *ui = page->ui;
    const bool has_daily = has_setup && daily_panel_exists(ui);
    struct area side = {layout->x + layout->rows_width, page->y, layout->side_width, 0};

    if (has_play)
        draw_rows(layout, false,
                  area_for(layout, larger(list_rows(ui, false).count, people_lines(layout))));
    const struct area setup =
        area_for(layout, larger(list_rows(ui, true).count, has_daily ? daily_panel_rows(ui) : 0));
    if (has_setup)
        draw_rows(layout, true, setup);
    side.height = (has_daily ? setup.y : page->y) - side.y;
    if (side.height > 0)
        people_panel_draw(ui, page->frame, side);
    if (has_daily)
        daily_panel_draw(ui, page->frame, (struct area){side.x, setup.y, side.width, setup.height});
}

/* With no room for all the panels, the day's shows while its row is selected. */
static void draw_one_column(struct layout *layout, bool has_play, bool has_setup)
{
    struct page *page = &layout->page;
    const struct ui *ui = page->ui;
    const struct menu_state *state = view_state(ui);
    const bool has_all = layout->plan->has_all_panels;
    const bool is_at_daily = has_play && MENU_ROWS[state->row] == menu_row_of(HOME_DAILY);

    if (has_play)
        draw_rows(layout, false, area_for(layout, list_rows(ui, false).count));
    if (has_setup)
        draw_rows(layout, true, area_for(layout, list_rows(ui, true).count));
    if (game_has_club(ui) && (has_all || state->among_people)) {
        const struct area area = area_for(layout, people_lines(layout));
        people_panel_draw(ui, page->frame, area);
        page->y += area.height;
    }
    if (daily_panel_exists(ui) && (has_all || (is_at_daily && layout->plan->has_about))) {
        const struct area area = area_for(layout, daily_panel_rows(ui));
        daily_panel_draw(ui, page->frame, area);
        page->y += area.height;
    }
}

static void draw_panels(struct layout *layout)
{
    const struct menu_state *state = view_state(layout->page.ui);
    const bool has_all = layout->plan->has_all_panels;
    const bool is_at_setup = !state->among_people && MENU_ROWS[state->row]->is_setup;

    layout->page.frame->panel_padding = layout->plan->is_padded;
    if (layout->side_width > 0)
        draw_two_columns(layout, has_all || !is_at_setup, has_all || is_at_setup);
    else
        draw_one_column(layout, has_all || !(is_at_setup || state->among_people),
                        has_all || is_at_setup);
    layout->page.frame->panel_padding = 0;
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
        page->y -= !layout->plan->has_gaps; /* it ends with one */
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
    const bool has_side = game_has_club(ui) && space.width >= ROWS_WIDTH + LEAST_SIDE_WIDTH;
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
    /* Where there is room, a row is kept for a notice, so that one does not move the panels. */
    const int footer =
        larger(status_draw_footer(ui, &measured), frame->canvas->height >= ROOMY_HEIGHT ? 2 : 1);
    struct area space = {.width = frame->canvas->width, .height = frame->canvas->height - footer};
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
