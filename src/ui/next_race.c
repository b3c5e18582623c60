/* The actions that lead to another race, and which of them Enter does at a result. */
#include "game_actions.h"

/* After a try at the daily maze comes another try, which may be at a new day's maze. */
static void ask_again(struct ui *ui, enum intent intent)
{
    if (client_is_at_yesterday(ui->client))
        client_request(ui->client, (struct ask){INTENT_DAILY, .yesterday = true});
    else
        client_ask(ui->client, client_is_at_daily(ui->client) ? INTENT_DAILY : intent);
}

/* Against a recorded run, outside the daily maze. */
static bool is_at_run(const struct client *client)
{
    return client->scene.match.ran != 0 && !client_is_at_daily(client);
}

static bool can_rematch(const struct ui *ui)
{
    const struct scene *scene = &ui->client->scene;
    return client_is_seated(ui->client) && game_is_free(ui) && scene->match.arena == 0 &&
           (scene->rematch == REMATCH_OPEN || scene->rematch == REMATCH_RIVAL_OFFERED);
}

static bool is_offered_rematch(const struct ui *ui)
{
    return can_rematch(ui) && ui->client->scene.rematch == REMATCH_RIVAL_OFFERED;
}

static void race_again_hint(const struct ui *ui, struct hint *hint)
{
    const enum daily_try next = client_daily_try(ui->client);

    if (is_at_run(ui->client) || client_is_at_yesterday(ui->client))
        hint_set_label(hint, "practise");
    else if (client_is_at_daily(ui->client) && next != TRY_ALONE)
        hint_set_label(hint, next == TRY_RANKS ? "the new maze" : "practise");
}

/* Against a bot or a ghost, Enter races again. */
static void rematch_hint(const struct ui *ui, struct hint *hint)
{
    if (is_offered_rematch(ui) ||
        (ui->client->scene.match.bot != BOT_NONE && !is_at_run(ui->client)))
        hint->priority = PRIORITY_SPARE;
    race_again_hint(ui, hint);
}

static void rematch(struct ui *ui)
{
    ask_again(ui, INTENT_REMATCH);
}

const struct action ACTION_REMATCH = {
    .key = "r",
    .hint = {.priority = PRIORITY_USEFUL, .label = "rematch"},
    .help = "another race like this one",
    .is_choice = true,
    .offered = can_rematch,
    .adapt_hint = rematch_hint,
    .run = rematch,
};

/* Not in an arena, where a habit of pressing it after each race would take the player out. */
static bool can_play(const struct ui *ui)
{
    if (client_is_in_arena(ui->client) || client_arena_awaits_key(ui->client) ||
        ui->client->club.pending_join.state != PENDING_JOIN_NONE)
        return false;
    return game_has_server(ui) && game_is_free(ui);
}

static void play_hint(const struct ui *ui, struct hint *hint)
{
    const struct client *client = ui->client;

    if (client->location.queue.joined)
        hint_set_label(hint, "wait for a person");
    else if (client->choices.room.text[0])
        hint_set_label(hint, "same room");
    else if (client_is_seated(client))
        hint_set_label(hint, client->scene.match.bot == BOT_NONE ? "new rival" : "race a person");
}

static void play(struct ui *ui)
{
    client_ask(ui->client, INTENT_QUEUE);
}

const struct action ACTION_PLAY = {
    .key = "",
    .hint.label = "play",
    .help = "race the next person who comes",
    .is_choice = true,
    .offered = can_play,
    .adapt_hint = play_hint,
    .run = play,
};

/* While a challenge is open, the same key answers that. */
static bool has_rival(const struct ui *ui)
{
    return client_has_rival_offer(ui->client) && ui->client->club.challenge.state != CHALLENGE_OPEN;
}

static void rival_hint(const struct ui *ui, struct hint *hint)
{
    text_format(hint->label, sizeof hint->label, "race %s",
                name_label(&ui->client->lobby.rival).text);
}

static void take_rival(struct ui *ui)
{
    while (ui->depth > 1)
        view_pop(ui);
    client_take_rival_offer(ui->client);
}

