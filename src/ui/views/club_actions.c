#include "club_actions.h"

#include "game_actions.h"

bool club_exists(const struct ui *ui)
{
    return client_has_club(ui->client);
}

static bool is_challenged(const struct ui *ui)
{
    return client_is_challenged(ui->client);
}

static void accept_challenge(struct ui *ui)
{
    client_accept_challenge(ui->client);
}

const struct action ACTION_ACCEPT = {
    .key = "y", .hint.label = "accept", .offered = is_challenged, .run = accept_challenge};

static bool has_challenge(const struct ui *ui)
{
    return ui->client->club.challenge.state == CHALLENGE_OPEN;
}

static void decline_hint(const struct ui *ui, struct hint *hint)
{
    if (client_is_challenging(ui->client))
        hint_set_label(hint, "withdraw");
}

static void end_challenge(struct ui *ui)
{
    client_end_challenge(ui->client);
}

const struct action ACTION_DECLINE = {
    .key = "n",
    .hint.label = "decline",
    .offered = has_challenge,
    .adapt_hint = decline_hint,
    .run = end_challenge,
};

static bool is_in_running_arena(const struct client *client, enum arena_part part)
{
    return client->club.arena.phase == ARENA_RUNNING && client->club.arena.you == part;
}

/* While waiting, watching, or at the result of a warm-up. */
static bool can_leave_queue(const struct client *client)
{
    return client->session.queue.joined && client_is_free(client);
}

static bool can_step_out(const struct ui *ui)
{
    const struct client *client = ui->client;
    return can_leave_queue(client) || is_in_running_arena(client, PART_IN) ||
           is_in_running_arena(client, PART_PAUSED);
}

static void step_out_hint(const struct ui *ui, struct hint *hint)
{
    const struct client *client = ui->client;
    const bool racing = client_is_racing(client);

    if (can_leave_queue(client)) {
        game_hint_yields_to_board(ui, hint);
        return;
    }
    hint->priority = racing ? PRIORITY_SPARE : PRIORITY_NEEDED;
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
    else
        client_join_arena(ui->client, 0);
}

const struct action ACTION_STEP_OUT = {
    .key = "p",
    .hint = {PRIORITY_HANDY, "step out"},
    .help = "pause: out of queue or arena",
    .exists = club_exists,
    .offered = can_step_out,
    .adapt_hint = step_out_hint,
    .run = step_out,
};

const struct action ACTION_BACK = {.key = "esc", .hint.label = "back", .run = view_pop};
