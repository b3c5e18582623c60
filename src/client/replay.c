/* Plays a transcript into a scene, at any speed and in both directions. */
#include "amazeng/scene.h"

#include <string.h>

enum { REAL_SPEED = 100, SLOWEST = 25, FASTEST = 1600 };

static void show_next(struct replay *replay)
{
    const struct step *step = &replay->transcript->steps[replay->shown++];
    struct scene *scene = &replay->scene;
    if (scene_step(scene, step, 0) && step->seat == scene->match.seat)
        scene_guess(scene, scene->racers[step->seat].cell);
    replay->clock = later(replay->clock, step->ms);
}

/* Marks cannot be undone, so going back replays from the start, which is fast enough. */
static void seek(struct replay *replay, size_t shown)
{
    scene_rewind(&replay->scene);
    replay->shown = 0;
    replay->clock = 0;
    while (replay->shown < shown)
        show_next(replay);
}

static void show_result(struct replay *replay)
{
    replay->clock = replay->transcript->result.ms;
    scene_result(&replay->scene, &replay->transcript->result);
}

static millis next_event_at(const struct replay *replay)
{
    const struct transcript *transcript = replay->transcript;
    return replay->shown < transcript->count ? transcript->steps[replay->shown].ms
                                             : transcript->result.ms;
}

static void advance(struct replay *replay)
{
    if (replay->shown < replay->transcript->count)
        show_next(replay);
    else
        show_result(replay);
}

static bool is_playing(const struct replay *replay)
{
    return !replay->paused && replay->scene.stage == STAGE_RUNNING;
}

bool replay_start(struct replay *replay, const struct transcript *transcript, millis now)
{
    memset(replay, 0, sizeof *replay); /* a compound literal would put a whole scene on the stack */
    replay->transcript = transcript;
    replay->ticked_at = now;
    replay->percent = REAL_SPEED;
    scene_match(&replay->scene, &transcript->match, now);
    replay->scene.revealed = true;
    return scene_go(&replay->scene, &transcript->go, now) == SCENE_STARTED;
}

void replay_tick(struct replay *replay, millis now)
{
    if (is_playing(replay))
        replay->clock += (now - replay->ticked_at) * replay->percent / REAL_SPEED;
    replay->ticked_at = now;
    while (is_playing(replay) && next_event_at(replay) <= replay->clock)
        advance(replay);
}

void replay_control(struct replay *replay, enum replay_control control, millis now)
{
    replay_tick(replay, now);
    const bool over = replay->scene.stage == STAGE_OVER;
    if (control == REPLAY_RESTART || (control == REPLAY_PAUSE && over)) {
        replay->paused = false;
        seek(replay, 0);
    } else if (control == REPLAY_PAUSE) {
        replay->paused = !replay->paused;
    } else if (control == REPLAY_FORWARD && !over) {
        replay->paused = true;
        advance(replay);
    } else if (control == REPLAY_BACK) {
        replay->paused = true;
        seek(replay, replay->shown - (replay->shown > 0));
    } else if (control == REPLAY_FASTER && replay->percent < FASTEST) {
        replay->percent *= 2;
    } else if (control == REPLAY_SLOWER && replay->percent > SLOWEST) {
        replay->percent /= 2;
    }
}

/* The next step, or the next whole second of the clock on the screen. */
millis replay_deadline(const struct replay *replay)
{
    if (!is_playing(replay))
        return NEVER;
    const millis next_second = (replay->clock / SECOND + 1) * SECOND;
    const millis ahead = earlier(next_event_at(replay), next_second) - replay->clock;
    return replay->ticked_at + (ahead * REAL_SPEED + replay->percent - 1) / replay->percent;
}
