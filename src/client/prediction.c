#include "prediction.h"

#include <string.h>

#include "connection.h"

static bool may_step(const struct client *client)
{
    return client_is_racing(client) && client->scene.stage == STAGE_RUNNING &&
           client->prediction.synced && !client->done;
}

void prediction_reset(struct client *client)
{
    struct prediction *prediction = &client->prediction;
    const enum seat seat = client->scene.match.seat;

    prediction->synced = true;
    prediction->running = false;
    prediction->typed = 0;
    prediction->stepped_at = client->now - client->scene.match.pace;
    prediction->steps = seat == SEAT_NONE ? 0 : client->scene.racers[seat].steps;
    scene_forget_guesses(&client->scene);
}

void prediction_stop(struct client *client)
{
    client->prediction.synced = false;
}

void prediction_confirm(struct client *client, const struct step *step)
{
    const struct prediction *prediction = &client->prediction;
    const bool predicted = !step->sync && step->count <= prediction->steps &&
                           prediction->expected[step->count % RACE_MAX_QUEUED] ==
                               client->scene.racers[step->seat].cell;
    if (!predicted)
        prediction_reset(client);
}

static bool step(struct client *client, enum direction dir)
{
    struct prediction *prediction = &client->prediction;
    struct scene *scene = &client->scene;
    cell_id cell = scene->guess;

    if (prediction->steps - scene->racers[scene->match.seat].steps >= RACE_MAX_QUEUED ||
        !race_step(scene->maze, &cell, dir))
        return false;
    connection_send_step(client, dir);
    prediction->expected[++prediction->steps % RACE_MAX_QUEUED] = cell;
    prediction->stepped_at = client->now;
    scene_guess(scene, cell);
    return true;
}

static void begin(struct client *client, struct move_input input)
{
    struct prediction *prediction = &client->prediction;
    prediction->dir = input.dir;
    prediction->running =
        input.run && maze_is_open(client->scene.maze, client->scene.guess, input.dir);
    if (!input.run)
        step(client, input.dir);
}

millis prediction_deadline(const struct client *client)
{
    const struct prediction *prediction = &client->prediction;
    return may_step(client) && (prediction->running || prediction->typed > 0)
               ? prediction->stepped_at + client->scene.match.pace
               : NEVER;
}

void prediction_tick(struct client *client)
{
    struct prediction *prediction = &client->prediction;
    while (prediction_deadline(client) <= client->now) {
        if (prediction->running) {
            prediction->running =
                step(client, prediction->dir) &&
                race_run_continues(client->scene.maze, client->scene.guess, prediction->dir);
        } else {
            const struct move_input next = prediction->typed_ahead[0];
            memmove(prediction->typed_ahead, prediction->typed_ahead + 1,
                    --prediction->typed * sizeof next);
            begin(client, next);
        }
    }
}

void prediction_move(struct client *client, struct move_input input)
{
    struct prediction *prediction = &client->prediction;
    if (!may_step(client))
        return;

    /* During a run turns are kept, but the same key again is only auto-repeat. */
    const enum direction last = prediction->typed > 0
                                    ? prediction->typed_ahead[prediction->typed - 1].dir
                                    : prediction->dir;
    if (!prediction->running && prediction->typed == 0)
        begin(client, input);
    else if (input.dir != last && prediction->typed < PREDICTION_MAX_TYPED_AHEAD)
        prediction->typed_ahead[prediction->typed++] = input;
    prediction_tick(client);
}
