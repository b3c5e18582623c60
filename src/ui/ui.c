/* Keeps the bottom view in step with the client, and hands keys and the canvas to the top one. */
#include <stdlib.h>

#include "box.h"
#include "ui/board/board.h"
#include "ui/views/views.h"

/* Keys that were held or on their way when a race ended must leave its result alone. */
#define RESULT_PAUSE ((millis)700) /* a keyboard has begun to repeat by then */
#define REPEAT_GAP ((millis)200)   /* and repeats sooner than this */

/* A ui, and the state that only this file may touch. */
struct whole_ui {
    struct ui ui;
    uint32_t rivals_seen;
    millis update_at; /* when ui_update() has something to do, though nothing has arrived */

    bool was_over;
    millis result_listens_at;

    struct board_memory boards;
};

static struct whole_ui *whole_of(struct ui *ui)
{
    return (struct whole_ui *)ui;
}

static const struct view *view_for(const struct client *client)
{
    if (client_is_projector(client))
        return &PROJECTOR_VIEW;
    switch (client->scene.stage) {
    case STAGE_NONE:
        return &MENU_VIEW;
    case STAGE_COUNTDOWN:
        return &COUNTDOWN_VIEW;
    default:
        return &RACE_VIEW;
    }
}

struct ui *ui_new(const struct screen_options *options, struct client *client, millis now)
{
    struct whole_ui *whole = calloc(1, sizeof *whole);
    if (!whole)
        return NULL;

    struct ui *ui = &whole->ui;
    ui->options = *options;
    ui->client = client;
    ui->now = now;
    ui->list.list = LIST_NONE;
    bindings_make(&ui->bindings, options->keys);
    if (client) {
        ui->level = &client->choices.level;
        ui->rules = &client->choices.rules;
        view_push(ui, &MENU_VIEW);
    }
    return ui;
}

void ui_free(struct ui *ui)
{
    while (ui && ui->depth > 0)
        view_pop(ui);
    free(ui);
}

/* Nothing may hide a match that the player has agreed to, as in an arena, or the start of a race.
 */
static void follow_client(struct ui *ui)
{
    struct whole_ui *whole = whole_of(ui);
    const struct client *client = ui->client;
    const struct view *view = view_for(client);
    const bool started =
        view == &RACE_VIEW && ui->stack[0].view != view && client_is_racing(client);

    view_replace_bottom(ui, view);
    while ((started || whole->rivals_seen != client->rivals_found) && ui->depth > 1)
        view_pop(ui);
    whole->rivals_seen = client->rivals_found;
    if (client->location.phase == PHASE_NAMING && ui->depth == 1)
        name_view_open(ui);
    if (!whole->was_over && client->scene.stage == STAGE_OVER)
        whole->result_listens_at = ui->now + RESULT_PAUSE;
    whole->was_over = client->scene.stage == STAGE_OVER;
    ui->asks_to_leave = ui->asks_to_leave && client_holds_seat(client);
    if (client_is_projector(client))
        return;
    whole->update_at = arena_views_open_due(ui);
    challenge_box_open_if_due(ui);
}

void ui_update(struct ui *ui, millis now)
{
    ui->now = now;
    whole_of(ui)->update_at = NEVER;
    if (ui->client)
        follow_client(ui);
    /* The people are kept under a box, which may be about one of them. */
    if (!ui_is_open(ui) || !view_is_box(ui) || ui->list.list != LIST_PEOPLE)
        ui->list = (struct list_page){.list = LIST_NONE};
    /* A view may close itself, and the one beneath is then on top. */
    for (size_t updated = 0; ui_is_open(ui) && ui->depth != updated;) {
        updated = ui->depth;
        if (view_top(ui)->update)
            view_top(ui)->update(ui);
    }
    if (ui->client) {
        client_set_covered(ui->client, ui->depth > 1);
        client_show_list(ui->client, ui->list.list, ui->list.from);
    }
    if (ui_is_open(ui))
        view_update_page(ui, !view_top(ui)->draw && ui->window.width > 0
                                 ? box_page_size(ui)
                                 : (struct point){ui->window.width, ui->window.height});
}

/* Pasted text must not run as commands. */
static bool is_stray_paste(const struct ui *ui, const struct key *key)
{
    return key->kind == KEY_IS_PASTE && !view_top(ui)->takes_text;
}

/* An Esc may be the start of an arrow, so it waits as the arrows do. */
static bool drop_key_held_from_race(struct whole_ui *whole, const struct key *key)
{
    const struct ui *ui = &whole->ui;

    if (view_top(ui) != &RACE_VIEW || !whole->was_over || ui->now >= whole->result_listens_at)
        return false;
    if (key->kind == KEY_IS_ARROW)
        whole->result_listens_at = later(whole->result_listens_at, ui->now + REPEAT_GAP);
    return key->kind == KEY_IS_ARROW || key->kind == KEY_IS_ESCAPE;
}

/* To the top view, and to the one beneath if the top one closes without using it. */
static bool offer_key(struct ui *ui, const struct key *key)
{
    for (size_t offered_at = 0; ui->depth != offered_at;) {
        offered_at = ui->depth;
        if (view_top(ui)->key && view_top(ui)->key(ui, key))
            return true;
    }
    return false;
}

void ui_key(struct ui *ui, const struct key *key)
{
    if (!ui_is_open(ui))
        return;
    if (ui->client)
        client_touch(ui->client);
    if (is_stray_paste(ui, key) || drop_key_held_from_race(whole_of(ui), key))
        return;
    ui->message[0] = '\0';
    if (ui->home)
        ui->home->error[0] = '\0';
    if (!help_view_key(ui, key) && !game_take_rival_key(ui, key) && !offer_key(ui, key) &&
        !view_scroll_key(ui, key))
        action_run_key(ui, key);
    ui_update(ui, ui->now);
}

/* The canvas is how the ui learns of a new window, and the views are then updated to suit it. */
static void follow_window(struct ui *ui, struct window window)
{
    if (window.width != ui->window.width || window.height != ui->window.height ||
        window.ascii != ui->window.ascii) {
        ui->window = window;
        ui_update(ui, ui->now);
    }
}

millis ui_draw(struct ui *ui, struct canvas *canvas, bool ascii)
{
    follow_window(ui, (struct window){canvas->width, canvas->height, ascii});

    struct whole_ui *whole = whole_of(ui);
    struct frame frame = {canvas, ascii, ui->now, whole->update_at, .boards = &whole->boards};

    whole->boards.own.is_shown = false;
    canvas_clear(canvas);
    if (ui_is_open(ui))
        (view_top(ui)->draw ? view_top(ui)->draw : box_draw)(ui, &frame);
    return frame.deadline;
}

bool ui_draw_step(struct ui *ui, struct canvas *canvas, struct area *changed)
{
    return board_draw_step(&whole_of(ui)->boards, canvas, changed);
}

const struct screen_options *ui_options(const struct ui *ui)
{
    return &ui->options;
}

bool ui_wants_home(const struct ui *ui)
{
    return ui->wants_home;
}

bool ui_is_open(const struct ui *ui)
{
    return ui->depth > 0;
}
