/* The rows of the menu: what each says, and what Enter does on it. */
#include "amazeng/races_view.h"
#include "menu_view.h"
#include "race_options.h"
#include "ui/invitation.h"
#include "ui/prompt.h"
#include "views.h"

#define ABOUT_BOT "Race the computer through a maze."

static enum menu_row selected_row(const struct ui *ui)
{
    const struct menu_state *state = view_state(ui);
    return state->row;
}

static void describe_bot(const struct ui *ui, struct row_text *text)
{
    struct label mode = race_option_value(ui, OPTION_MODE);
    const struct label size = race_option_value(ui, OPTION_SIZE);

    if (!mode.text[0] && client_has_daily(ui->client)) /* the daily maze has the server's mode */
        mode = rules_value(&(struct rules){.mode = ui->client->club.daily.mode}, RULE_MODE);
    SET_VALUE(text, "%s%s%s%s%s", race_option_value(ui, OPTION_LEVEL).text,
              mode.text[0] ? ", " : "", mode.text, size.text[0] ? ", " : "", size.text);
    if (ui->client && ui->client->location.queue.joined)
        text->about = "Race the computer through a maze. You are told if a person comes.";
}

static bool keeps_races(const struct ui *ui)
{
    return ui->options.races && ui->options.races->is_offered;
}

static void describe_races(const struct ui *ui, struct row_text *text)
{
    SET_VALUE(text, "%s", ui->options.races->status.text);
}

/* At home. */

static bool is_at_home(const struct ui *ui)
{
    return ui->home != NULL;
}

/* The caller of the home screen starts it, once the menu has closed. */
static void start_item(struct home *home, enum home_item item)
{
    home->selected = item;
    home->start = true;
}

static void start(struct ui *ui)
{
    start_item(ui->home, (enum home_item)selected_row(ui));
}

static void describe_home_daily(const struct ui *ui, struct row_text *text)
{
    SET_VALUE(text, "%s%s", ui->rules->mode == MODE_GLIDE ? "glide: " : "", ui->home->daily);
}

static void describe_host(const struct ui *ui, struct row_text *text)
{
    SET_VALUE(text, "friends join you, %s, %s", race_option_value(ui, OPTION_MODE).text,
              race_option_value(ui, OPTION_SIZE).text);
}

/* NULL if none is known. */
static const char *server_of(const struct home *home)
{
    return home->choices.server[0] ? home->choices.server : home->default_server;
}

/* People paste a whole invitation into this prompt. */
static bool submit_server(struct ui *ui, const struct prompt *prompt, const char *text)
{
    struct home *home = ui->home;
    const char *typed = text[0] ? text : prompt->placeholder;
    const enum invitation_kind kind = invitation_parse(typed, home->choices.server, &home->room);

    if (kind == INVITATION_WITH_BAD_ROOM)
        return false;
    if (kind == INVITATION_BY_SSH)
        text_format(home->error, sizeof home->error,
                    "that invitation is an ssh command; quit, and paste it into your shell");
    else
        start_item(home, HOME_JOIN);
    return true;
}

static void ask_for_server(struct ui *ui)
{
    const struct home *home = ui->home;
    const struct prompt prompt = {
        .title = "Join a game",
        .subtitle = "Type an address, or paste the invitation from a friend's screen.",
        .label = "server",
        .allows = "an address, address:port, or a whole invitation",
        .placeholder = home->default_server ? home->default_server : "localhost",
        .verb = "join",
        .is_long = true,
        .submit = submit_server};

    prompt_open(ui, &prompt, home->choices.server);
}

static bool knows_a_server(const struct ui *ui)
{
    return ui->home && server_of(ui->home);
}

static void describe_join(const struct ui *ui, struct row_text *text)
{
    const struct home *home = ui->home;

    SET_VALUE(text, "%s%s%s", server_of(home) ? server_of(home) : "a friend's, or a club's",
              home->room.text[0] ? ", room " : "", home->room.text);
}

static void join(struct ui *ui)
{
    if (knows_a_server(ui))
        start(ui);
    else
        ask_for_server(ui);
}

/* On a server. */

static bool has_rival(const struct ui *ui)
{
    return ui->client && client_has_rival_offer(ui->client);
}

static void describe_rival(const struct ui *ui, struct row_text *text)
{
    const struct stats *lobby = &ui->client->lobby;

    SET_LABEL(text, "Race %s", name_label(&lobby->rival).text);
    SET_VALUE(text, "wants a race%s", lobby->rival_is_held ? ", but is busy" : "");
    text->is_bright = true;
    if (lobby->rival_is_held)
        text->about = "They are told, and the race starts when they accept.";
}

static void race_rival(struct ui *ui)
{
    ACTION_TAKE_RIVAL.run(ui);
}

static void race_bot(struct ui *ui)
{
    client_ask(ui->client, INTENT_BOT);
}

static void run_daily(struct ui *ui)
{
    client_ask(ui->client, INTENT_DAILY);
}

