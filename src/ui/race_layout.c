/* A race or its result: a header, one board or two, a verdict if there is one, and a footer. */
#include <inttypes.h>

#include "view.h"

enum {
    BOARD_GAP = 2,
    ROWS_BELOW = 2, /* kept free where possible, so that the board stays put when the race ends */
    MOST_BAR_ROWS = 3,
    SCROLLING_BARS_SHARE = 5,
    LABEL_INDENT = 2,
};

static void compose_header(struct flow *header, const struct scene *scene, int seconds)
{
    bar_racers(header, scene);
    flow_item(header, PRIORITY_USEFUL, 2 * FLOW_GAP);
    flow_text(header, STYLE_STRONG, "%d:%02d", seconds / 60, seconds % 60);
    flow_item(header, PRIORITY_HANDY, 2 * FLOW_GAP);
    flow_text(header, STYLE_FAINT, "seed %" PRIu32, scene->seed);
}

/* Set into the top wall, which hides nothing and costs no row. */
static void label_board(struct screen *screen, const struct board *board)
{
    const struct scene *scene = board->scene;
    const enum style style = (enum style)board_marker(scene, board->focus).style;
    char label[LABEL_SIZE];
    struct flow flow;

    outcome_label(&scene->match, board->focus, label);
    if (scene->match.seat != SEAT_NONE)
        text_format(label, sizeof label, board->focus == scene->match.seat ? "you" : "rival");
    bar_start(&flow, screen);
    flow_text(&flow, style, " %s ", label);
    if (board->area.height > 2 && flow.length + 2 * LABEL_INDENT <= board->area.width)
        for (int i = 0; i < flow.length; i++)
            canvas_put(screen->canvas, board->area.x + (board->area.width - flow.length) / 2 + i,
                       board->area.y, flow.tiles[i]);
}

static void draw_boards(struct screen *screen, struct board board, int boards)
{
    const enum seat own = board_own_seat(board.scene);
    const bool has_rival = !name_is_empty_seat(&board.scene->match.names[SEAT_1]);
    const int gap = smaller(4 * BOARD_GAP, screen->canvas->width - boards * board.area.width);

    board.area.x = (screen->canvas->width - boards * board.area.width - (boards - 1) * gap) / 2;
    board.rival_trail = boards == 1 && has_rival && board.scene->stage == STAGE_OVER;
    for (int i = 0; i < boards; i++, board.area.x += board.area.width + gap) {
        board.focus = i == 0 ? own : other_seat(own);
        board.camera = &screen->cameras[i];
        board.markers[board.focus] = true;
        board.markers[other_seat(board.focus)] = boards == 1 && has_rival;
        board_draw(&board, screen->canvas);
        if (boards > 1)
            label_board(screen, &board);
    }
}

struct bars {
    struct flow header, verdict;
    const struct flow *footer;
};

static int least_rows(const struct bars *bars)
{
    return flow_rows(&bars->header, 1) + flow_rows(&bars->verdict, 1) + flow_rows(bars->footer, 1);
}

/* The roomy scale is worth bare bars. The narrow one is not worth losing the clock or the steps. */
static enum scale choose_scale(const struct bars *bars, struct maze_size size, struct point space)
{
    const int full_rows = flow_rows(&bars->header, MOST_BAR_ROWS) +
                          flow_rows(&bars->verdict, MOST_BAR_ROWS) + flow_rows(bars->footer, 1);
    const enum scale scale = board_scale(size, space.x, space.y - least_rows(bars));
    return scale == SCALE_ROOMY ? scale : board_scale(size, space.x, space.y - full_rows);
}

/* Takes the rows that a bar could use from those that are spare. Returns how many it may have. */
static int widen(const struct flow *bar, int *spare)
{
    const int least = flow_rows(bar, 1);
    const int allowed = larger(least, smaller(MOST_BAR_ROWS, least + *spare));
    *spare -= flow_rows(bar, allowed) - least;
    return allowed;
}

void view_race(struct screen *screen, const struct scene *scene, int seconds,
               const struct flow *footer)
{
    struct canvas *canvas = screen->canvas;
    const bool split = screen->options.view == VIEW_SPLIT && canvas->width > 2 * BOARD_GAP &&
                       !name_is_empty_seat(&scene->match.names[SEAT_1]);
    const int boards = split ? 2 : 1;
    const struct point space = {(canvas->width - (boards - 1) * BOARD_GAP) / boards,
                                canvas->height};
    struct bars bars;

    bars.footer = footer;
    bar_start(&bars.header, screen);
    compose_header(&bars.header, scene, seconds);
    bar_start(&bars.verdict, screen);
    if (scene->stage == STAGE_OVER)
        bar_verdict(&bars.verdict, scene);

    const enum scale scale = choose_scale(&bars, scene->maze->size, space);
    const struct point whole = board_size(scene->maze->size, scale);
    const int room = space.y - least_rows(&bars);

    /* A board that scrolls anyway can give the bars a share of its rows. */
    const int plenty = larger(whole.y > room ? room / SCROLLING_BARS_SHARE : room - whole.y, 0);
    int spare = plenty;
    const int verdict_rows = widen(&bars.verdict, &spare);
    const int header_rows = widen(&bars.header, &spare);
    const int footer_rows = widen(footer, &spare);
    const int height = larger(smaller(room - (plenty - spare), whole.y), 0);

    const int used = flow_rows(&bars.header, header_rows) + height;
    int y = larger(smaller((space.y - used - ROWS_BELOW) / 2, spare), 0);
    y += flow_draw(&bars.header, canvas, y, header_rows);
    draw_boards(screen,
                (struct board){.scene = scene,
                               .scale = scale,
                               .area = {0, y, smaller(space.x, whole.x), height}},
                boards);
    y += height;
    y += flow_draw(&bars.verdict, canvas, y, verdict_rows);
    flow_draw(footer, canvas, y, footer_rows);
}
