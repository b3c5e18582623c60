#include "race_layout.h"

#include <limits.h>

#include "banner.h"
#include "board.h"
#include "race_lines.h"

enum {
    LEAST_GAP = 2, /* columns between two boards, or a board and the banner */
    MOST_GAP = 8,
    MOST_LINE_ROWS = 3,
    ROWS_BELOW = 2, /* kept free where possible, so that a longer footer does not move the board */
    ROWS_FOR_SPACING = 6,      /* with so many free, blank rows set the board apart */
    SCROLLING_LINES_SHARE = 5, /* text may take a fifth of a scrolling board's rows */
    LEAST_CAPTIONS_WIDTH = 60,
};

enum banner_place { BANNER_NONE, BANNER_ABOVE, BANNER_BESIDE, BANNER_BELOW };

struct layout {
    struct frame *frame;
    const struct scene *scene;
    int boards;
    bool captions; /* a row of labels or bars under the boards */
    enum banner_place banner_place;
    struct scale scale;
    struct banner banner;
};

/* A line of text, and the rows that it is allowed. */
struct line {
    const struct flow *flow;
    int rows;
};

enum { HEADER, LEGEND, SENTENCES, DAILY, FOOTER, LINES };

int race_layout_seconds(struct frame *frame, const struct scene *scene)
{
    return scene->stage == STAGE_OVER ? (int)(scene->result.ms / SECOND)
                                      : frame_seconds_since(frame, scene->began);
}

static bool shows_progress(const struct scene *scene)
{
    return scene->stage == STAGE_RUNNING && !scene_is_racing(scene);
}

/* What each board may take of a space, once the banner has its share. */
static struct point board_space(const struct layout *layout, struct point space,
                                enum banner_place banner)
{
    if (banner == BANNER_BESIDE)
        space.x -= BANNER_BESIDE_COLUMNS + LEAST_GAP;
    else if (banner == BANNER_ABOVE)
        space.y -= BANNER_ABOVE_ROWS + 1; /* and the legend, below the board */
    else if (banner == BANNER_BELOW)
        space.y--;
    return (struct point){(space.x - (layout->boards - 1) * LEAST_GAP) / layout->boards, space.y};
}

/* The tiles for each cell with the banner there, or 0 if the route would not be all in view. */
static int cell_area(const struct layout *layout, struct point space, enum banner_place banner)
{
    const struct maze_size size = layout->scene->maze->size;
    const struct scale scale = board_scale(size, board_space(layout, space, banner));

    return board_fits(size, scale, board_space(layout, space, banner)) ? scale.columns * scale.rows
                                                                       : 0;
}

/* Big letters go wherever they leave the larger board. */
static enum banner_place place_banner(const struct layout *layout, struct point space)
{
    const int above = space.x >= BANNER_ABOVE_COLUMNS ? cell_area(layout, space, BANNER_ABOVE) : 0;
    const int beside = space.y >= BANNER_BESIDE_ROWS ? cell_area(layout, space, BANNER_BESIDE) : 0;

    if (above == 0 && beside == 0)
        return BANNER_BELOW;
    return above >= beside ? BANNER_ABOVE : BANNER_BESIDE;
}

static void draw_caption(const struct layout *layout, struct area area, enum seat seat)
{
    struct canvas part = canvas_part(layout->frame->canvas, area);
    struct flow line;

    flow_start(&line, part.width, layout->frame->ascii);
    if (shows_progress(layout->scene))
        race_lines_progress(&line, layout->scene, seat);
    else
        race_lines_label(&line, layout->scene, seat);
    flow_draw(&line, &part, 0, 1);
}

static void draw_board(const struct layout *layout, const struct board *board, struct area area)
{
    board_draw(board, canvas_part(layout->frame->canvas, area));
    board_remember(layout->frame->boards, board, area);
}

static void draw_split(const struct layout *layout, struct area area, int gap)
{
    const enum seat own = scene_own_seat(layout->scene);

    for (int i = 0; i < SEATS; i++, area.x += area.width + gap) {
        struct board board = {layout->scene, layout->scale, &layout->frame->boards->cameras[i],
                              .focus = i == 0 ? own : other_seat(own)};
        board.markers[board.focus] = board.trails[board.focus] = true;
        draw_board(layout, &board, area);
        if (layout->captions)
            draw_caption(layout, (struct area){area.x, area.y + area.height, area.width, 1},
                         board.focus);
    }
}

