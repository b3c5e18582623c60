/*
 * Draws the menu. The rows get their room first, then the text beneath them, then the panels of a
 * server, and the title has what is left.
 */
#include "menu_view.h"
#include "ui/game_actions.h"
#include "ui/status.h"

enum {
    LABEL_WIDTH = 15,      /* a label with a long name in it takes more */
    LEAST_ROWS_WIDTH = 46, /* beside the other panels */
    MOST_ROWS_WIDTH = 62,
    LEAST_SIDE_WIDTH = 30, /* with less, there is one column */
    MOST_SIDE_WIDTH = 46,
    LEAST_PANEL_HEIGHT = PANEL_FRAME_ROWS + 1,
    MOST_PEOPLE_ROWS = 20,
    ROOMY_HEIGHT = 20,
};

/* How many of the rows above that one exist. */
static int rows_before(const struct ui *ui, enum menu_row end)
{
    int count = 0;
    for (enum menu_row row = 0; row < end; row++)
        count += menu_row_exists(ui, row);
    return count;
}

static void draw_rows(const struct ui *ui, struct frame *frame, struct area area)
{
    const struct menu_state *state = view_state(ui);
    struct panel panel;

    panel_open(&panel, frame, area, "Play", !state->among_people && !menu_is_in_news(state));
    int hidden =
        list_first_shown(rows_before(ui, state->row), rows_before(ui, ROW_NEWS), panel.rows);
    for (enum menu_row row = 0; row < ROW_NEWS; row++) {
        if (!menu_row_exists(ui, row) || hidden-- > 0)
            continue;
        const struct row_text text = menu_row_text(ui, frame, row);
        const bool selected = row == state->row && !state->among_people;
        row_begin(&panel.line, selected, text.label,
                  larger(LABEL_WIDTH, columns_width(&panel.line, text.label) + 1));
        row_add(&panel.line, selected, text.is_bright ? STYLE_WAY_OUT : STYLE_FAINT, text.value,
                panel.line.width);
        panel_end_line(&panel);
    }
}

/* What each panel would like, with its frame; 0 for one that is not there. */
struct heights {
    int rows, news, people, daily;
};

static struct heights panel_heights(const struct ui *ui)
{
    struct heights heights = {.rows = rows_before(ui, ROW_NEWS) + PANEL_FRAME_ROWS};

    if (news_panel_rows(ui) > 0)
        heights.news = news_panel_rows(ui) + PANEL_FRAME_ROWS;
    if (game_has_server(ui))
        heights.people = smaller(people_panel_rows(ui), MOST_PEOPLE_ROWS) + PANEL_FRAME_ROWS;
    if (daily_panel_exists(ui))
        heights.daily = daily_panel_rows(ui) + PANEL_FRAME_ROWS;
    return heights;
}

/* Short of room, the news gives way to the people only while the selection is among them. */
static void draw_news_and_people(const struct ui *ui, struct frame *frame, struct area area)
{
    const struct menu_state *state = view_state(ui);
    const struct heights want = panel_heights(ui);
    const bool gives_way = state->among_people && want.news + want.people > area.height;
    const int news = gives_way ? 0 : smaller(want.news, area.height);

    if (news > 0)
        news_panel_draw(ui, frame, (struct area){area.x, area.y, area.width, news});
    if (news == 0 || area.height - news >= LEAST_PANEL_HEIGHT)
        people_panel_draw(ui, frame,
                          (struct area){area.x, area.y + news, area.width, area.height - news});
}

/* News and people are beside the rows, above today's maze if there is room for all. */
static void draw_two_columns(const struct ui *ui, struct frame *frame, struct area area)
{
    const int width = smaller(area.width - LEAST_ROWS_WIDTH, MOST_SIDE_WIDTH);
    const int x = area.x + area.width - width;
    const struct heights want = panel_heights(ui);
    const bool has_room = area.height - want.daily >= want.news + LEAST_PANEL_HEIGHT;
    const int upper = area.height - (has_room ? want.daily : 0);

    draw_rows(ui, frame, (struct area){area.x, area.y, area.width - width, area.height});
    draw_news_and_people(ui, frame, (struct area){x, area.y, width, upper});
    if (upper < area.height)
        daily_panel_draw(ui, frame, (struct area){x, area.y + upper, width, want.daily});
}

