/* Chooses the picture. */
#include "view.h"

/* Nothing may hide a rival's arrival or the start of a race. */
static void settle_overlays(struct screen *screen, const struct client *client)
{
    const bool matched = client->bells != screen->bells_seen;
    const bool started = client->scene.stage == STAGE_RUNNING &&
                         screen->stage_seen != STAGE_RUNNING && client_is_racing(client);
    if (matched || started) {
        screen->help = false;
        screen->form.kind = FORM_NONE;
    }
    if (client->phase == PHASE_NAMING && screen->form.kind == FORM_NONE)
        form_open(&screen->form, FORM_NAME, client);
    screen->bells_seen = client->bells;
    screen->stage_seen = client->scene.stage;
}

static void compose_race(struct screen *screen, const struct client *client)
{
    const struct scene *scene = &client->scene;
    const int seconds = scene->stage == STAGE_OVER
                            ? (int)(scene->result.ms / SECOND)
                            : bar_seconds_since(screen, scene->began, client->now);
    struct flow footer;

    bar_start(&footer, screen);
    bar_news(&footer, screen, client);
    bar_keys(&footer, screen, client);
    view_race(screen, scene, seconds, &footer);
}

void compose(struct screen *screen, const struct client *client)
{
    canvas_clear(screen->canvas);
    screen->deadline = NEVER;
    settle_overlays(screen, client);
    if (screen->form.kind != FORM_NONE)
        view_form(screen, client);
    else if (screen->help)
        view_help(screen, client);
    else if (client->phase != PHASE_MATCH)
        view_lobby(screen, client);
    else if (client->scene.stage == STAGE_COUNTDOWN)
        view_countdown(screen, client);
    else
        compose_race(screen, client);
}

void compose_replay(struct screen *screen, const struct replay *replay)
{
    const bool over = replay->scene.stage == STAGE_OVER;
    struct flow footer;

    canvas_clear(screen->canvas);
    screen->deadline = NEVER;
    bar_start(&footer, screen);
    if (replay->paused && !over)
        flow_text(&footer, STYLE_ALERT, "paused");
    else
        flow_text(&footer, STYLE_ALERT, "replay %gx", replay->percent / 100.0);
    bar_key(&footer, PRIORITY_USEFUL, "space", replay->paused || over ? "play" : "pause");
    bar_key(&footer, PRIORITY_USEFUL, ", .", "step");
    bar_key(&footer, PRIORITY_HANDY, "- +", "speed");
    bar_key(&footer, PRIORITY_SPARE, "r", "restart");
    bar_key(&footer, PRIORITY_SPARE, screen->bindings.labels[COMMAND_VIEW], "view");
    bar_key(&footer, PRIORITY_NEEDED, screen->bindings.labels[COMMAND_QUIT], "quit");
    view_race(screen, &replay->scene, (int)(replay->clock / SECOND), &footer);
}