static void draw_shared(const struct layout *layout, struct area area)
{
    const struct scene *scene = layout->scene;
    const struct canvas *canvas = layout->frame->canvas;
    const enum seat own = scene_own_seat(scene);
    const int racers = scene_has_rival(scene) ? SEATS : 1;
    const int width = smaller(larger(area.width, LEAST_CAPTIONS_WIDTH), canvas->width) / racers;
    struct board board = {scene, layout->scale, layout->frame->boards->cameras, .focus = own};

    board.markers[own] = board.trails[own] = true;
    board.markers[other_seat(own)] = scene_has_rival(scene);
    board.trails[other_seat(own)] = scene_has_rival(scene) && !scene_is_racing(scene);
    draw_board(layout, &board, area);
    for (int i = 0; i < racers && layout->captions; i++)
        draw_caption(layout,
                     (struct area){(canvas->width - racers * width) / 2 + i * width,
                                   area.y + area.height, width, 1},
                     i == 0 ? own : other_seat(own));
}

static void write_legend(const struct layout *layout, struct flow *line)
{
    race_lines_legend(line, layout->scene,
                      board_has_blocks(layout->scene, layout->scale, layout->frame->canvas));
}

/* The banner, with the legend as its last row. */
static void draw_beside(const struct layout *layout, struct area area)
{
    struct canvas part = canvas_part(layout->frame->canvas, area);
    struct flow legend;

    flow_start(&legend, part.width, layout->frame->ascii);
    write_legend(layout, &legend);
    flow_draw(&legend, &part, --area.height, 1);
    banner_draw_beside(&layout->banner, canvas_part(layout->frame->canvas, area),
                       layout->frame->ascii);
}

/* The boards with their captions, and any banner beside them, in so many rows. */
static void draw_middle(const struct layout *layout, int y, int rows, struct point board)
{
    const struct canvas *canvas = layout->frame->canvas;
    const bool beside = layout->banner_place == BANNER_BESIDE;
    const int gaps = layout->boards - 1 + beside;
    const int used = layout->boards * board.x + (beside ? BANNER_BESIDE_COLUMNS : 0);
    const int gap = gaps > 0 ? smaller((canvas->width - used) / (gaps + 1), MOST_GAP) : 0;
    const int width = used + gaps * larger(gap, LEAST_GAP);
    const struct area area = {(canvas->width - width) / 2,
                              y + (rows - board.y - layout->captions) / 2, board.x, board.y};

    if (layout->boards > 1)
        draw_split(layout, area, larger(gap, LEAST_GAP));
    else
        draw_shared(layout, area);
    if (beside)
        draw_beside(layout, (struct area){area.x + width - BANNER_BESIDE_COLUMNS, y,
                                          BANNER_BESIDE_COLUMNS, rows});
}

/* Gives each line in turn the spare rows that it can use. Returns those that are left. */
static int widen_lines(struct line lines[LINES], int spare)
{
    /* From that width on, a line keeps to one row and drops its minor items. */
    static const struct {
        size_t line;
        int below_width;
    } ORDER[] = {{SENTENCES, INT_MAX}, {HEADER, 72}, {FOOTER, INT_MAX}};

    for (size_t i = 0; i < COUNT_OF(ORDER) && spare > 0; i++) {
        struct line *line = &lines[ORDER[i].line];
        if (line->flow->width >= ORDER[i].below_width)
            continue;
        const int rows = flow_rows(line->flow, smaller(MOST_LINE_ROWS, line->rows + spare));
        spare -= rows - line->rows;
        line->rows = rows;
    }
    return spare;
}

static int draw_line(const struct layout *layout, const struct line *line, int y)
{
    return flow_draw(line->flow, layout->frame->canvas, y, line->rows);
}

static int banner_rows_above(const struct layout *layout)
{
    return layout->banner_place == BANNER_ABOVE ? BANNER_ABOVE_ROWS : 0;
}

static int rows_for_middle(const struct layout *layout, const struct line lines[LINES])
{
    int rows = layout->frame->canvas->height - banner_rows_above(layout);

    for (size_t i = 0; i < LINES; i++)
        rows -= lines[i].rows;
    return rows;
}

