/* Chooses the picture. */
#include "view.h"

/* Nothing may hide a rival's arrival or the start of a race. */
static void settle_overlays(struct screen *screen, const struct player *player)
{
    const bool matched = player->bells != screen->bells_seen;
    const bool started = player->scene.stage == STAGE_RUNNING &&
                         screen->stage_seen != STAGE_RUNNING && player_is_racing(player);
    if (matched || started) {
        screen->help = false;
        screen->form.kind = FORM_NONE;
    }
    if (player->phase == PHASE_NAMING && screen->form.kind == FORM_NONE)
        form_open(&screen->form, FORM_NAME, player);
    screen->bells_seen = player->bells;
    screen->stage_seen = player->scene.stage;
}

static void compose_race(struct screen *screen, const struct player *player)
{
    const struct scene *scene = &player->scene;
    const int seconds = scene->stage == STAGE_OVER
                            ? (int)(scene->result.ms / SECOND)
                            : bar_seconds_since(screen, scene->began, player->now);
    struct strip footer;

    bar_start(&footer, screen);
    bar_news(&footer, screen, player);
    bar_keys(&footer, screen, player);
    view_race(screen, scene, seconds, &footer);
}

void compose(struct screen *screen, const struct player *player)
{
    canvas_clear(&screen->canvas);
    screen->deadline = NEVER;
    settle_overlays(screen, player);
    if (screen->form.kind != FORM_NONE)
        view_form(screen, player);
    else if (screen->help)
        view_help(screen, player);
    else if (player->phase != PHASE_MATCH)
        view_lobby(screen, player);
    else if (player->scene.stage == STAGE_COUNTDOWN)
        view_countdown(screen, player);
    else
        compose_race(screen, player);
}

void compose_replay(struct screen *screen, const struct replay *replay)
{
    const bool over = replay->scene.stage == STAGE_OVER;
    struct strip footer;

    canvas_clear(&screen->canvas);
    screen->deadline = NEVER;
    bar_start(&footer, screen);
    if (replay->paused && !over)
        strip_text(&footer, STYLE_ALERT, "paused");
    else
        strip_text(&footer, STYLE_ALERT, "replay %gx", replay->percent / 100.0);
    bar_key(&footer, RANK_USEFUL, "space", replay->paused || over ? "play" : "pause");
    bar_key(&footer, RANK_USEFUL, ", .", "step");
    bar_key(&footer, RANK_HANDY, "- +", "speed");
    bar_key(&footer, RANK_SPARE, "r", "restart");
    bar_key(&footer, RANK_SPARE, screen->bindings.labels[COMMAND_VIEW], "view");
    bar_key(&footer, RANK_NEEDED, screen->bindings.labels[COMMAND_QUIT], "quit");
    view_race(screen, &replay->scene, (int)(replay->clock / SECOND), &footer);
}
