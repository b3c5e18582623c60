/*
 * For the wall: a race as large as it goes, or else the leaders; the standings beside it; and how
 * to join. What is to be read from the back of a room is in big letters. No key hints.
 */
#include <inttypes.h>

#include "ui/board/board.h"
#include "ui/board/race_layout.h"
#include "ui/status.h"
#include "views.h"

#define PODIUM_TIME (2 * MINUTE)

enum {
    PANEL_WIDTH = 34, /* for "20:00" in BIG_WIDE */
    LEAST_WIDTH_FOR_PANEL = 72,
    LEAST_WIDTH_FOR_DOUBLE_PANEL = 180,
    ROWS_BESIDE_TABLE = 4,
    LEAST_TABLE_ROWS = 3,  /* which a big clock must leave */
    ROWS_BESIDE_BOARD = 3, /* the header, the bars and the footer */
    INVITATION_SHARE = 3,  /* it may take a third of the rows */
    MARGIN = 1,
};

static bool shows_podium(const struct ui *ui)
{
    const struct client *client = ui->client;
    return !client->scene.maze && client->club.arena.phase == ARENA_OVER &&
           ui->now < client->club.arena_ends_at + PODIUM_TIME;
}

static enum list_kind list_for(const struct ui *ui)
{
    return client_arena_is_on(ui->client) || shows_podium(ui) ? LIST_ARENA : LIST_TONIGHT;
}

/* In ASCII a dot is a #, and a word of those is hard to read unless they are filled in. */
static enum style big_style(const struct frame *frame, enum style style)
{
    return frame->ascii ? STYLE_FIELD : style;
}

/* ---- The panel ---- */

static void write_big_clock(struct page *page, const char *clock)
{
    struct canvas *canvas = page->frame->canvas;
    const int spare = page->height - ROWS_BESIDE_TABLE - LEAST_TABLE_ROWS;
    const int width = big_text_width(clock, BIG_HUGE);
    const enum style style = big_style(page->frame, STYLE_WAY_OUT);

    if (width <= canvas->width && big_text_pitch(BIG_HUGE) <= spare) {
        big_text_draw(canvas, (struct point){(canvas->width - width) / 2, page->y}, clock, BIG_HUGE,
                      style);
        page->y += big_text_pitch(BIG_HUGE);
    } else if (PAGE_BIG_TEXT_ROWS <= spare) {
        page_big_text(page, style, clock);
    }
}

/* The page began in row "top". */
static void write_standings(struct page *page, int top)
{
    const struct client_club *club = &page->ui->client->club;

    flow_words(&page->line, STYLE_STRONG, "%s", score_table_title(list_for(page->ui)));
    if (club->arena.phase == ARENA_RUNNING) {
        const int left = frame_seconds_until(page->frame, club->arena_ends_at);
        const struct label clock = label_printf("%d:%02d", left / 60, left % 60);
        write_big_clock(page, clock.text);
        flow_words(&page->line, STYLE_WAY_OUT, "%s left", clock.text);
    } else if (club->arena.phase == ARENA_FINISHING) {
        flow_words(&page->line, STYLE_WAY_OUT, "last races");
    }
    const int rows = page->height - ROWS_BESIDE_TABLE - (page->y - top);
    page_end_line(page);
    page_gap(page);
    score_table_write(page, list_for(page->ui), 0, rows);
}

static void write_panel(struct page *page)
{
    const struct client *client = page->ui->client;
    const int top = page->y;

    if (client->connection.state != CONNECTION_UP && !client->scene.maze) {
        page_title(page);
        status_write_place(page);
    } else if (shows_podium(page->ui)) {
        score_table_write_podium(page);
        page->frame->deadline =
            earlier(page->frame->deadline, client->club.arena_ends_at + PODIUM_TIME);
    } else {
        if (!client->scene.maze && !client_arena_is_on(client))
            page_title(page);
        write_standings(page, top);
    }
}

/* ---- The leaders ---- */

struct leaders {
    struct {
        struct label name;
        char figure[sizeof "4294967295"]; /* points in an arena, and otherwise wins */
    } rows[PODIUM_PLACES];
    int count;
};

static void add_leader(struct leaders *leaders, const struct name *name, uint32_t figure)
{
    leaders->rows[leaders->count].name = name_label(name);
    text_format(leaders->rows[leaders->count++].figure, sizeof leaders->rows[0].figure, "%" PRIu32,
                figure);
}

