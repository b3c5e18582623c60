/* The own racer moves at once, by the rule that the server judges with, and runs at its pace. */
#include <string.h>

#include "internal.h"

static bool may_step(const struct client *client)
{
    return client_is_racing(client) && client->scene.stage == STAGE_RUNNING &&
           client->stride.in_step && !client->done;
}

/* Starts again from where the server has us. */
void stride_reset(struct client *client)
{
    struct stride *stride = &client->stride;
    const enum seat seat = client->scene.match.seat;

    stride->in_step = true;
    stride->running = false;
    stride->typed = 0;
    stride->stepped_at = client->now - client->scene.match.pace;
    stride->steps = seat == SEAT_NONE ? 0 : client->scene.racers[seat].steps;
    scene_forget_guesses(&client->scene);
}

void stride_confirm(struct client *client, const struct step *step)
{
    const struct stride *stride = &client->stride;
    const bool foreseen =
        !step->sync && step->count <= stride->steps &&
        stride->expected[step->count % RACE_MAX_QUEUED] == client->scene.racers[step->seat].cell;
    if (!foreseen)
        stride_reset(client);
}

static bool step(struct client *client, enum direction dir)
{
    struct stride *stride = &client->stride;
    struct scene *scene = &client->scene;
    cell_id cell = scene->guess;

    if (stride->steps - scene->racers[scene->match.seat].steps >= RACE_MAX_QUEUED ||
        !race_step(scene->maze, &cell, dir))
        return false;
    if (stride->unsent.count == MESSAGE_MAX_STEPS)
        client_output(client);
    stride->unsent.dirs[stride->unsent.count++] = (uint8_t)dir;
    stride->expected[++stride->steps % RACE_MAX_QUEUED] = cell;
    stride->stepped_at = client->now;
    scene_guess(scene, cell);
    return true;
}

static void begin(struct client *client, struct stroke stroke)
{
    struct stride *stride = &client->stride;
    stride->dir = stroke.dir;
    stride->running =
        stroke.run && maze_is_open(client->scene.maze, client->scene.guess, stroke.dir);
    if (!stroke.run)
        step(client, stroke.dir);
}

millis stride_deadline(const struct client *client)
{
    const struct stride *stride = &client->stride;
    return may_step(client) && (stride->running || stride->typed > 0)
               ? stride->stepped_at + client->scene.match.pace
               : NEVER;
}

void stride_tick(struct client *client)
{
    struct stride *stride = &client->stride;
    while (stride_deadline(client) <= client->now) {
        if (stride->running) {
            stride->running =
                step(client, stride->dir) &&
                race_run_continues(client->scene.maze, client->scene.guess, stride->dir);
        } else {
            const struct stroke next = stride->typed_ahead[0];
            memmove(stride->typed_ahead, stride->typed_ahead + 1, --stride->typed * sizeof next);
            begin(client, next);
        }
    }
}

void client_move(struct client *client, struct stroke stroke)
{
    struct stride *stride = &client->stride;
    if (!may_step(client))
        return;
    client->quitting = QUIT_NOT_ASKED;

    /* During a run turns are kept, but the same key again is only auto-repeat. */
    const enum direction last =
        stride->typed > 0 ? stride->typed_ahead[stride->typed - 1].dir : stride->dir;
    if (!stride->running && stride->typed == 0)
        begin(client, stroke);
    else if (stroke.dir != last && stride->typed < CLIENT_MAX_TYPED_AHEAD)
        stride->typed_ahead[stride->typed++] = stroke;
    stride_tick(client);
}
