#include "game_actions.h"

bool game_has_server(const struct ui *ui)
{
    return ui->client && client_has_server(ui->client);
}

bool game_is_glide(const struct ui *ui)
{
    const struct client *client = ui->client;
    if (!client)
        return false;
    const bool has_match = client->scene.stage != STAGE_NONE;
    return (has_match ? client->scene.match.rules : client->choices.rules).mode == MODE_GLIDE;
}

bool game_is_free(const struct ui *ui)
{
    return client_is_free(ui->client);
}

void game_leave_race(struct ui *ui)
{
    ui->asks_to_leave = false;
    ui->wants_home = !game_has_server(ui);
    if (ui->wants_home)
        client_quit(ui->client);
    else
        client_ask(ui->client, ui->client->location.queue.joined ? INTENT_MENU : INTENT_LEAVE);
}

/* ACTION_DECLINE has the same key while a challenge is open. */
static bool can_watch_next(const struct ui *ui)
{
    return client_is_watching(ui->client) && ui->client->club.challenge.state != CHALLENGE_OPEN;
}

static void watch_next(struct ui *ui)
{
    client_ask(ui->client, INTENT_LIST);
}

const struct action ACTION_NEXT = {
    .key = "n",
    .hint = {.priority = PRIORITY_USEFUL, .label = "next race"},
    .help = "watch the next race",
    .is_choice = true,
    .exists = can_watch_next,
    .run = watch_next,
};

/* On a server the menu has the bots. */
static bool has_bots(const struct ui *ui)
{
    return !game_has_server(ui) && ui->client->choices.level != BOT_GHOST;
}

static void race_bot(struct ui *ui)
{
    client_ask(ui->client, INTENT_BOT);
}

const struct action ACTION_BOT = {
    .key = "b",
    .help = "race a bot",
    .exists = has_bots,
    .offered = game_is_free,
    .run = race_bot,
};

static bool is_offered_glide(const struct ui *ui)
{
    return ui->client->scene.stage == STAGE_OVER && ui->client->scene.remarks.offers_glide;
}

static void try_glide(struct ui *ui)
{
    rules_set(ui->rules, RULE_MODE, "glide");
    race_bot(ui);
}

const struct action ACTION_TRY_GLIDE = {
    .key = "f",
    .hint = {.label = "try glide", .is_alert = true},
    .exists = is_offered_glide,
    .offered = game_is_free,
    .run = try_glide,
};

static void next_level(struct ui *ui)
{
    *ui->level = *ui->level == BOT_EXPERT ? BOT_EASY : *ui->level + 1;
    client_notify_briefly(ui->client, "The next bot is %s.", message_bot_word(*ui->level));
}

const struct action ACTION_LEVEL = {
    .key = "e",
    .help = "change the bot's level",
    .exists = has_bots,
    .offered = game_is_free,
    .run = next_level,
};

static void switch_layout(struct ui *ui)
{
    ui->options.layout = ui->options.layout == LAYOUT_SHARED ? LAYOUT_SPLIT : LAYOUT_SHARED;
}

const struct action ACTION_LAYOUT = {
    .key = "v",
    .hint = {.priority = PRIORITY_SPARE, .label = "view"},
    .help = "one board, or two side by side",
    .run = switch_layout,
};

static void toggle_run(struct ui *ui)
{
    ui->options.run = !ui->options.run;
}

const struct action ACTION_TOGGLE_RUN = {
    .key = "m",
    .help = "swap stepping and running",
    .run = toggle_run,
};

static void quit(struct ui *ui)
{
    if (ui->client)
        client_ask_to_quit(ui->client);
    else
        view_pop(ui);
}

const struct action ACTION_QUIT = {
    .key = "q",
    .hint = {.priority = PRIORITY_SPARE, .label = "quit"},
    .help = "quit the game; a race asks first",
    .is_choice = true,
    .run = quit,
};

static bool is_challenged(const struct ui *ui)
{
    return client_is_challenged(ui->client);
}

void game_accept_challenge(struct ui *ui)
{
    client_answer_challenge(ui->client, true);
}

const struct action ACTION_ACCEPT = {.key = "y",
                                     .hint.label = "accept",
                                     .help = "accept a challenge",
                                     .exists = is_challenged,
                                     .run = game_accept_challenge};

static bool has_challenge(const struct ui *ui)
{
    return ui->client->club.challenge.state == CHALLENGE_OPEN;
}

static void decline_hint(const struct ui *ui, struct hint *hint)
{
    if (client_is_challenging(ui->client))
        hint_set_label(hint, "withdraw");
}

void game_end_challenge(struct ui *ui)
{
    client_answer_challenge(ui->client, false);
}

const struct action ACTION_DECLINE = {
    .key = "n",
    .hint.label = "decline",
    .help = "decline a challenge, or withdraw yours",
    .is_choice = true,
    .exists = has_challenge,
    .adapt_hint = decline_hint,
    .run = game_end_challenge,
};

static bool is_in_running_arena(const struct client *client, enum arena_part part)
{
    return client->club.arena.phase == ARENA_RUNNING && client->club.arena.you == part;
}

/* While waiting, watching, or at the result of a race that was run alone. */
static bool can_leave_queue(const struct client *client)
{
    return client->location.queue.joined && client_is_free(client);
}

static bool can_step_out(const struct ui *ui)
{
    const struct client *client = ui->client;
    return can_leave_queue(client) || client->location.phase == PHASE_IDLE ||
           is_in_running_arena(client, PART_IN) || is_in_running_arena(client, PART_PAUSED);
}

static void step_out_hint(const struct ui *ui, struct hint *hint)
{
    const struct client *client = ui->client;
    const bool racing = client_is_racing(client);

    if (can_leave_queue(client) || client->club.arena.you == PART_OUT)
        return;
    hint->priority = racing ? PRIORITY_SPARE : PRIORITY_USEFUL;
    if (client_is_in_arena(client))
        hint_set_label(hint, racing ? "sit out after this" : "sit out");
    else
        hint_set_label(hint, "back in");
}

static void step_out(struct ui *ui)
{
    if (can_leave_queue(ui->client))
        client_ask(ui->client, INTENT_LEAVE);
    else if (client_is_in_arena(ui->client))
        client_pause_arena(ui->client);
    else if (is_in_running_arena(ui->client, PART_PAUSED))
        client_join_arena(ui->client, 0);
    else
        client_ask(ui->client, INTENT_QUEUE);
}

const struct action ACTION_STEP_OUT = {
    .key = "p",
    .hint = {.priority = PRIORITY_SPARE, .label = "step out"},
    .help = "out of the queue or arena, or back in",
    .is_choice = true,
    .exists = game_has_server,
    .offered = can_step_out,
    .adapt_hint = step_out_hint,
    .run = step_out,
};

bool game_is_solo(const struct ui *ui)
{
    return ui->options.solo != NULL;
}

/* Not between the races of a series, where the next one starts by itself. */
bool game_is_at_solo_result(const struct ui *ui)
{
    const struct scene *scene = &ui->client->scene;
    return scene->stage == STAGE_OVER && client_is_free(ui->client) &&
           !client_is_asking(ui->client) &&
           ui->options.solo->last_race->match.id == scene->match.id;
}

static void retry(struct ui *ui)
{
    ui->options.solo->retry(ui->options.solo->context, ui->client);
}

const struct action ACTION_RETRY = {
    .key = "c",
    .hint = {.priority = PRIORITY_USEFUL, .label = "retry"},
    .help = "this maze again, against your own ghost",
    .is_choice = true,
    .exists = game_is_solo,
    .offered = game_is_at_solo_result,
    .run = retry,
};