static struct leaders find_leaders(const struct ui *ui)
{
    const struct client_club *club = &ui->client->club;
    const enum list_kind list = list_for(ui);
    struct leaders leaders = {0};

    for (uint32_t i = 0; i < PODIUM_PLACES; i++) {
        const struct podium_place *place = &club->arena.podium[i];
        const struct score_row *row = &club->page.scores[i];
        if (shows_podium(ui) && place->name.text[0])
            add_leader(&leaders, &place->name, place->points);
        else if (!shows_podium(ui) && club->page.range.list == list && i < club->page.range.count)
            add_leader(&leaders, &row->name, list == LIST_ARENA ? row->points : row->wins);
    }
    return leaders;
}

/* The columns that the figures take, with the gap before them. */
static int figures_width(const struct leaders *leaders, enum big_size size)
{
    int width = 0;
    for (int i = 0; i < leaders->count; i++)
        width = larger(width, big_text_width(leaders->rows[i].figure, size));
    return width > 0 ? width + big_text_width("  ", size) : 0;
}

/* The panel has the figures too, so they give way if that lets a name be big. */
static void fit_figures(struct leaders *leaders, int columns)
{
    bool crowded = false;

    for (int i = 0; i < leaders->count; i++) {
        const int spare = columns - big_text_width(leaders->rows[i].name.text, BIG_NARROW);
        crowded = crowded || (spare >= 0 && spare < figures_width(leaders, BIG_NARROW));
    }
    for (int i = 0; i < leaders->count && crowded; i++)
        leaders->rows[i].figure[0] = '\0';
}

/* Of the widest name that can be big at all in so many columns. The others are ordinary text. */
static int names_width(const struct leaders *leaders, enum big_size size, int columns)
{
    int width = 0;
    for (int i = 0; i < leaders->count; i++)
        if (big_text_width(leaders->rows[i].name.text, BIG_NARROW) +
                figures_width(leaders, BIG_NARROW) <=
            columns)
            width = larger(width, big_text_width(leaders->rows[i].name.text, size));
    return larger(width, NAME_MAX_CHARS);
}

/* The largest in which all fit, or else the smallest. */
static enum big_size leaders_size(const struct leaders *leaders, const struct canvas *canvas)
{
    const int columns = canvas->width - 2 * MARGIN;
    enum big_size best = big_size_suits(BIG_SMALL, canvas) ? BIG_SMALL : BIG_NARROW;

    for (enum big_size size = best; size < BIG_SIZES; size++)
        if (big_size_suits(size, canvas) && big_text_rows(size, leaders->count) <= canvas->height &&
            names_width(leaders, size, columns) + figures_width(leaders, size) <= columns)
            best = size;
    return best;
}

static void draw_leaders(const struct leaders *leaders, struct frame *frame)
{
    struct canvas *canvas = frame->canvas;
    const enum big_size size = leaders_size(leaders, canvas);
    const int names = names_width(leaders, size, canvas->width - 2 * MARGIN);
    const int width = names + figures_width(leaders, size);
    const int count = smaller(leaders->count, (canvas->height + 1) / big_text_pitch(size));
    struct point at = {(canvas->width - width) / 2,
                       (canvas->height - big_text_rows(size, count)) / 2};
    struct flow line;

    for (int i = 0; i < count; i++, at.y += big_text_pitch(size)) {
        const char *name = leaders->rows[i].name.text;
        const char *figure = leaders->rows[i].figure;
        const enum style style = big_style(frame, i == 0 ? STYLE_GOLD : STYLE_PLAIN);
        if (big_text_width(name, size) > 0 && big_text_width(name, size) <= names) {
            big_text_draw(canvas, at, name, size, style);
        } else {
            flow_start(&line, names, frame->ascii);
            flow_text(&line, i == 0 ? STYLE_GOLD : STYLE_STRONG, "%s", name);
            flow_draw_from(&line, canvas, at.x, at.y + big_text_rows(size, 1) / 2, 1);
        }
        big_text_draw(canvas, (struct point){at.x + width - big_text_width(figure, size), at.y},
                      figure, size, style);
    }
}

/* ---- The invitation ---- */

/* The second invitation, if there is one, is for other machines. */
static const char *invitation_of(const struct ui *ui)
{
    return ui->options.invitations[ui->options.invitations[1].heading ? 1 : 0].command;
}

/* Big letters may not fit, and cannot show every character, so this line is always there. */
static void write_how_to_join(const struct ui *ui, struct flow *line)
{
    flow_words(line, STYLE_PLAIN, "To join:");
    flow_words(line, STYLE_STRONG, "%s", invitation_of(ui));
}

