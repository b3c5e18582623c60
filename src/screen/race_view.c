/* A race or its result: a header, one board or two, a verdict if there is one, and a footer. */
#include <inttypes.h>

#include "view.h"

enum {
    BOARD_GAP = 2,
    ROWS_BELOW = 2, /* kept free where possible, so that the board stays put when the race ends */
    MOST_BAR_ROWS = 3,
    LABEL_INDENT = 2,
};

static void compose_header(struct strip *header, const struct scene *scene, int seconds)
{
    bar_racers(header, scene);
    strip_item(header, RANK_USEFUL, 2 * STRIP_GAP);
    strip_text(header, STYLE_STRONG, "%d:%02d", seconds / 60, seconds % 60);
    strip_item(header, RANK_HANDY, 2 * STRIP_GAP);
    strip_text(header, STYLE_FAINT, "seed %" PRIu32, scene->seed);
}

/* Set into the top wall, which hides nothing and costs no row. */
static void label_board(struct screen *screen, const struct board *board)
{
    const struct scene *scene = board->scene;
    const enum style style = (enum style)board_marker(scene, board->hero).style;
    char label[LABEL_SIZE];
    struct strip strip;

    outcome_label(&scene->match, board->hero, label);
    if (scene->match.seat != SEAT_NONE)
        text_format(label, sizeof label, board->hero == scene->match.seat ? "you" : "rival");
    bar_start(&strip, screen);
    strip_text(&strip, style, " %s ", label);
    if (board->area.height > 2 && strip.length + 2 * LABEL_INDENT <= board->area.width)
        for (int i = 0; i < strip.length; i++)
            canvas_put(&screen->canvas, board->area.x + (board->area.width - strip.length) / 2 + i,
                       board->area.y, strip.cells[i]);
}

static void draw_boards(struct screen *screen, struct board board, int boards)
{
    const enum seat own = board_own_seat(board.scene);
    const bool has_rival = !name_is_empty_seat(&board.scene->match.names[SEAT_1]);
    const int gap =
        (int)earlier(4 * (millis)BOARD_GAP, screen->canvas.width - boards * board.area.width);

    board.area.x = (screen->canvas.width - boards * board.area.width - (boards - 1) * gap) / 2;
    board.rival_trail = boards == 1 && has_rival && board.scene->stage == STAGE_OVER;
    for (int i = 0; i < boards; i++, board.area.x += board.area.width + gap) {
        board.hero = i == 0 ? own : other_seat(own);
        board.camera = &screen->cameras[i];
        board.markers[board.hero] = true;
        board.markers[other_seat(board.hero)] = boards == 1 && has_rival;
        board_draw(&board, &screen->canvas);
        if (boards > 1)
            label_board(screen, &board);
    }
}

/* Takes the rows that a bar could use from those that are spare. Returns how many it may have. */
static int widen(const struct strip *bar, int *spare)
{
    const int least = strip_rows(bar, 1);
    const int allowed = (int)later(least, earlier(MOST_BAR_ROWS, least + *spare));
    *spare -= strip_rows(bar, allowed) - least;
    return allowed;
}

void view_race(struct screen *screen, const struct scene *scene, int seconds,
               const struct strip *footer)
{
    struct canvas *canvas = &screen->canvas;
    const bool split = screen->options.view == VIEW_SPLIT && canvas->width > 2 * BOARD_GAP &&
                       !name_is_empty_seat(&scene->match.names[SEAT_1]);
    const int boards = split ? 2 : 1;
    struct strip header;
    struct strip verdict;

    bar_start(&header, screen);
    compose_header(&header, scene, seconds);
    bar_start(&verdict, screen);
    if (scene->stage == STAGE_OVER)
        bar_verdict(&verdict, scene);

    /* The board chooses its scale with the bars at their barest; they get what it leaves. */
    const int below = strip_rows(&verdict, 1) + strip_rows(footer, 1);
    const int width = (canvas->width - (boards - 1) * BOARD_GAP) / boards;
    int height = canvas->height - strip_rows(&header, 1) - below;
    struct board board = {.scene = scene, .scale = board_scale(scene->maze->size, width, height)};
    const struct point whole = board_size(scene->maze->size, board.scale);

    /* A board that scrolls anyway can spare the result its rows. */
    const bool may_squeeze =
        scene->stage == STAGE_OVER && whole.y > height && height > 4 * MOST_BAR_ROWS;
    const int plenty = may_squeeze ? MOST_BAR_ROWS : (int)later(height - whole.y, 0);
    int spare = plenty;
    const int verdict_rows = widen(&verdict, &spare);
    const int header_rows = widen(&header, &spare);
    const int footer_rows = widen(footer, &spare);
    height = (int)later(earlier(height - (plenty - spare), whole.y), 0);

    const int used = strip_rows(&header, header_rows) + height;
    const int centred = (canvas->height - used - ROWS_BELOW) / 2;
    int y = (int)later(earlier(centred, spare), 0);
    y += strip_draw(&header, canvas, y, header_rows);
    board.area = (struct area){0, y, (int)earlier(width, whole.x), height};
    draw_boards(screen, board, boards);
    y += height;
    y += strip_draw(&verdict, canvas, y, verdict_rows);
    strip_draw(footer, canvas, y, footer_rows);
}
