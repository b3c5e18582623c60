/*
 * The menu's keys. It is the home screen, and the screen of a game that shows no race. Down goes
 * through the rows and the news, and on into the people, so that Up, Down and Enter reach
 * everything.
 */
#include "menu_view.h"

#include "amazeng/races_view.h"
#include "race_options.h"
#include "ui/form.h"
#include "views.h"

enum { PAGE_KEY_ROWS = 10 };

static bool is_overlay(const struct ui *ui)
{
    return ui->depth > 1;
}

static void move_among_rows(struct ui *ui, int rows)
{
    struct menu_state *state = view_edit_state(ui);
    enum menu_row shown[MENU_ROWS] = {0};
    int count = 0;
    int at = 0;

    for (enum menu_row row = 0; row < MENU_ROWS; row++) {
        at = row == state->row ? count : at;
        if (menu_row_exists(ui, row))
            shown[count++] = row;
    }
    state->among_people = rows == 1 && at == count - 1 && people_panel_selected(ui);
    if (!state->among_people)
        state->row = shown[list_selection_after(at, rows, count)];
}

/* Home, and Down from the last person, lead to the first row. Up from the first leads back. */
static void move_selection(struct ui *ui, int rows)
{
    struct menu_state *state = view_edit_state(ui);

    if (!state->among_people) {
        move_among_rows(ui, rows);
    } else if (rows != -LIST_END && people_panel_move(ui, rows)) {
        return;
    } else if (rows == -LIST_END || rows == 1) {
        state->person = FIRST_PERSON;
        move_among_rows(ui, -LIST_END);
    } else {
        state->among_people = rows > 0;
    }
}

/* Right leads to the newest defeat that can be raced, and then to the people. Left leads back. */
static void move_sideways(struct ui *ui, int step)
{
    struct menu_state *state = view_edit_state(ui);
    enum menu_row defeat = ROW_NEWS;

    while (defeat < MENU_ROWS && !menu_row_exists(ui, defeat))
        defeat++;
    if (state->row == ROW_HOME_BOT)
        race_level_step(ui, step);
    else if (step > 0 && state->row < ROW_NEWS && !state->among_people && defeat < MENU_ROWS)
        state->row = defeat;
    else if (step < 0 && menu_is_in_news(state))
        move_among_rows(ui, -LIST_END);
    else
        state->among_people = step > 0 && people_panel_selected(ui);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    const int rows = bindings_list_rows(&ui->bindings, key, PAGE_KEY_ROWS);
    const int step = bindings_sideways(&ui->bindings, key);
    struct menu_state *state = view_edit_state(ui);

    state->has_chosen = state->has_chosen || rows != 0 || step != 0;
    if (rows != 0)
        move_selection(ui, rows);
    if (step != 0)
        move_sideways(ui, step);
    return rows != 0 || step != 0;
}

/* Over a race's view, it closes once the player asks to go somewhere, or the race has gone. */
static bool should_close(const struct ui *ui)
{
    const struct menu_state *state = view_state(ui);
    const struct client *client = ui->client;
    const bool going = client->requests.count != state->opened_at_request &&
                       client->requests.last.intent != INTENT_LIST;
    return is_overlay(ui) && (going || client->scene.stage == STAGE_NONE);
}

/* A notice that stays has said why the player is out of the queue, and Enter then goes back in. */
static void select_queue_if_put_out(struct ui *ui)
{
    struct menu_state *state = view_edit_state(ui);
    const struct client *client = ui->client;
    const bool is_put_out = client->location.phase == PHASE_IDLE && client->notice.text[0] &&
                            client->notice.until == NEVER && menu_row_exists(ui, ROW_ANYONE);

    if (is_put_out && !state->was_put_out) {
        state->row = ROW_ANYONE;
        state->among_people = false;
        state->has_chosen = true;
    }
    state->was_put_out = is_put_out;
}