/* At the foot of the canvas, as large as goes in so many rows. Returns the rows that are left. */
static int draw_big_invitation(const struct ui *ui, const struct frame *frame, int allowed)
{
    /* Beside a race, blue would be one racer's. */
    const enum style style = ui->client->scene.maze ? STYLE_PLAIN : STYLE_YOUR_TRAIL;
    const struct canvas *canvas = frame->canvas;
    struct canvas foot = canvas_part(canvas, (struct area){MARGIN, canvas->height - allowed,
                                                           canvas->width - 2 * MARGIN, allowed});

    return canvas->height - big_text_fill_foot(&foot, invitation_of(ui), big_style(frame, style));
}

/* ---- The whole ---- */

/* The invitation is big only in rows that the board does not need. A result needs them all. */
static int rows_spared_by(const struct scene *scene, struct point space)
{
    space.y -= ROWS_BESIDE_BOARD;
    if (scene->stage == STAGE_OVER)
        return 0;
    return larger(space.y - board_size(scene->maze->size, board_scale(scene->maze->size, space)).y,
                  0);
}

static void draw_race(const struct ui *ui, struct frame *frame, int panel)
{
    const struct scene *scene = &ui->client->scene;
    struct canvas *whole = frame->canvas;
    const int seconds = race_layout_seconds(frame, scene);
    const int width = whole->width - panel;
    const int spare = rows_spared_by(scene, (struct point){width, whole->height});
    const int height =
        draw_big_invitation(ui, frame, smaller(spare, whole->height / INVITATION_SHARE));
    struct canvas part = canvas_part(whole, (struct area){0, 0, width, height});
    struct flow footer;

    frame->canvas = &part;
    frame_start_line(frame, &footer);
    write_how_to_join(ui, &footer);
    race_layout_draw(frame,
                     &(struct race_picture){scene, ui->options.layout, seconds, .footer = &footer});
    part = canvas_part(whole, (struct area){width, 0, panel, height});
    if (panel > 0)
        view_draw_page(ui, frame);
    frame->canvas = whole;
}

static void draw_between_races(const struct ui *ui, struct frame *frame, int panel)
{
    struct canvas *whole = frame->canvas;
    struct leaders leaders = find_leaders(ui);
    const bool is_alone = leaders.count == 0 && !client_arena_is_on(ui->client);
    const int width = leaders.count > 0 && panel > 0 ? whole->width - panel : 0;
    int height = draw_big_invitation(ui, frame, whole->height / (is_alone ? 2 : INVITATION_SHARE));
    struct flow line;

    frame_start_line(frame, &line);
    write_how_to_join(ui, &line);
    height = larger(height - flow_rows(&line, 1) - (height < whole->height), 0);
    flow_draw(&line, whole, height, 1);

    struct canvas part = canvas_part(whole, (struct area){0, MARGIN, width, height - 2 * MARGIN});
    frame->canvas = &part;
    fit_figures(&leaders, width - 2 * MARGIN);
    if (width > 0)
        draw_leaders(&leaders, frame);
    part = canvas_part(whole, (struct area){width, 0, whole->width - width, height});
    view_draw_page(ui, frame);
    frame->canvas = whole;
}

static void draw(const struct ui *ui, struct frame *frame)
{
    const int width = frame->canvas->width;
    const int panel = width >= LEAST_WIDTH_FOR_PANEL ? PANEL_WIDTH : 0;
    const bool has_huge_clock =
        width >= LEAST_WIDTH_FOR_DOUBLE_PANEL && ui->client->club.arena.phase == ARENA_RUNNING;

    if (ui->client->scene.maze)
        draw_race(ui, frame, panel);
    else if (ui->client->connection.state != CONNECTION_UP)
        view_draw_page(ui, frame);
    else
        draw_between_races(ui, frame, has_huge_clock ? 2 * (panel + MARGIN) : panel);
}

static void update(struct ui *ui)
{
    /* An earlier arena's table would pass for this one's. */
    const bool is_old = list_for(ui) == LIST_ARENA && ui->client->club.arena.old_table;
    ui->list = (struct list_page){.list = is_old ? LIST_NONE : list_for(ui)};
}

static const struct action *const ACTIONS[] = {&ACTION_LAYOUT, &ACTION_QUIT, NULL};

const struct view PROJECTOR_VIEW = {
    .write = write_panel, .draw = draw, .actions = ACTIONS, .update = update};
