/* Starting, joining and ending an arena, and its podium. */
#include "ui/form.h"
#include "ui/prompt.h"
#include "views.h"

#define PODIUM_DELAY (3 * SECOND) /* to look at the last result */

static const struct {
    const char *label;
    millis length;
} LENGTHS[] = {
    {"5 minutes", 5 * MINUTE},   {"10 minutes", 10 * MINUTE}, {"20 minutes", 20 * MINUTE},
    {"30 minutes", 30 * MINUTE}, {"an hour", 60 * MINUTE},
};

enum { USUAL_LENGTH = 1 };

static void start_arena(struct ui *ui, const struct form *form)
{
    client_join_arena(ui->client, LENGTHS[form->selected].length);
}

static void ask_for_length(struct ui *ui)
{
    struct form form = {
        .title = "Start an arena",
        .subtitle = "Race after race until the bell: 2 points a win, and double after two in a "
                    "row. Everybody here is invited.",
        .verb = "start",
        .selected = USUAL_LENGTH,
        .submit = start_arena,
    };

    for (size_t i = 0; i < COUNT_OF(LENGTHS); i++)
        form_add(&form, LENGTHS[i].label, "", "");
    form_open(ui, &form);
}

static void sit_out_or_join(struct ui *ui)
{
    if (client_is_in_arena(ui->client))
        client_pause_arena(ui->client);
    else
        client_join_arena(ui->client, 0);
}

enum { ROW_GO_ON, ROW_END, ROW_SIT_OUT };

static void choose_as_starter(struct ui *ui, const struct form *form)
{
    if (form->selected == ROW_END)
        client_end_arena(ui->client);
    else if (form->selected == ROW_SIT_OUT)
        sit_out_or_join(ui);
}

static void ask_starter(struct ui *ui)
{
    struct form form = {.title = "End the arena?", .submit = choose_as_starter};

    form_add(&form, "Let it go on", "", "");
    form_add(&form, "End it now, for everybody", "", "");
    form_add(&form, client_is_in_arena(ui->client) ? "Sit out" : "Go back in", "", "");
    form_open(ui, &form);
}

static bool is_invited(const struct ui *ui)
{
    const struct arena_status *arena = &ui->client->club.arena;
    return game_is_free(ui) && arena->phase == ARENA_RUNNING && arena->you == PART_OUT;
}

void arena_view_open(struct ui *ui)
{
    if (!client_arena_is_on(ui->client))
        ask_for_length(ui);
    else if (ui->client->club.arena.starter && !is_invited(ui))
        ask_starter(ui);
    else
        sit_out_or_join(ui);
}

const struct action ACTION_JOIN_ARENA = {
    .key = "i",
    .hint = {.priority = PRIORITY_USEFUL, .label = "join the arena"},
    .help = "join the arena that is running",
    .is_choice = true,
    .exists = is_invited,
    .run = sit_out_or_join,
};

/* A new arena leaves no podium to show. */
static void update_podium(struct ui *ui)
{
    if (ui->client->club.arena.phase != ARENA_OVER)
        view_pop(ui);
    else
        ui->list = (struct list_page){.list = LIST_ARENA}; /* it shows what decided a tie */
}

static void show_table(struct ui *ui)
{
    view_pop(ui);
    scores_view_open(ui, LIST_ARENA);
}

/* The last race's result is stale by now. */
static void go_on(struct ui *ui)
{
    view_pop(ui);
    if (ui->client->location.phase == PHASE_AT_RESULT)
        game_leave_race(ui);
}

static const struct action ACTION_CLOSE = {.key = "enter", .hint.label = "go on", .run = go_on};
static const struct action ACTION_TABLE = {
    .key = "tab", .hint.label = "whole table", .run = show_table};
static const struct action *const PODIUM_ACTIONS[] = {&ACTION_CLOSE, &ACTION_TABLE, &ACTION_BACK,
                                                      NULL};
static const struct view PODIUM_VIEW = {
    .write = score_table_write_podium, .actions = PODIUM_ACTIONS, .update = update_podium};

static bool submit_name(struct ui *ui, const struct prompt *prompt, const char *text)
{
    struct name name;

    (void)prompt;
    if (!name_tidy(text, &name) || !settings_allow_name(ui, name.text))
        return false;
    client_join_arena_as(ui->client, &name);
    return true;
}

static void ask_for_another_name(struct ui *ui)
{
    static const struct prompt PROMPT = {"Somebody is in the arena under your name",
                                         "Points go by name, so type another to join.", "name",
                                         NAME_RULE, .submit = submit_name};

    client_join_arena_as(ui->client, NULL);
    prompt_open(ui, &PROMPT, "");
}

/* Only for an arena that was seen running, and never over a race or over typing. */
static millis podium_due_at(const struct ui *ui)
{
    const struct client *client = ui->client;
    const struct scene *scene = &client->scene;

    if (client->club.arena.phase != ARENA_OVER || client->club.arena.id != ui->arena_seen ||
        client_holds_seat(client) || view_top(ui)->takes_text)
        return NEVER;
    return scene->stage == STAGE_OVER ? scene->began + scene->result.ms + PODIUM_DELAY : 0;
}

millis arena_views_open_due(struct ui *ui)
{
    if (ui->client->club.pending_join.state == PENDING_JOIN_NEEDS_NAME)
        ask_for_another_name(ui);
    if (client_arena_is_on(ui->client))
        ui->arena_seen = ui->client->club.arena.id;
    if (ui->now >= podium_due_at(ui)) {
        ui->arena_seen = 0;
        view_push(ui, &PODIUM_VIEW);
    }
    return podium_due_at(ui);
}