const struct action ACTION_TAKE_RIVAL = {
    .key = "y",
    .hint.priority = PRIORITY_SPARE,
    .help = "race the person who wants a race",
    .exists = has_rival,
    .adapt_hint = rival_hint,
    .run = take_rival,
};

/* A player who has not asked for a race is told of a busy rival only at a result. */
bool game_tells_of_rival(const struct ui *ui)
{
    const struct client *client = ui->client;

    if (client->location.queue.joined)
        return client->lobby.rival.text[0] && client->requests.hold != HOLD_NONE;
    return client_has_rival_offer(client) &&
           (client->location.phase == PHASE_AT_RESULT || !client->lobby.rival_is_held) &&
           !(is_offered_rematch(ui) && client->lobby.rival_room.text[0]); /* the same offer */
}

struct key_name game_rival_key(const struct ui *ui)
{
    if (!ui->client || !has_rival(ui) || view_top(ui)->takes_text ||
        (ui->depth > 1 && !game_tells_of_rival(ui)))
        return (struct key_name){0};
    return action_key(ui, ui->stack[0].view, &ACTION_TAKE_RIVAL);
}

bool game_take_rival_key(struct ui *ui, const struct key *key)
{
    const bool is_pressed = ui->depth > 1 && key->kind == KEY_IS_TEXT && bindings_letter(key) &&
                            game_rival_key(ui).text[0] == bindings_letter(key);
    if (is_pressed)
        take_rival(ui);
    return is_pressed;
}

static bool is_at_own_result(const struct ui *ui)
{
    return ui->client->location.phase == PHASE_AT_RESULT && ui->client->scene.match.bot != BOT_NONE;
}

static bool can_race_again(const struct ui *ui)
{
    return is_at_own_result(ui) && (!game_has_server(ui) || can_play(ui));
}

static void race_again(struct ui *ui)
{
    ask_again(ui, INTENT_BOT);
}

static const struct action ACTION_RACE_AGAIN = {.key = "",
                                                .hint.label = "race again",
                                                .offered = can_race_again,
                                                .adapt_hint = race_again_hint,
                                                .run = race_again};

static void next_run_hint(const struct ui *ui, struct hint *hint)
{
    if (client_has_next_run(ui->client))
        text_format(hint->label, sizeof hint->label, "race %s's run",
                    name_label(&ui->client->club.runs.next.owner).text);
}

void game_race_next_run(struct ui *ui)
{
    client_ask(ui->client, INTENT_RUN);
}

static const struct action ACTION_NEXT_RUN = {
    .key = "", .hint.label = "race a bot", .adapt_hint = next_run_hint, .run = game_race_next_run};

/* What most people want next, or NULL. */
static const struct action *usual_action(const struct ui *ui)
{
    if (is_offered_rematch(ui))
        return &ACTION_REMATCH;
    if (is_at_own_result(ui) && has_rival(ui))
        return &ACTION_TAKE_RIVAL;
    if (can_race_again(ui))
        return is_at_run(ui->client) ? &ACTION_NEXT_RUN : &ACTION_RACE_AGAIN;
    return can_play(ui) ? &ACTION_PLAY : NULL;
}

static bool can_go_on(const struct ui *ui)
{
    return usual_action(ui) != NULL;
}

/* After Esc in a race, Enter forfeits instead. */
static bool has_enter(const struct ui *ui)
{
    return !ui->asks_to_leave;
}

static void go_on_hint(const struct ui *ui, struct hint *hint)
{
    hint_set_label(hint,
                   is_offered_rematch(ui) ? "accept" : action_hint(ui, usual_action(ui)).label);
}

static void go_on(struct ui *ui)
{
    usual_action(ui)->run(ui);
}

const struct action ACTION_GO_ON = {
    .key = "enter",
    .help = "the next race, or a rematch that is on offer",
    .exists = has_enter,
    .offered = can_go_on,
    .adapt_hint = go_on_hint,
    .run = go_on,
};
