#include "amazeng/scene.h"

#include <stdlib.h>
#include <string.h>

/* GO is held back for a quarter of a second at most, and then has the network to cross. */
#define GO_OVERDUE_AFTER SECOND

static uint8_t trail_of(enum seat seat)
{
    return seat == SEAT_0 ? MARK_TRAIL_0 : MARK_TRAIL_1;
}

static uint8_t wrong_turn_of(enum seat seat)
{
    return seat == SEAT_0 ? MARK_WRONG_0 : MARK_WRONG_1;
}

/* A disc, slightly enlarged so that a fog of 1 shows the corners too. */
static void reveal_around(struct scene *scene, cell_id cell)
{
    const struct maze *maze = scene->maze;
    const int reach = scene->match.rules.fog;
    const int x = maze_x(maze, cell);
    const int y = maze_y(maze, cell);

    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++)
            if (dx * dx + dy * dy <= reach * (reach + 1) && maze_contains(maze, x + dx, y + dy))
                scene->marks[maze_cell(maze, x + dx, y + dy)] |= MARK_SEEN;
}

void scene_match(struct scene *scene, const struct match *match, millis now)
{
    scene_free(scene);
    scene->stage = STAGE_COUNTDOWN;
    scene->match = *match;
    scene->began = now;
    scene->date = 0;
    scene->countdown = (struct countdown){now, match->countdown, now + match->countdown};
    scene->revealed = false;
    scene->rematch = REMATCH_OPEN;
    scene->remarks = (struct remarks){0};
    scene->next_race_at = NEVER;
    scene->series_over = false;
}

static millis count_left(const struct countdown *countdown, millis now)
{
    if (now >= countdown->go_at)
        return 0;
    return countdown->left * (countdown->go_at - now) / (countdown->go_at - countdown->since);
}

void scene_start_in(struct scene *scene, millis wait, millis now)
{
    scene->countdown = (struct countdown){now, count_left(&scene->countdown, now), now + wait};
}

struct count scene_count(const struct scene *scene, millis now)
{
    const struct countdown *countdown = &scene->countdown;
    const millis overdue_at = countdown->go_at + GO_OVERDUE_AFTER;
    const millis whole = (count_left(countdown, now) - 1) / SECOND;

    if (now >= overdue_at)
        return (struct count){.overdue = true, .changes_at = NEVER};
    if (whole == 0)
        return (struct count){.seconds = scene->match.countdown > 0, .changes_at = overdue_at};
    const millis span = countdown->go_at - countdown->since;
    return (struct count){.seconds = (int)whole + 1,
                          .changes_at = countdown->go_at - whole * SECOND * span / countdown->left};
}

enum scene_start scene_go(struct scene *scene, const struct go *go, millis now)
{
    struct maze_plan plan = scene->match.rules.plan;
    plan.seed = go->seed;
    struct maze *maze = maze_build(&plan);
    if (!maze)
        return SCENE_NO_MEMORY;
    if (maze_checksum(maze) != go->checksum) {
        free(maze);
        return SCENE_OTHER_MAZE;
    }
    scene->maze = maze;
    scene->seed = go->seed;
    scene->began = now - go->elapsed;
    maze_distances(maze, &scene->to_exit);
    scene_rewind(scene);
    return SCENE_STARTED;
}

void scene_rewind(struct scene *scene)
{
    scene->stage = STAGE_RUNNING;
    scene->gliding = false;
    memset(scene->marks, 0, maze_cells(scene->maze->size));
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        scene->racers[seat] = (struct racer){.cell = MAZE_START};
        scene->held_until[seat] = NEVER;
        scene->nearest[seat] = scene->to_exit.distance[MAZE_START];
        scene->wrong_turns[seat] = (struct wrong_turns){0};
    }
    scene->marks[MAZE_START] = MARK_TRAIL_0 | MARK_TRAIL_1;
    scene_guess(scene, MAZE_START);
}

bool scene_step(struct scene *scene, const struct step *step, millis now)
{
    if (!maze_contains(scene->maze, (int)step->x, (int)step->y))
        return false;
    const cell_id cell = maze_cell(scene->maze, (int)step->x, (int)step->y);
    const struct racer moved = {cell, step->count, step->ms};
    if (wrong_turns_step(&scene->wrong_turns[step->seat], &scene->to_exit,
                         &scene->racers[step->seat], &moved))
        scene->marks[cell] |= wrong_turn_of(step->seat);
    scene->racers[step->seat] = moved;
    scene->marks[cell] |= trail_of(step->seat);
    if (scene->to_exit.distance[cell] < scene->nearest[step->seat])
        scene->nearest[step->seat] = scene->to_exit.distance[cell];
    /* If GO was read late, the start moves back so that this step is not in the future. */
    scene->began = earlier(scene->began, now - step->ms);
    return true;
}

