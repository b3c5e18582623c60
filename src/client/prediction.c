#include "prediction.h"

#include <string.h>

#include "connection.h"

static bool may_step(const struct client *client)
{
    return scene_is_racing(&client->scene) && client->prediction.synced && !client->done;
}

static bool is_glide(const struct client *client)
{
    return client->scene.match.rules.mode == MODE_GLIDE;
}

static void stop_moving(struct client *client)
{
    const struct scene *scene = &client->scene;
    client->prediction.run = (struct straight_run){.stepped_at = client->now - scene->match.pace};
    glide_start(&client->prediction.glide, scene->maze, scene->guess, scene->match.pace,
                client->now);
}

void prediction_reset(struct client *client)
{
    struct prediction *prediction = &client->prediction;
    const enum seat seat = client->scene.match.seat;

    prediction->synced = true;
    prediction->steps = seat == SEAT_NONE ? 0 : client->scene.racers[seat].steps;
    scene_forget_guesses(&client->scene);
    stop_moving(client);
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
    prediction->run.stepped_at = client->now;
    scene_guess(scene, cell);
    return true;
}

static void run_begin(struct client *client, struct move_input input)
{
    struct straight_run *run = &client->prediction.run;
    run->dir = input.dir;
    run->running = input.run && maze_is_open(client->scene.maze, client->scene.guess, input.dir);
    if (!input.run)
        step(client, input.dir);
}

static void run_advance(struct client *client)
{
    struct straight_run *run = &client->prediction.run;
    if (run->running) {
        run->running = step(client, run->dir) &&
                       race_run_continues(client->scene.maze, client->scene.guess, run->dir);
    } else {
        const struct move_input next = run->typed_ahead[0];
        memmove(run->typed_ahead, run->typed_ahead + 1, --run->typed * sizeof next);
        run_begin(client, next);
    }
}

/* During a run turns are kept, but the same key again is only auto-repeat. */
static void run_press(struct client *client, struct move_input input)
{
    struct straight_run *run = &client->prediction.run;
    const enum direction last = run->typed > 0 ? run->typed_ahead[run->typed - 1].dir : run->dir;

    if (!run->running && run->typed == 0)
        run_begin(client, input);
    else if (input.dir != last && run->typed < PREDICTION_MAX_TYPED_AHEAD)
        run->typed_ahead[run->typed++] = input;
}

millis prediction_deadline(const struct client *client)
{
    const struct straight_run *run = &client->prediction.run;
    if (!may_step(client))
        return NEVER;
    if (is_glide(client))
        return glide_deadline(&client->prediction.glide);
    return run->running || run->typed > 0 ? run->stepped_at + client->scene.match.pace : NEVER;
}

void prediction_tick(struct client *client)
{
    enum direction dir;

    while (prediction_deadline(client) <= client->now) {
        if (!is_glide(client))
            run_advance(client);
        else if (glide_advance(&client->prediction.glide, client->now, &dir) && !step(client, dir))
            stop_moving(client);
    }
    client->scene.gliding = may_step(client) && client->prediction.glide.moving;
    client->scene.has_kept_key =
        client->scene.gliding && glide_kept(&client->prediction.glide, &client->scene.kept_key);
}

void prediction_move(struct client *client, struct move_input input)
{
    const enum glide_key key = input.turn_round ? GLIDE_TURN_ROUND : (enum glide_key)input.dir;

    if (!may_step(client)) {
        glide_ignore(&client->prediction.glide, key, client->now);
        return;
    }
    prediction_tick(client);
    if (is_glide(client))
        glide_press(&client->prediction.glide, key, client->now);
    else if (!input.turn_round)
        run_press(client, input);
    prediction_tick(client);
}
