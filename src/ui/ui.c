/* Keeps the bottom view in step with the client, and hands keys and the canvas to the top one. */
#include <stdlib.h>

#include "page.h"
#include "ui/views/views.h"

static const struct view *view_for(const struct client *client)
{
    if (client_is_projector(client))
        return &PROJECTOR_VIEW;
    switch (client->scene.stage) {
    case STAGE_NONE:
        return client_has_club(client) && client_is_free(client) ? &LOBBY_VIEW : &WAITING_VIEW;
    case STAGE_COUNTDOWN:
        return &COUNTDOWN_VIEW;
    default:
        return &RACE_VIEW;
    }
}

struct ui *ui_new(const struct screen_options *options, struct client *client, millis now)
{
    struct ui *ui = calloc(1, sizeof *ui);
    if (!ui)
        return NULL;
    ui->options = *options;
    ui->client = client;
    ui->now = now;
    bindings_make(&ui->bindings, options->keys);
    if (client)
        view_push(ui, &WAITING_VIEW);
    return ui;
}

void ui_free(struct ui *ui)
{
    while (ui && ui->depth > 0)
        view_pop(ui);
    free(ui);
}

/* Nothing may hide a rival's arrival, or the start of the player's own race. */
static void follow_client(struct ui *ui)
{
    const struct client *client = ui->client;
    const struct view *view = view_for(client);
    const bool started =
        view == &RACE_VIEW && ui->stack[0].view != view && client_is_racing(client);

    view_replace_bottom(ui, view);
    while ((started || ui->rivals_seen != client->rivals_found) && ui->depth > 1) {
        if (view_top(ui)->takes_text)
            typing_interrupt(&ui->typing, ui->now);
        view_pop(ui);
    }
    ui->rivals_seen = client->rivals_found;
    if (client->session.phase == PHASE_NAMING && ui->depth == 1)
        name_view_open(ui);
    if (!client_is_projector(client))
        ui->update_at = arena_views_follow(ui);
}

void ui_update(struct ui *ui, millis now)
{
    ui->now = now;
    ui->update_at = NEVER;
    ui->list = (struct list_page){.list = LIST_NONE};
    if (ui->client)
        follow_client(ui);
    /* A view may close itself, and the one beneath is then on top. */
    for (size_t updated = 0; ui_is_open(ui) && ui->depth != updated;) {
        updated = ui->depth;
        if (view_top(ui)->update)
            view_top(ui)->update(ui);
    }
    if (ui->client)
        client_show_list(ui->client, ui->list.list, ui->list.from);
}

void ui_key(struct ui *ui, const struct key *key)
{
    if (!ui_is_open(ui))
        return;
    if (ui->client)
        client_touch(ui->client);
    if (typing_drops(ui, key))
        return;

    const struct view *view = view_top(ui);
    const bool used = view->key && view->key(ui, key);
    if (!used && !page_scroll_key(ui, key))
        action_run_key(ui, key);
    ui_update(ui, ui->now);
}

millis ui_draw(struct ui *ui, struct canvas *canvas, bool ascii)
{
    struct frame *frame = &ui->frame;

    frame->canvas = canvas;
    frame->ascii = ascii;
    frame->now = ui->now;
    frame->deadline = ui->update_at;
    frame->has_clock = frame->last_step.is_shown = false;
    canvas_clear(canvas);
    if (ui_is_open(ui))
        view_top(ui)->draw(ui, frame);
    return frame->deadline;
}

bool ui_draw_step(struct ui *ui, struct canvas *canvas, struct area *changed)
{
    return last_step_draw(&ui->frame.last_step, canvas, changed);
}

bool ui_is_open(const struct ui *ui)
{
    return ui->depth > 0;
}
