#include "race_layout.h"

#include <inttypes.h>

#include "board.h"
#include "race_lines.h"

enum {
    BOARD_GAP = 2,
    ROWS_BELOW = 2, /* kept free where possible, so that the board stays put when the race ends */
    MOST_LINE_ROWS = 3,
    SCROLLING_TEXT_SHARE = 5,
    LABEL_INDENT = 2,
};

static void compose_header(struct flow *header, const struct scene *scene, int seconds)
{
    race_lines_racers(header, scene);
    flow_item(header, PRIORITY_USEFUL, 2 * FLOW_GAP);
    flow_text(header, STYLE_STRONG, "%d:%02d", seconds / 60, seconds % 60);
    flow_item(header, PRIORITY_HANDY, 2 * FLOW_GAP);
    flow_text(header, STYLE_FAINT, "seed %" PRIu32, scene->seed);
}

/* Set into the top wall, which hides nothing and costs no row. */
static void label_board(struct frame *frame, const struct board *board)
{
    const struct scene *scene = board->scene;
    const enum style style = (enum style)board_marker(scene, board->focus).style;
    char label[LABEL_SIZE];
    struct flow flow;

    outcome_label(&scene->match, board->focus, label);
    if (scene->match.seat != SEAT_NONE)
        text_format(label, sizeof label, board->focus == scene->match.seat ? "you" : "rival");
    frame_start_line(frame, &flow);
    flow_text(&flow, style, " %s ", label);
    if (board->area.height > 2 && flow.length + 2 * LABEL_INDENT <= board->area.width)
        for (int i = 0; i < flow.length; i++)
            canvas_put(frame->canvas, board->area.x + (board->area.width - flow.length) / 2 + i,
                       board->area.y, flow.tiles[i]);
}

static void draw_boards(struct frame *frame, struct board board, int boards)
{
    const enum seat own = board_own_seat(board.scene);
    const bool has_rival = !name_is_empty_seat(&board.scene->match.names[SEAT_1]);
    const int gap = smaller(4 * BOARD_GAP, frame->canvas->width - boards * board.area.width);

    board.area.x = (frame->canvas->width - boards * board.area.width - (boards - 1) * gap) / 2;
    board.rival_trail = boards == 1 && has_rival && board.scene->stage == STAGE_OVER;
    for (int i = 0; i < boards; i++, board.area.x += board.area.width + gap) {
        board.focus = i == 0 ? own : other_seat(own);
        board.camera = &frame->cameras[i];
        board.markers[board.focus] = true;
        board.markers[other_seat(board.focus)] = boards == 1 && has_rival;
        board_draw(&board, frame->canvas);
        if (boards > 1)
            label_board(frame, &board);
    }
}

struct text_lines {
    struct flow header, verdict;
    const struct flow *footer;
};

static int least_rows(const struct text_lines *lines)
{
    return flow_rows(&lines->header, 1) + flow_rows(&lines->verdict, 1) +
           flow_rows(lines->footer, 1);
}

/* The roomy scale is worth bare lines. The narrow one is not worth losing the clock or the steps.
 */
static enum scale choose_scale(const struct text_lines *lines, struct maze_size size,
                               struct point space)
{
    const int full_rows = flow_rows(&lines->header, MOST_LINE_ROWS) +
                          flow_rows(&lines->verdict, MOST_LINE_ROWS) + flow_rows(lines->footer, 1);
    const enum scale scale = board_scale(size, space.x, space.y - least_rows(lines));
    return scale == SCALE_ROOMY ? scale : board_scale(size, space.x, space.y - full_rows);
}

/* Takes the rows that a line could use from those that are spare. Returns how many it may have. */
static int widen(const struct flow *line, int *spare)
{
    const int least = flow_rows(line, 1);
    const int allowed = larger(least, smaller(MOST_LINE_ROWS, least + *spare));
    *spare -= flow_rows(line, allowed) - least;
    return allowed;
}

void race_layout_draw(struct frame *frame, enum board_layout layout, const struct scene *scene,
                      int seconds, const struct flow *footer)
{
    struct canvas *canvas = frame->canvas;
    const bool split = layout == VIEW_SPLIT && canvas->width > 2 * BOARD_GAP &&
                       !name_is_empty_seat(&scene->match.names[SEAT_1]);
    const int boards = split ? 2 : 1;
    const struct point space = {(canvas->width - (boards - 1) * BOARD_GAP) / boards,
                                canvas->height};
    struct text_lines lines;

    lines.footer = footer;
    frame_start_line(frame, &lines.header);
    compose_header(&lines.header, scene, seconds);
    frame_start_line(frame, &lines.verdict);
    if (scene->stage == STAGE_OVER)
        race_lines_verdict(&lines.verdict, scene);

    const enum scale scale = choose_scale(&lines, scene->maze->size, space);
    const struct point whole = board_size(scene->maze->size, scale);
    const int room = space.y - least_rows(&lines);

    /* A board that scrolls anyway can give the lines a share of its rows. */
    const int plenty = larger(whole.y > room ? room / SCROLLING_TEXT_SHARE : room - whole.y, 0);
    int spare = plenty;
    const int verdict_rows = widen(&lines.verdict, &spare);
    const int header_rows = widen(&lines.header, &spare);
    const int footer_rows = widen(footer, &spare);
    const int height = larger(smaller(room - (plenty - spare), whole.y), 0);

    const int used = flow_rows(&lines.header, header_rows) + height;
    int y = larger(smaller((space.y - used - ROWS_BELOW) / 2, spare), 0);
    y += flow_draw(&lines.header, canvas, y, header_rows);
    draw_boards(frame,
                (struct board){.scene = scene,
                               .scale = scale,
                               .area = {0, y, smaller(space.x, whole.x), height}},
                boards);
    y += height;
    y += flow_draw(&lines.verdict, canvas, y, verdict_rows);
    flow_draw(footer, canvas, y, footer_rows);
}