static void describe_daily(const struct ui *ui, struct row_text *text)
{
    static const char *const ABOUT[] = {
        [TRY_RANKS] = "The same maze for everyone. Your first try is the one that ranks.",
        [TRY_UNREMEMBERED] = "Yesterday's maze. To run today's and rank, come with an ssh key.",
        [TRY_SEEN] = "You have seen this maze, so a try is practice, against any faster run.",
        [TRY_USED] = "Your name has had its first try today, so a try is practice.",
    };
    const enum daily_try next = client_daily_try(ui->client);

    text->about = ABOUT[next];
    text->is_bright = next == TRY_RANKS;
    if (next != TRY_RANKS)
        text->verb = "practise";
    if (next == TRY_UNREMEMBERED)
        SET_LABEL(text, "Daily maze");
    SET_VALUE(text, "%s",
              next == TRY_UNREMEMBERED ? "yesterday's, as practice"
                                       : ui->client->club.standing.facts.text);
}

/* For a guest who is not remembered, the row above is yesterday's maze already. */
static bool has_yesterday(const struct ui *ui)
{
    return daily_panel_exists(ui) && ui->client->club.daily.yesterday.name.text[0] &&
           client_daily_try(ui->client) != TRY_UNREMEMBERED;
}

static void describe_yesterday(const struct ui *ui, struct row_text *text)
{
    SET_VALUE(text, "won by %s", name_label(&ui->client->club.daily.yesterday.name).text);
}

static void race_yesterday(struct ui *ui)
{
    client_request(ui->client, (struct ask){INTENT_DAILY, .yesterday = true});
}

static bool is_in_public_queue(const struct ui *ui)
{
    const struct queue_place *queue = &ui->client->location.queue;
    return queue->joined && !queue->room.text[0];
}

/* Where the player is waiting, and for how long. */
static void describe_wait(const struct ui *ui, struct row_text *text)
{
    const struct queue_place *queue = &ui->client->location.queue;
    const int seconds = frame_seconds_since(text->frame, queue->since);

    SET_VALUE(text, "in %s%s, %d:%02d", queue->room.text[0] ? "room " : "the queue",
              queue->room.text, seconds / 60, seconds % 60);
    text->is_bright = true;
}

static void describe_anyone(const struct ui *ui, struct row_text *text)
{
    if (is_in_public_queue(ui)) {
        describe_wait(ui, text);
        text->verb = "step out";
        text->about = "The race starts when somebody comes. Step out to stay here without one.";
    } else if (ui->client->club.arena.phase == ARENA_RUNNING) {
        SET_VALUE(text, "in the arena");
        text->verb = client_is_in_arena(ui->client) ? NULL : "join the arena";
        text->about = "An arena is running, and it finds you one rival after another.";
    } else {
        SET_VALUE(text, "not in the queue");
    }
}

static void race_anyone(struct ui *ui)
{
    if (is_in_public_queue(ui))
        client_ask(ui->client, INTENT_LEAVE);
    else
        client_enter_room(ui->client, &(struct name){0});
}

static void describe_friend(const struct ui *ui, struct row_text *text)
{
    if (ui->client->location.queue.room.text[0])
        describe_wait(ui, text);
}

static bool submit_room(struct ui *ui, const struct prompt *prompt, const char *text)
{
    struct name room = {0};

    (void)prompt;
    if (text[0] && !name_tidy(text, &room))
        return false;
    if (client_is_watching(ui->client))
        client_request(ui->client, (struct ask){INTENT_WATCH, .room = room});
    else
        client_enter_room(ui->client, &room);
    return true;
}

static void ask_for_room(struct ui *ui)
{
    struct prompt prompt = {"Meet a friend",
                            "Type the same room as your friend. The rules are in Race options.",
                            "room", NAME_RULE, .submit = submit_room};

    if (client_is_watching(ui->client)) {
        prompt.title = "Watch friends";
        prompt.subtitle = "Name their room; blank is any public race.";
    }
    prompt_open(ui, &prompt, ui->client->choices.room.text);
}

static void describe_arena(const struct ui *ui, struct row_text *text)
{
    static const char *const PARTS[PART_UNKNOWN + 1] = {
        [PART_IN] = "you are in", [PART_PAUSED] = "sitting out", [PART_IDLE] = "sitting out"};
    const struct client_club *club = &ui->client->club;
    const struct arena_status *arena = &club->arena;

    SET_VALUE(text, "%s", arena->phase == ARENA_FINISHING ? "last races" : "none running");
    if (arena->phase == ARENA_FINISHING)
        text->verb = NULL;
    if (arena->phase != ARENA_RUNNING)
        return;
    const int left = frame_seconds_until(text->frame, club->arena_ends_at);
    SET_VALUE(text, "%s, %d:%02d left", PARTS[arena->you] ? PARTS[arena->you] : "open to you",
              left / 60, left % 60);
    text->is_bright = true;
    if (arena->you == PART_IN)
        text->verb = arena->starter ? "sit out or end it" : "sit out";
    else
        text->verb = arena->you == PART_OUT ? "join the arena" : "back in";
}