/*
 * Beneath the rows are the news and the people, or today's maze while its row is selected. With no
 * room there, the news and the people take the place of the rows while they have the selection.
 */
static void draw_one_column(const struct ui *ui, struct frame *frame, struct area area)
{
    const struct menu_state *state = view_state(ui);
    const int rows = smaller(panel_heights(ui).rows, area.height);
    const struct area rest = {area.x, area.y + rows, area.width, area.height - rows};

    if (rest.height < LEAST_PANEL_HEIGHT) {
        (state->among_people || menu_is_in_news(state) ? draw_news_and_people
                                                       : draw_rows)(ui, frame, area);
        return;
    }
    draw_rows(ui, frame, (struct area){area.x, area.y, area.width, rows});
    if (state->row == ROW_DAILY && !state->among_people && daily_panel_exists(ui))
        daily_panel_draw(ui, frame, rest);
    else
        draw_news_and_people(ui, frame, rest);
}

/* As high as the longest of the rows' lines, so that nothing moves with the selection. */
static void write_about(struct page *page)
{
    const struct menu_state *state = view_state(page->ui);
    const int end = page->y + (PAGE_WIDTH + page->line.width - 1) / page->line.width;

    page_say(page, STYLE_FAINT,
             state->among_people ? people_panel_about(page->ui)
                                 : menu_row_text(page->ui, page->frame, state->row).about);
    page->y = larger(page->y, end);
}

/* The text beneath the panels. Returns its height. */
static int write_text(const struct ui *ui, struct frame *frame, int y, bool decorations)
{
    struct page page = {ui, frame, .decorations = decorations, .y = y};

    page_start_line(&page);
    if (decorations)
        write_about(&page);
    if (!ui->client)
        return page.y - y;
    page_gap(&page);
    status_write_place(&page);
    if (ui->client->location.phase != PHASE_CONNECTING)
        status_write_invitations(&page, &ui->client->location.queue.room);
    if (preferences_of(ui)->note)
        page_say(&page, STYLE_FAINT, preferences_of(ui)->note);
    return page.y - y;
}

/* In the largest form that has so many rows or fewer. Returns its height. */
static int write_title(struct frame *frame, int y, int room)
{
    struct page page = {.frame = frame, .decorations = room >= PAGE_TITLE_ROWS, .y = y};

    page_start_line(&page);
    if (room > 0)
        page_title(&page);
    return page.y - y;
}

static void draw_above_footer(const struct ui *ui, struct frame *frame, int room)
{
    struct frame unseen = {&(struct canvas){.width = frame->canvas->width}, frame->ascii,
                           .now = frame->now};
    const struct heights want = panel_heights(ui);
    const int width = frame->canvas->width;
    const bool is_wide = want.people > 0 && width >= LEAST_ROWS_WIDTH + LEAST_SIDE_WIDTH;
    const bool decorations = want.rows + write_text(ui, &unseen, 0, true) <= room;
    const int text = write_text(ui, &unseen, 0, decorations);
    const int least = smaller(want.rows, larger(room, LEAST_PANEL_HEIGHT));
    const int most = is_wide ? want.news + want.people + want.daily
                             : want.rows + larger(want.news + want.people, want.daily);
    struct area area = {.width = smaller(width, MOST_ROWS_WIDTH + (is_wide ? MOST_SIDE_WIDTH : 0)),
                        .height = larger(least, smaller(most, room - text))};
    const int spare = room - text - area.height;

    area.x = (width - area.width) / 2;
    area.y = larger(spare - write_title(&unseen, 0, spare), 0) / 2;
    area.y += write_title(frame, area.y, spare);
    (is_wide ? draw_two_columns : draw_one_column)(ui, frame, area);
    write_text(ui, frame, area.y + area.height, decorations);
}

void menu_draw(const struct ui *ui, struct frame *frame)
{
    const int height = frame->canvas->height;
    /* Where there is room, a row is kept for a notice, so that one does not move the panels. */
    const int footer = larger(status_draw_footer(ui, frame), height >= ROOMY_HEIGHT ? 2 : 1);

    /* Alone, a race follows at once, and the menu would only flash. */
    if (!ui->options.solo || !client_is_asking(ui->client))
        draw_above_footer(ui, frame, height - footer);
    status_draw_footer(ui, frame); /* again, over any text that did not fit */
}
