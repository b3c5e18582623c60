/* For the wall: a race as large as it goes, the standings, and how to join. No key hints. */
#include <inttypes.h>

#include "score_table.h"
#include "ui/board/race_layout.h"
#include "ui/status.h"
#include "views.h"

#define PODIUM_TIME (2 * MINUTE)

enum {
    PANEL_WIDTH = 34,
    LEAST_WIDTH_FOR_PANEL = 72,
    ROWS_BESIDE_PANEL_TABLE = 4,
    ROWS_BESIDE_FULL_TABLE = 13,
    LEAST_ROWS_FOR_TABLE = 14, /* any more are for leaders in big letters */
    LEAST_ROWS_FOR_BIG_CLOCK = 24,
};

static enum list_kind list_for(const struct client *client)
{
    return client_arena_is_on(client) ? LIST_ARENA : LIST_TONIGHT;
}

static void write_standings(struct page *page, int rows)
{
    const struct client *client = page->ui->client;
    const struct client_club *club = &client->club;

    flow_words(&page->line, STYLE_STRONG, "%s", score_table_title(list_for(client)));
    if (club->arena.phase == ARENA_RUNNING) {
        const int left = frame_seconds_until(page->frame, club->arena_ends_at);
        char clock[DURATION_SIZE];
        text_format(clock, sizeof clock, "%d:%02d", left / 60, left % 60);
        if (rows >= LEAST_ROWS_FOR_BIG_CLOCK && page_big_text(page, STYLE_WAY_OUT, clock))
            rows -= PAGE_BIG_TEXT_ROWS;
        flow_words(&page->line, STYLE_WAY_OUT, "%s left", clock);
    } else if (club->arena.phase == ARENA_FINISHING) {
        flow_words(&page->line, STYLE_WAY_OUT, "last races");
    }
    page_end_line(page);
    page_gap(page);
    score_table_write(page, list_for(client), 0, rows);
}

static bool shows_podium(const struct ui *ui)
{
    const struct client_club *club = &ui->client->club;
    return club->arena.phase == ARENA_OVER && ui->now < club->arena_ends_at + PODIUM_TIME;
}

/* The second invitation, if there is one, is for other machines. */
static void write_how_to_join(const struct ui *ui, struct flow *line)
{
    const struct invitation *invitations = ui->options.invitations;

    flow_words(line, STYLE_FAINT, "To join:");
    flow_words(line, STYLE_STRONG, "%s", invitations[invitations[1].heading ? 1 : 0].command);
}

/* In big letters, for the back of the room. Returns how many rows it took. */
static int write_leaders(struct page *page, int rows)
{
    const struct club_page *table = &page->ui->client->club.page;
    const enum list_kind list = list_for(page->ui->client);
    const uint32_t count = table->range.list == list ? table->range.count : 0;
    int used = 0;

    for (uint32_t i = 0; i < count && i < PODIUM_PLACES && used + BIG_TEXT_HEIGHT < rows; i++) {
        const struct score_row *row = &table->scores[i];
        char text[NAME_SIZE + sizeof "   4294967295"];
        text_format(text, sizeof text, "%s   %" PRIu32, row->name.text,
                    list == LIST_ARENA ? row->points : row->wins);
        if (!page_big_text(page, i == 0 ? STYLE_GOLD : STYLE_PLAIN, text))
            break;
        used += PAGE_BIG_TEXT_ROWS;
    }
    return used;
}

static void write_between_races(struct page *page)
{
    const struct client *client = page->ui->client;

    if (client->connection.state != CONNECTION_UP) {
        page_title(page);
        status_write_place(page);
        return;
    }
    if (shows_podium(page->ui)) {
        score_table_write_podium(page);
        page->frame->deadline =
            earlier(page->frame->deadline, client->club.arena_ends_at + PODIUM_TIME);
    } else {
        const int rows = page->height - ROWS_BESIDE_FULL_TABLE;
        page_title(page);
        write_standings(page, rows - write_leaders(page, rows - LEAST_ROWS_FOR_TABLE));
    }
    page_gap(page);
    write_how_to_join(page->ui, &page->line);
    page_end_line(page);
}

/* During a race the page is a panel beside the board. */
static void write_page(struct page *page)
{
    if (page->ui->client->scene.maze)
        write_standings(page, page->height - ROWS_BESIDE_PANEL_TABLE);
    else
        write_between_races(page);
}

static void draw_race(const struct ui *ui, struct frame *frame)
{
    const struct scene *scene = &ui->client->scene;
    const int seconds = race_layout_seconds(frame, scene);
    struct flow footer;

    frame_start_line(frame, &footer);
    write_how_to_join(ui, &footer);
    race_layout_draw(frame,
                     &(struct race_picture){scene, ui->options.layout, seconds, .footer = &footer});
}

static void draw(const struct ui *ui, struct frame *frame)
{
    struct canvas *whole = frame->canvas;
    const int panel = whole->width >= LEAST_WIDTH_FOR_PANEL ? PANEL_WIDTH : 0;
    struct canvas left =
        canvas_part(whole, (struct area){0, 0, whole->width - panel, whole->height});
    struct canvas right = canvas_part(whole, (struct area){left.width, 0, panel, whole->height});

    if (!ui->client->scene.maze) {
        view_draw_page(ui, frame);
        return;
    }
    frame->canvas = &left;
    draw_race(ui, frame);
    frame->canvas = &right;
    if (panel > 0)
        view_draw_page(ui, frame);
    frame->canvas = whole;
}

static void update(struct ui *ui)
{
    ui->list = (struct list_page){.list = list_for(ui->client)};
}

static const struct action *const ACTIONS[] = {&ACTION_LAYOUT, &ACTION_QUIT, NULL};

const struct view PROJECTOR_VIEW = {
    .write = write_page, .draw = draw, .actions = ACTIONS, .update = update};
