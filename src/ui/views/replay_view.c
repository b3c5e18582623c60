/* Plays a recorded race, with keys to pause, step and change speed. */
#include "ui/board/race_layout.h"
#include "views.h"

static bool is_stopped(const struct replay *replay)
{
    return replay->paused || replay->scene.stage == STAGE_OVER;
}

static void draw(const struct ui *ui, struct frame *frame)
{
    const struct replay *replay = view_state(ui);
    struct flow footer;

    frame_start_line(frame, &footer);
    action_write_hints(ui, &footer);
    race_layout_draw(frame,
                     &(struct race_picture){&replay->scene, ui->options.layout,
                                            (int)(replay->clock / SECOND), .footer = &footer});
    frame->deadline = earlier(frame->deadline, replay_deadline(replay));
}

static void update(struct ui *ui)
{
    replay_tick(view_edit_state(ui), ui->now);
}

static void close_replay(void *state)
{
    struct replay *replay = state;
    scene_free(&replay->scene);
}

static void pause_hint(const struct ui *ui, struct hint *hint)
{
    if (is_stopped(view_state(ui)))
        hint_set_label(hint, "play");
}

static void speed_hint(const struct ui *ui, struct hint *hint)
{
    const struct replay *replay = view_state(ui);
    text_format(hint->label, sizeof hint->label, "speed %gx", replay->percent / 100.0);
}

static void pause_or_play(struct ui *ui)
{
    replay_control(view_edit_state(ui), REPLAY_PAUSE, ui->now);
}

static void step_back(struct ui *ui)
{
    replay_control(view_edit_state(ui), REPLAY_BACK, ui->now);
}

static void step_forward(struct ui *ui)
{
    replay_control(view_edit_state(ui), REPLAY_FORWARD, ui->now);
}

static void slow_down(struct ui *ui)
{
    replay_control(view_edit_state(ui), REPLAY_SLOWER, ui->now);
}

static void speed_up(struct ui *ui)
{
    replay_control(view_edit_state(ui), REPLAY_FASTER, ui->now);
}

static void restart(struct ui *ui)
{
    replay_control(view_edit_state(ui), REPLAY_RESTART, ui->now);
}

static const struct action *const ACTIONS[] = {
    &(const struct action){
        "space", .alias = "enter", .hint = {.priority = PRIORITY_USEFUL, .label = "pause"},
        .help = "pause or play; so does enter", .adapt_hint = pause_hint, .run = pause_or_play},
    &(const struct action){",", .alias = "left", .shares_hint = true,
                           .help = "a step back; so does left", .run = step_back},
    &(const struct action){".", .alias = "right",
                           .hint = {.priority = PRIORITY_USEFUL, .label = "step"},
                           .help = "a step on; so does right", .run = step_forward},
    &(const struct action){"-", .alias = "_", .shares_hint = true, .help = "slower",
                           .run = slow_down},
    &(const struct action){"+", .alias = "=", .hint.priority = PRIORITY_HANDY,
                           .adapt_hint = speed_hint, .help = "faster", .run = speed_up},
    &(const struct action){"down", .help = "slower", .run = slow_down},
    &(const struct action){"up", .help = "faster", .run = speed_up},
    &(const struct action){"r", .help = "start over", .run = restart},
    &ACTION_LAYOUT,
    &ACTION_BACK,
    &(const struct action){"q", .help = "back", .run = view_pop},
    NULL,
};

static const struct view REPLAY_VIEW = {
    .draw = draw,
    .actions = ACTIONS,
    .state_size = sizeof(struct replay),
    .update = update,
    .close = close_replay,
};

bool ui_open_replay(struct ui *ui, const struct transcript *transcript)
{
    if (!view_push(ui, &REPLAY_VIEW))
        return false;
    const bool started = replay_start(view_edit_state(ui), transcript, ui->now);
    if (!started)
        view_pop(ui);
    return started;
}

static void replay_last_race(struct ui *ui)
{
    if (!ui_open_replay(ui, ui->options.solo->last_race))
        client_notify(ui->client, "There is no memory for the replay.");
}

const struct action ACTION_REPLAY = {
    .key = "p",
    .hint = {.priority = PRIORITY_HANDY, .label = "replay"},
    .help = "watch this race again",
    .is_choice = true,
    .exists = game_is_solo,
    .offered = game_is_at_solo_result,
    .run = replay_last_race,
};