static void open_scores(struct ui *ui)
{
    ACTION_SCORES.run(ui);
}

static const struct row {
    const char *label, *verb, *about;
    void (*run)(struct ui *ui);
    bool (*exists)(const struct ui *ui); /* NULL for always */
    void (*describe)(const struct ui *ui, struct row_text *text);
    bool works_offline; /* as well as on a server that is answering */
} ROWS[ROW_NEWS + 1] = {
    [ROW_HOME_BOT] = {"Race a bot", "race", ABOUT_BOT, start, is_at_home, .describe = describe_bot},
    [ROW_HOME_DAILY] = {"Today's maze", "run",
                        "One maze a day in each mode, the same for everyone.", start, is_at_home,
                        .describe = describe_home_daily},
    [ROW_HOST] = {"Host a game", "host",
                  "Serve from this machine, and see what friends should type.", start, is_at_home,
                  .describe = describe_host},
    [ROW_JOIN] = {"Join a game", "join", "Race whoever else is on that server.", join, is_at_home,
                  .describe = describe_join},
    [ROW_RIVAL] = {"", "race", "The countdown starts at once.", race_rival, has_rival,
                   .describe = describe_rival},
    [ROW_RUN] = {"", "race", "A recording of a real race, in a maze that is new to you.",
                 game_race_next_run, run_row_exists, .describe = run_row_describe},
    [ROW_BOT] = {"Race a bot", "race", ABOUT_BOT, race_bot, game_has_server,
                 .describe = describe_bot},
    [ROW_DAILY] = {"Today's maze", "run", NULL, run_daily, daily_panel_exists,
                   .describe = describe_daily},
    [ROW_YESTERDAY] = {"Yesterday's", "practise", "Yesterday's maze, against its winner's run.",
                       race_yesterday, has_yesterday, .describe = describe_yesterday},
    [ROW_ANYONE] = {"Race anyone", "join the queue",
                    "Join the queue, and race the next person who does.", race_anyone,
                    game_has_server, .describe = describe_anyone},
    [ROW_FRIEND] = {"Meet a friend", "name a room",
                    "Agree on the name of a room. Its rules are those in Race options.",
                    ask_for_room, game_has_server, .describe = describe_friend},
    [ROW_ARENA] = {"Arena", "start one",
                   "A tournament for everybody here: race after race, until the bell.",
                   arena_view_open, game_has_server, .describe = describe_arena},
    [ROW_SCORES] = {"Scores", "open",
                    "Who has won recently, of all time, in the arena, and at today's maze.",
                    open_scores, .exists = game_has_server},
    [ROW_RACES] = {"Your races", "open", "Replay a race, or run against its ghost.",
                   races_view_open, keeps_races, .describe = describe_races},
    [ROW_OPTIONS] = {"Race options", "open", "The bot's level, the mode, and the maze.",
                     .run = race_options_open},
    [ROW_SERVER] = {"Another server", "open", "Join another server, or paste an invitation.",
                    ask_for_server, .exists = knows_a_server},
    [ROW_SETTINGS] = {"Settings", "open", "Your name, your keys, and the look of the game.",
                      settings_view_open, .works_offline = true},
    [ROW_NEWS] = {"", "race their run",
                  "Try that maze again, against the run that beat yours. It is practice.",
                  .run = news_panel_race_winner},
};

static const struct row *row_at(enum menu_row row)
{
    return &ROWS[row < ROW_NEWS ? row : ROW_NEWS];
}

bool menu_row_exists(const struct ui *ui, enum menu_row row)
{
    if (row >= ROW_NEWS)
        return news_panel_can_retry(ui, row);
    return !ROWS[row].exists || ROWS[row].exists(ui);
}

struct row_text menu_row_text(const struct ui *ui, struct frame *frame, enum menu_row row)
{
    const struct row *fixed = row_at(row);
    struct row_text text = {.verb = fixed->verb, .about = fixed->about, .frame = frame};

    SET_LABEL(&text, "%s", fixed->label);
    if (fixed->describe)
        fixed->describe(ui, &text);
    return text;
}

static const char *selected_verb(const struct ui *ui)
{
    return menu_row_text(ui, &(struct frame){.now = ui->now}, selected_row(ui)).verb;
}

static bool can_choose_row(const struct ui *ui)
{
    const struct menu_state *state = view_state(ui);
    return !state->among_people && selected_verb(ui) &&
           (ui->home || game_is_free(ui) || row_at(state->row)->works_offline);
}

static void row_hint(const struct ui *ui, struct hint *hint)
{
    hint_set_label(hint, selected_verb(ui));
}

static void choose_row(struct ui *ui)
{
    row_at(selected_row(ui))->run(ui);
}

const struct action ACTION_CHOOSE_ROW = {.key = "enter",
                                         .help = "do what is selected",
                                         .offered = can_choose_row,
                                         .adapt_hint = row_hint,
                                         .run = choose_row};
