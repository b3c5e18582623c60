#include "last_step.h"

void last_step_note(struct last_step *last, const struct board *board, struct area area)
{
    const struct scene *scene = board->scene;

    if (scene_is_racing(scene) && board->focus == scene->match.seat &&
        board_fits(scene->maze->size, board->scale, (struct point){area.width, area.height}))
        *last = (struct last_step){true, *board, area, scene->match.id, scene->guess};
}

/* Both cells with their walls, and whatever the step may have brought out of the fog. */
static struct area tiles_around(const struct board *board, cell_id from, cell_id to)
{
    const struct maze *maze = board->scene->maze;
    const struct scale scale = board->scale;
    const int reach = board->scene->match.rules.fog + scale_is_compact(scale);
    const int left = larger(smaller(maze_x(maze, from), maze_x(maze, to)) - reach, 0);
    const int top = larger(smaller(maze_y(maze, from), maze_y(maze, to)) - reach, 0);
    const int right = larger(maze_x(maze, from), maze_x(maze, to)) + reach + 1;
    const int bottom = larger(maze_y(maze, from), maze_y(maze, to)) + reach + 1;

    return (struct area){left * scale.columns, top * scale.rows,
                         (smaller(right, maze->size.width) - left) * scale.columns + 1,
                         (smaller(bottom, maze->size.height) - top) * scale.rows + 1};
}

bool last_step_draw(struct last_step *last, const struct canvas *canvas, struct area *changed)
{
    const struct scene *scene = last->board.scene;
    enum direction dir;

    if (!last->is_shown || !scene_is_racing(scene) || scene->match.id != last->match ||
        !maze_door_between(scene->maze, last->cell, scene->guess, &dir))
        return false;

    const struct area part = tiles_around(&last->board, last->cell, scene->guess);
    *changed = (struct area){last->area.x + part.x, last->area.y + part.y, part.width, part.height};
    board_draw_part(&last->board, canvas_part(canvas, *changed), (struct point){part.x, part.y});
    last->cell = scene->guess;
    return true;
}