/* The list of races comes back after a race against one of its ghosts. */
static void follow_races(struct ui *ui)
{
    struct menu_state *state = view_edit_state(ui);
    struct race_list *list = ui->options.races;

    if (!list)
        return;
    list->follow(list, ui->rules);
    if (list->ghost == GHOST_RACED) {
        state->row = ROW_RACES;
        state->has_chosen = true;
        races_view_open(ui);
    }
}

static void update(struct ui *ui)
{
    struct menu_state *state = view_edit_state(ui);

    if (should_close(ui)) {
        view_pop(ui);
        return;
    }
    state->has_chosen = state->has_chosen && menu_row_exists(ui, state->row);
    if (!state->has_chosen)
        for (state->row = ROW_RIVAL; state->row < ROW_BOT && !menu_row_exists(ui, state->row);)
            state->row++;
    select_queue_if_put_out(ui);
    if (game_has_server(ui))
        people_panel_update(ui);
    state->among_people = state->among_people && people_panel_selected(ui);
    follow_races(ui);
}

static void leave_hint(const struct ui *ui, struct hint *hint)
{
    if (is_overlay(ui))
        hint_set_label(hint, "back");
}

static void quit_if_chosen(struct ui *ui, const struct form *form)
{
    if (form->selected == 0)
        ACTION_QUIT.run(ui);
}

/* It asks, because Esc is also the way here, and is easily pressed once too often. */
static void leave(struct ui *ui)
{
    if (is_overlay(ui))
        view_pop(ui);
    else
        form_open(
            ui, &(struct form){.title = game_has_server(ui) ? "Leave the server?" : "Quit amazeng?",
                               .rows = {{.label = "Yes, leave"}, {.label = "No, stay"}},
                               .count = 2,
                               .submit = quit_if_chosen});
}

static const struct action ACTION_LEAVE = {.key = "esc",
                                           .hint = {.priority = PRIORITY_USEFUL, .label = "leave"},
                                           .help = "go back, or leave",
                                           .adapt_hint = leave_hint,
                                           .run = leave};

static const struct action *const ACTIONS[] = {
    &ACTION_SELECT,
    &ACTION_CHOOSE_ROW,
    &ACTION_CHOOSE_PERSON,
    &ACTION_TAKE_RIVAL,
    &ACTION_DECLINE,
    &ACTION_LEAVE,
    &ACTION_CHALLENGE,
    &ACTION_WATCH,
    &ACTION_SCORES,
    &ACTION_JOIN_ARENA,
    &ACTION_STEP_OUT,
    &ACTION_QUIT,
    NULL,
};

const struct view MENU_VIEW = {.draw = menu_draw,
                               .key = take_key,
                               .actions = ACTIONS,
                               .explains_moves = true,
                               .state_size = sizeof(struct menu_state),
                               .update = update};

void menu_view_open(struct ui *ui)
{
    if (view_push(ui, &MENU_VIEW))
        ((struct menu_state *)view_edit_state(ui))->opened_at_request = ui->client->requests.count;
}

static const struct action *const HOME_ACTIONS[] = {
    &ACTION_SELECT, &ACTION_CHOOSE_ROW,
    &ACTION_LEAVE,  &(const struct action){"q", .help = "quit", .run = view_pop},
    NULL,
};

/* It closes so that its caller can start a game. */
static void update_home(struct ui *ui)
{
    if (ui->home->start || (ui->options.races && ui->options.races->ghost == GHOST_WANTED))
        view_pop(ui);
    else
        follow_races(ui);
}

static const struct view HOME_VIEW = {.draw = menu_draw,
                                      .key = take_key,
                                      .actions = HOME_ACTIONS,
                                      .state_size = sizeof(struct menu_state),
                                      .update = update_home};

bool ui_open_home(struct ui *ui, struct home *home)
{
    if (!view_push(ui, &HOME_VIEW))
        return false;
    ui->home = home;
    ui->level = &home->choices.level;
    ui->rules = &home->choices.rules;
    ((struct menu_state *)view_edit_state(ui))->row = (enum menu_row)home->selected;
    return true;
}