void scene_result(struct scene *scene, const struct result *result)
{
    const struct maze *maze = scene->maze;

    scene->stage = STAGE_OVER;
    scene->result = *result;
    scene_forget_guesses(scene);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        wrong_turns_close(&scene->wrong_turns[seat], result->ms);

    cell_id cell = MAZE_START;
    do
        scene->marks[cell] |= MARK_ROUTE;
    while (cell != maze_exit(maze) &&
           race_step(maze, &cell, maze_dir_to_exit(maze, &scene->to_exit, cell)));
}

void scene_series_over(struct scene *scene, const struct series_result *series)
{
    scene->series_over = true;
    scene->series = *series;
    scene->next_race_at = NEVER;
}

void scene_rematch_news(struct scene *scene, enum rematch news)
{
    const bool is_open = scene->stage == STAGE_OVER && scene->rematch == REMATCH_OPEN;

    if ((news == REMATCH_WE_OFFERED && !is_open) ||
        (news == REMATCH_CONNECTION_LOST && scene->rematch == REMATCH_RIVAL_LEFT))
        return;
    scene->rematch = news;
}

void scene_guess(struct scene *scene, cell_id cell)
{
    scene->guess = cell;
    scene->marks[cell] |= MARK_GUESSED;
    reveal_around(scene, cell);
}

void scene_forget_guesses(struct scene *scene)
{
    for (cell_id cell = 0; cell < maze_cells(scene->maze->size); cell++)
        scene->marks[cell] &= (uint8_t)~MARK_GUESSED;
    if (scene->match.seat != SEAT_NONE)
        scene_guess(scene, scene->racers[scene->match.seat].cell);
}

void scene_free(struct scene *scene)
{
    free(scene->maze);
    scene->maze = NULL;
    scene->stage = STAGE_NONE;
}

cell_id scene_position(const struct scene *scene, enum seat seat)
{
    return seat == scene->match.seat ? scene->guess : scene->racers[seat].cell;
}

bool scene_has_trail(const struct scene *scene, enum seat seat, cell_id cell)
{
    return scene->marks[cell] & (trail_of(seat) | (seat == scene->match.seat ? MARK_GUESSED : 0));
}

bool scene_went_wrong(const struct scene *scene, enum seat seat, cell_id cell)
{
    return scene->marks[cell] & wrong_turn_of(seat);
}

bool scene_is_racing(const struct scene *scene)
{
    return scene->stage == STAGE_RUNNING && scene->match.seat != SEAT_NONE && !scene->revealed;
}

bool scene_is_foggy(const struct scene *scene)
{
    return scene->match.rules.fog > 0 && scene_is_racing(scene);
}

static bool is_in_fog(const struct scene *scene, cell_id cell)
{
    return scene_is_foggy(scene) && !(scene->marks[cell] & MARK_SEEN);
}

static bool is_glide_rival(const struct scene *scene, enum seat seat)
{
    return scene->match.rules.mode == MODE_GLIDE && scene_is_racing(scene) &&
           seat != scene->match.seat;
}

bool scene_shows_racer(const struct scene *scene, enum seat seat)
{
    const cell_id cell = scene_position(scene, seat);
    if (is_glide_rival(scene, seat))
        return scene_has_trail(scene, scene->match.seat, cell);
    return !is_in_fog(scene, cell);
}

bool scene_shows_trail(const struct scene *scene, enum seat seat, cell_id cell)
{
    return scene_has_trail(scene, seat, cell) && !is_glide_rival(scene, seat) &&
           !is_in_fog(scene, cell);
}

bool scene_reviews(const struct scene *scene, enum seat seat)
{
    return scene->stage == STAGE_OVER &&
           (scene->match.seat == seat || scene->match.seat == SEAT_NONE);
}

bool scene_shows_worst_fork(const struct scene *scene, enum seat seat)
{
    const struct wrong_turns *turns = &scene->wrong_turns[seat];
    return scene_reviews(scene, seat) && turns->count > 0 && !turns->incomplete;
}

int scene_to_go(const struct scene *scene, enum seat seat)
{
    return scene->to_exit.distance[scene->racers[seat].cell];
}

int scene_route_length(const struct scene *scene)
{
    return scene->to_exit.distance[MAZE_START];
}

int scene_best_quarters(const struct scene *scene, enum seat seat)
{
    const int route = scene_route_length(scene);
    return QUARTERS * (route - scene->nearest[seat]) / route;
}
