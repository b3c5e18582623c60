/* The own racer moves at once, by the rule that the server judges with, and runs at its pace. */
#include <string.h>

#include "internal.h"

static bool may_step(const struct player *player)
{
    return player_is_racing(player) && player->scene.stage == STAGE_RUNNING &&
           player->stride.in_step && !player->done;
}

/* Starts again from where the server has us. */
void stride_reset(struct player *player)
{
    struct stride *stride = &player->stride;
    const enum seat seat = player->scene.match.seat;

    stride->in_step = true;
    stride->running = false;
    stride->typed = 0;
    stride->stepped_at = player->now - player->scene.match.pace;
    stride->steps = seat == SEAT_NONE ? 0 : player->scene.racers[seat].steps;
    scene_forget_guesses(&player->scene);
}

void stride_confirm(struct player *player, const struct step *step)
{
    const struct stride *stride = &player->stride;
    const bool foreseen =
        !step->sync && step->count <= stride->steps &&
        stride->expected[step->count % RACE_MAX_HELD] == player->scene.racers[step->seat].room;
    if (!foreseen)
        stride_reset(player);
}

static bool step(struct player *player, enum direction way)
{
    struct stride *stride = &player->stride;
    struct scene *scene = &player->scene;
    room_id room = scene->guess;

    if (stride->steps - scene->racers[scene->match.seat].steps >= RACE_MAX_HELD ||
        !race_step(scene->maze, &room, way))
        return false;
    if (stride->unsent.count == MESSAGE_MAX_STEPS)
        player_output(player);
    stride->unsent.ways[stride->unsent.count++] = (uint8_t)way;
    stride->expected[++stride->steps % RACE_MAX_HELD] = room;
    stride->stepped_at = player->now;
    scene_guess(scene, room);
    return true;
}

static void begin(struct player *player, struct stroke stroke)
{
    struct stride *stride = &player->stride;
    stride->way = stroke.way;
    stride->running =
        stroke.run && maze_is_open(player->scene.maze, player->scene.guess, stroke.way);
    if (!stroke.run)
        step(player, stroke.way);
}

millis stride_deadline(const struct player *player)
{
    const struct stride *stride = &player->stride;
    return may_step(player) && (stride->running || stride->typed > 0)
               ? stride->stepped_at + player->scene.match.pace
               : NEVER;
}

void stride_tick(struct player *player)
{
    struct stride *stride = &player->stride;
    while (stride_deadline(player) <= player->now) {
        if (stride->running) {
            stride->running =
                step(player, stride->way) &&
                race_run_continues(player->scene.maze, player->scene.guess, stride->way);
        } else {
            const struct stroke next = stride->typed_ahead[0];
            memmove(stride->typed_ahead, stride->typed_ahead + 1, --stride->typed * sizeof next);
            begin(player, next);
        }
    }
}

void player_move(struct player *player, struct stroke stroke)
{
    struct stride *stride = &player->stride;
    if (!may_step(player))
        return;
    player->quitting = QUIT_NOT_ASKED;

    /* During a run turns are kept, but the same key again is only auto-repeat. */
    const enum direction last =
        stride->typed > 0 ? stride->typed_ahead[stride->typed - 1].way : stride->way;
    if (!stride->running && stride->typed == 0)
        begin(player, stroke);
    else if (stroke.way != last && stride->typed < PLAYER_MAX_TYPED_AHEAD)
        stride->typed_ahead[stride->typed++] = stroke;
    stride_tick(player);
}
