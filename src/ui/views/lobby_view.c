/* Who is here, and doing what. It is the waiting screen of a club, and opens over a result. */
#include "club_actions.h"
#include "game_actions.h"
#include "people_list.h"
#include "place_lines.h"
#include "views.h"

enum { ROWS_BESIDE_LIST = 13 }; /* for the heading, an invitation, status lines and keys */

struct lobby_state {
    struct people_list people;
    uint32_t opened_at_request; /* when it lies over a race's view */
};

static const struct person *selected(const struct ui *ui)
{
    const struct lobby_state *state = view_state(ui);
    return people_list_selected(&state->people, ui->client);
}

static bool is_overlay(const struct ui *ui)
{
    return ui->depth > 1;
}

static void write_lobby(struct page *page)
{
    const struct client *client = page->ui->client;
    const struct lobby_state *state = view_state(page->ui);
    const bool has_list = people_list_has_others(client);

    if (!has_list)
        page_title(page);
    if (!is_overlay(page->ui))
        place_lines_write(page);
    else
        page_say(page, STYLE_STRONG, has_list ? "The lobby" : "Nobody else is here");
    if (has_list) {
        page_gap(page);
        people_list_write(&state->people, page, page->frame->canvas->height - ROWS_BESIDE_LIST);
    }
    if (client->session.phase == PHASE_WAITING)
        place_lines_invite(page, &client->session.queue.room);
    page_footer(page);
}

static void draw(const struct ui *ui, struct frame *frame)
{
    page_show(ui, frame, write_lobby);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct lobby_state *state = view_state(ui);
    return people_list_key(&state->people, ui, key);
}

/* Over a race's view, it closes once the player asks to go somewhere, or the race has gone. */
static void update(struct ui *ui)
{
    struct lobby_state *state = view_state(ui);
    const struct client *client = ui->client;
    const bool going = client->requests.count != state->opened_at_request &&
                       client->requests.last.intent != INTENT_LIST;

    if (is_overlay(ui) && (going || client->scene.stage == STAGE_NONE))
        view_pop(ui);
    else
        people_list_update(&state->people, ui);
}

static bool can_challenge(const struct ui *ui)
{
    const struct person *person = selected(ui);
    return person && person->free && person->who.id != ui->client->connection.welcome.person &&
           ui->client->club.challenge.state != CHALLENGE_OPEN;
}

static void challenge(struct ui *ui)
{
    challenge_view_open(ui, &selected(ui)->who);
}

static const struct action ACTION_CHALLENGE = {
    .key = "c",
    .hint = {PRIORITY_NEEDED, "challenge"},
    .help = "challenge the one selected",
    .offered = can_challenge,
    .run = challenge,
};

/* One who waits in a room watches that room first. */
static const struct person *racer_to_watch(const struct ui *ui)
{
    const struct person *person = selected(ui);
    return person && person->race != 0 && !ui->client->session.queue.room.text[0] ? person : NULL;
}

static bool can_watch(const struct ui *ui)
{
    return game_is_free(ui) && (racer_to_watch(ui) || !client_is_watching(ui->client));
}

static void watch_hint(const struct ui *ui, struct hint *hint)
{
    if (racer_to_watch(ui))
        text_format(hint->label, sizeof hint->label, "watch %s", racer_to_watch(ui)->who.name.text);
}

static void watch(struct ui *ui)
{
    if (racer_to_watch(ui))
        client_watch_race(ui->client, racer_to_watch(ui)->race);
    else
        client_ask(ui->client, INTENT_WATCH);
}

static const struct action ACTION_WATCH_SELECTED = {
    .key = "t",
    .hint = {PRIORITY_USEFUL, "watch"},
    .help = "watch, keeping your place",
    .offered = can_watch,
    .adapt_hint = watch_hint,
    .run = watch,
};

static const struct action ACTION_CLOSE = {
    .key = "esc",
    .hint = {PRIORITY_NEEDED, "back"},
    .offered = is_overlay,
    .run = view_pop,
};

/* The key that opened it closes it too. */
static const struct action ACTION_TOGGLE = {.key = "o", .offered = is_overlay, .run = view_pop};

static const struct action *const ACTIONS[] = {
    &ACTION_ACCEPT,     &ACTION_DECLINE, &ACTION_CLOSE,          &ACTION_TOGGLE, &ACTION_CHALLENGE,
    &ACTION_PLAY,       &ACTION_NEXT,    &ACTION_WATCH_SELECTED, &ACTION_SCORES, &ACTION_ARENA,
    &ACTION_STEP_OUT,   &ACTION_BOT,     &ACTION_LEVEL,          &ACTION_ROOM,   &ACTION_LAYOUT,
    &ACTION_TOGGLE_RUN, &ACTION_HELP,    &ACTION_QUIT,           NULL,
};

const struct view LOBBY_VIEW = {
    .draw = draw,
    .key = take_key,
    .actions = ACTIONS,
    .state_size = sizeof(struct lobby_state),
    .update = update,
};

static void open_lobby(struct ui *ui)
{
    if (view_push(ui, &LOBBY_VIEW))
        ((struct lobby_state *)view_state(ui))->opened_at_request = ui->client->requests.count;
}

const struct action ACTION_LOBBY = {
    .key = "o",
    .hint = {PRIORITY_USEFUL, "lobby"},
    .help = "see who is here",
    .exists = club_exists,
    .offered = game_is_free,
    .run = open_lobby,
};
