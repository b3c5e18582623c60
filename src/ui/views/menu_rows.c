/* The rows of the menu: what each says, and what Enter does on it. */
#include "menu_view.h"
#include "ui/form.h"
#include "ui/invitation.h"
#include "views.h"

#define SET_VALUE(text, ...) text_format((text)->value, sizeof(text)->value, __VA_ARGS__)

static bool is_at_home(const struct ui *ui)
{
    return ui->home != NULL;
}

static bool can_start(const struct ui *ui)
{
    return ui->home || game_is_free(ui);
}

/* The caller of the home screen starts it, once the menu has closed. */
static void start_at_home(struct ui *ui, enum home_item item)
{
    ui->home->selected = item;
    ui->home->start = true;
}

static void describe_bot(const struct ui *ui, struct frame *frame, struct row_text *text)
{
    char rules[RULES_TEXT_SIZE];

    (void)frame;
    menu_describe_rules(ui, rules);
    SET_VALUE(text, "%s, %s",
              message_bot_word(ui->home ? ui->home->choices.level : ui->client->choices.level),
              rules);
    if (ui->client && ui->client->location.queue.joined)
        text->about = "You keep your place in the queue, and race a person as soon as one comes.";
}

static void race_bot(struct ui *ui)
{
    if (ui->home)
        start_at_home(ui, HOME_BOT);
    else
        ACTION_BOT.run(ui);
}

static const struct menu_row ROW_BOT = {"Race a bot",
                                        "race",
                                        "The same maze for both, and the first one out wins.",
                                        .offered = can_start,
                                        .describe = describe_bot,
                                        .run = race_bot};

static bool has_daily(const struct ui *ui)
{
    return ui->home || daily_panel_exists(ui);
}

static void run_daily(struct ui *ui)
{
    if (ui->home)
        start_at_home(ui, HOME_DAILY);
    else
        client_ask(ui->client, INTENT_DAILY);
}

static const struct menu_row ROW_DAILY = {"Today's maze",
                                          "run",
                                          "One maze a day, the same for everyone.",
                                          .exists = has_daily,
                                          .offered = can_start,
                                          .describe = daily_describe_row,
                                          .run = run_daily};

/* At home. */

static void describe_host(const struct ui *ui, struct frame *frame, struct row_text *text)
{
    char rules[RULES_TEXT_SIZE];

    (void)frame;
    menu_describe_rules(ui, rules);
    SET_VALUE(text, "friends join you, %s", rules);
}

static void host(struct ui *ui)
{
    start_at_home(ui, HOME_HOST);
}

static const struct menu_row ROW_HOST = {
    "Host a game",
    "host",
    "Serve from this machine, and see what friends should type.",
    .exists = is_at_home,
    .describe = describe_host,
    .run = host};

/* NULL if none is known. */
static const char *server_of(const struct home *home)
{
    return home->choices.server[0] ? home->choices.server : home->default_server;
}

/* People paste a whole invitation into this form. */
static const struct form_field *submit_server(struct ui *ui, const struct form *form)
{
    struct home *home = ui->home;
    const struct form_field *field = &form->fields[0];
    const char *typed = field->text[0] ? field->text : field->placeholder;
    const enum invitation_kind kind = invitation_parse(typed, home->choices.server, &home->room);

    if (kind == INVITATION_WITH_BAD_ROOM)
        return field;
    if (kind == INVITATION_BY_SSH)
        text_format(home->error, sizeof home->error,
                    "that invitation is an ssh command; quit, and paste it into your shell");
    else
        start_at_home(ui, HOME_JOIN);
    return NULL;
}

void menu_open_server_form(struct ui *ui)
{
    const struct home *home = ui->home;
    struct form form = {
        .title = "Join a game",
        .subtitle = "The host's screen shows what to type here.",
        .verb = "join",
        .can_cancel = true,
        .submit = submit_server,
        .fields = {{"server", "host, host:port, or a whole invitation",
                    home->default_server ? home->default_server : "localhost", .takes_spaces = true,
                    .max_chars = TEXT_FIELD_MAX_CHARS}},
        .count = 1,
    };

    text_format(form.fields[0].text, sizeof form.fields[0].text, "%s", home->choices.server);
    form_open(ui, &form);
}