/* Lines that need more rows than were set aside take them from the board, which then scrolls. */
static void draw_rows(const struct layout *layout, struct line lines[LINES], int board_width)
{
    struct canvas *canvas = layout->frame->canvas;
    const struct point whole = board_size(layout->scene->maze->size, layout->scale);
    const int above = banner_rows_above(layout);
    const int wanted = larger(whole.y + layout->captions,
                              layout->banner_place == BANNER_BESIDE ? BANNER_BESIDE_ROWS + 2 : 0);
    const int free_rows = rows_for_middle(layout, lines);
    const bool scrolls = wanted > free_rows + MOST_LINE_ROWS;
    const int rows_for_text =
        larger(scrolls ? free_rows / SCROLLING_LINES_SHARE : free_rows - wanted, 0);
    const int rows_left = widen_lines(lines, rows_for_text);
    const int middle = larger(smaller(free_rows - (rows_for_text - rows_left), wanted), 0);
    const int rows_outside_board = canvas->height - lines[HEADER].rows - above - middle;
    const int spacing = rows_outside_board >= ROWS_FOR_SPACING && rows_left >= 2;
    int y = larger(
        smaller((rows_outside_board - ROWS_BELOW) / 2 - spacing, rows_left - 2 * spacing), 0);

    y += draw_line(layout, &lines[HEADER], y) + spacing;
    if (above)
        banner_draw_above(&layout->banner,
                          canvas_part(canvas, (struct area){0, y, canvas->width, above}),
                          layout->frame->ascii);
    if (middle > 0)
        draw_middle(layout, y + above, middle,
                    (struct point){smaller(board_width, whole.x),
                                   smaller(middle - layout->captions, whole.y)});
    y += above + middle;
    y += draw_line(layout, &lines[LEGEND], y) + spacing;
    for (size_t i = SENTENCES; i < LINES; i++)
        y += draw_line(layout, &lines[i], y);
}

void race_layout_draw(struct frame *frame, const struct race_picture *picture)
{
    const struct scene *scene = picture->scene;
    const bool split = picture->layout == LAYOUT_SPLIT && frame->canvas->width > 2 * LEAST_GAP &&
                       scene_has_rival(scene);
    struct layout layout;
    struct flow header;
    struct flow legend;
    struct flow sentences;
    struct flow daily;

    layout.frame = frame;
    layout.scene = scene;
    layout.boards = split ? SEATS : 1;
    layout.captions = split || shows_progress(scene);
    layout.banner_place = BANNER_NONE;
    frame_start_line(frame, &header);
    frame_start_line(frame, &legend);
    frame_start_line(frame, &sentences);
    frame_start_line(frame, &daily);
    race_lines_header(&header, scene, picture->seconds);

    /* The footer counts as one row here, so that a long notice does not change the scale. */
    const struct point space = {
        frame->canvas->width, frame->canvas->height - flow_rows(&header, 1) - layout.captions - 1};
    if (scene->stage == STAGE_OVER) {
        banner_make(&layout.banner, frame, scene, picture->note ? picture->note : "");
        layout.banner_place = place_banner(&layout, space);
        flow_words(&daily, STYLE_PLAIN, "%s", scene->remarks.daily);
    }
    const struct point for_board = board_space(&layout, space, layout.banner_place);
    layout.scale = board_scale(scene->maze->size, for_board);
    if (layout.banner_place == BANNER_ABOVE)
        write_legend(&layout, &legend);
    if (layout.banner_place == BANNER_BELOW) { /* rows are scarce, so the legend shares one */
        write_legend(&layout, &header);
        banner_write_sentences(&layout.banner, &sentences, 1);
    }

    struct line lines[LINES] = {[HEADER].flow = &header,
                                [LEGEND].flow = &legend,
                                [SENTENCES].flow = &sentences,
                                [DAILY].flow = &daily,
                                [FOOTER].flow = picture->footer};
    for (size_t i = 0; i < LINES; i++)
        lines[i].rows = flow_rows(lines[i].flow, 1);
    /* A row of status costs the captions their row, and not the board. */
    if (rows_for_middle(&layout, lines) == board_size(scene->maze->size, layout.scale).y)
        layout.captions = false;
    draw_rows(&layout, lines, for_board.x);
}