static void describe_join(const struct ui *ui, struct frame *frame, struct row_text *text)
{
    const struct home *home = ui->home;

    (void)frame;
    SET_VALUE(text, "%s%s%s", server_of(home) ? server_of(home) : "a friend's, or a club's",
              home->room.text[0] ? ", room " : "", home->room.text);
}

static void join(struct ui *ui)
{
    if (server_of(ui->home))
        start_at_home(ui, HOME_JOIN);
    else
        menu_open_server_form(ui);
}

static const struct menu_row ROW_JOIN = {"Join a game",
                                         "join",
                                         "Race whoever else is on that server.",
                                         .exists = is_at_home,
                                         .describe = describe_join,
                                         .run = join};

static bool knows_a_server(const struct ui *ui)
{
    return ui->home && server_of(ui->home);
}

static const struct menu_row ROW_SERVER = {"Server",
                                           "another server",
                                           "Join another server, or paste an invitation.",
                                           .is_setup = true,
                                           .exists = knows_a_server,
                                           .describe = describe_join,
                                           .run = menu_open_server_form};

static void describe_races(const struct ui *ui, struct frame *frame, struct row_text *text)
{
    (void)frame;
    SET_VALUE(text, "%s", ui->home->races);
}

static void open_races(struct ui *ui)
{
    start_at_home(ui, HOME_RACES);
}

static const struct menu_row ROW_RACES = {"Your races",
                                          "open",
                                          "Replay a race, or run against its ghost.",
                                          .exists = is_at_home,
                                          .describe = describe_races,
                                          .run = open_races};

/* On a server. */

static bool is_in_public_queue(const struct ui *ui)
{
    const struct queue_place *queue = &ui->client->location.queue;
    return queue->joined && !queue->room.text[0];
}

static void describe_wait(const struct ui *ui, struct frame *frame, struct row_text *text)
{
    const struct queue_place *queue = &ui->client->location.queue;
    const int waited = frame_seconds_since(frame, queue->since);

    SET_VALUE(text, "in %s%s, %d:%02d", queue->room.text[0] ? "room " : "the queue",
              queue->room.text, waited / 60, waited % 60);
    text->style = STYLE_WAY_OUT;
}

static void describe_anyone(const struct ui *ui, struct frame *frame, struct row_text *text)
{
    SET_VALUE(text, "not in the queue");
    if (!is_in_public_queue(ui))
        return;
    describe_wait(ui, frame, text);
    text->verb = "step out";
    text->about = "The race starts when somebody comes. Step out to stay here without one.";
}

static void race_anyone(struct ui *ui)
{
    if (is_in_public_queue(ui))
        client_ask(ui->client, INTENT_LEAVE);
    else
        client_enter_room(ui->client, &(struct name){0}, &ui->client->choices.rules);
}

const struct menu_row ROW_ANYONE = {"Race anyone",
                                    "join the queue",
                                    "Join the queue, and race the next person who does.",
                                    .exists = game_has_server,
                                    .offered = game_is_free,
                                    .describe = describe_anyone,
                                    .run = race_anyone};

static void describe_friend(const struct ui *ui, struct frame *frame, struct row_text *text)
{
    if (ui->client->location.queue.joined && !is_in_public_queue(ui))
        describe_wait(ui, frame, text);
}

static const struct menu_row ROW_FRIEND = {"Meet a friend",
                                           "name a room",
                                           "Agree on the name of a room, and choose its rules.",
                                           .exists = game_has_server,
                                           .offered = game_is_free,
                                           .describe = describe_friend,
                                           .run = room_view_open};

/* Where there is a list of people, that is the way to watch. */
static bool lacks_people(const struct ui *ui)
{
    return game_has_server(ui) && ui->client->connection.welcome.version == 1;
}

static void watch(struct ui *ui)
{
    ACTION_WATCH.run(ui);
}

static const struct menu_row ROW_WATCH = {"Watch a race",
                                          "watch",
                                          "Follow a race, and keep your place in the queue.",
                                          .exists = lacks_people,
                                          .offered = game_is_free,
                                          .run = watch};

static void describe_arena(const struct ui *ui, struct frame *frame, struct row_text *text)
{
    static const char *const PARTS[PART_UNKNOWN + 1] = {
        [PART_IN] = "you are in", [PART_PAUSED] = "sitting out", [PART_IDLE] = "sitting out"};
    const struct client_club *club = &ui->client->club;
    const struct arena_status *arena = &club->arena;

    SET_VALUE(text, "%s", arena->phase == ARENA_FINISHING ? "last races" : "none running");
    if (arena->phase != ARENA_RUNNING)
        return;
    const int left = frame_seconds_until(frame, club->arena_ends_at);
    SET_VALUE(text, "%s, %d:%02d left", PARTS[arena->you] ? PARTS[arena->you] : "open to you",
              left / 60, left % 60);
    text->style = STYLE_WAY_OUT;
    if (arena->you == PART_IN)
        text->verb = arena->starter ? "sit out or end it" : "sit out";
    else
        text->verb = arena->you == PART_OUT ? "join the arena" : "back in";
}

static bool can_use_arena(const struct ui *ui)
{
    return game_is_free(ui) && ui->client->club.arena.phase != ARENA_FINISHING;
}

static const struct menu_row ROW_ARENA = {"Arena",
                                          "start one",
                                          "A tournament for everybody here: race after race, until "
                                          "the bell.",
                                          .exists = game_has_club,
                                          .offered = can_use_arena,
                                          .describe = describe_arena,
                                          .run = arena_view_open};

static void open_scores(struct ui *ui)
{
    ACTION_SCORES.run(ui);
}

static const struct menu_row ROW_SCORES = {"Scores",
                                           "open",
                                           "The tables of tonight, of all time, and of the arena.",
                                           .exists = game_has_club,
                                           .offered = game_is_free,
                                           .run = open_scores};

/* Everywhere. */

static const struct menu_row ROW_SETTINGS = {"Settings", "open",
                                             "Your name, your keys, and the look of the game.",
                                             .run = settings_view_open};

static bool has_modes(const struct ui *ui)
{
    return ui->home || client_has_version_2(ui->client);
}

static const struct menu_row ROW_LEVEL = {"Level", "choose", .is_setup = true,
                                          .choice = &CHOICE_LEVEL};
static const struct menu_row ROW_MODE = {"Mode", "choose", .is_setup = true, .choice = &CHOICE_MODE,
                                         .exists = has_modes};
static const struct menu_row ROW_SIZE = {"Size", "choose", .is_setup = true,
                                         .choice = &CHOICE_SIZE};

const struct menu_row *const MENU_ROWS[] = {
    &ROW_BOT,    &ROW_DAILY, &ROW_HOST,   &ROW_JOIN,   &ROW_RACES,    &ROW_ANYONE,
    &ROW_FRIEND, &ROW_WATCH, &ROW_ARENA,  &ROW_SCORES, &ROW_SETTINGS, &ROW_LEVEL,
    &ROW_MODE,   &ROW_SIZE,  &ROW_SERVER, NULL,
};

const struct menu_row *menu_row_of(enum home_item item)
{
    static const struct menu_row *const ROWS[] = {[HOME_BOT] = &ROW_BOT,
                                                  [HOME_DAILY] = &ROW_DAILY,
                                                  [HOME_HOST] = &ROW_HOST,
                                                  [HOME_JOIN] = &ROW_JOIN,
                                                  [HOME_RACES] = &ROW_RACES};
    return ROWS[item];
}
