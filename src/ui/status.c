#include "status.h"

#include <inttypes.h>

#include "game_actions.h"
#include "invitation.h"

struct label ordinal(uint32_t number)
{
    static const char *const SUFFIXES[] = {"th", "st", "nd", "rd"};
    const bool takes_th = number % 100 / 10 == 1 || number % 10 >= COUNT_OF(SUFFIXES);

    return label_printf("%" PRIu32 "%s", number, SUFFIXES[takes_th ? 0 : number % 10]);
}

void status_write_challenge(struct flow *line, const struct client_club *club, struct frame *frame)
{
    const struct challenge_status *challenge = &club->challenge;
    const int left = frame_seconds_until(frame, club->challenge_lapses_at);
    const struct label other = name_label(&challenge->other.name);
    const struct label series = rules_is_series(&challenge->rules)
                                    ? label_printf(", first to %d", challenge->rules.first_to)
                                    : (struct label){""};

    const struct label mode = rules_value(&challenge->rules, RULE_MODE);
    if (challenge->outgoing)
        flow_words(line, STYLE_ALERT, "You challenged %s: %s%s (%d s)", other.text, mode.text,
                   series.text, left);
    else
        flow_words(line, STYLE_ALERT, "%s challenges you: %s%s (%d s)", other.text, mode.text,
                   series.text, left);
}

static void write_own_part(struct flow *line, const struct arena_status *arena, bool racing)
{
    if (arena->place > 0) {
        flow_item(line, PRIORITY_NEEDED, 2);
        flow_text(line, STYLE_STRONG, "%s", ordinal(arena->place).text);
    }
    flow_item(line, PRIORITY_NEEDED, 2);
    flow_text(line, STYLE_STRONG, "%" PRIu32 " pt%s", arena->points, arena->points == 1 ? "" : "s");
    if (arena->streak >= ARENA_DOUBLING_STREAK) {
        flow_item(line, PRIORITY_NEEDED, 2);
        flow_text(line, STYLE_WAY_OUT, "double");
    }
    if (arena->phase == ARENA_RUNNING && arena->you == PART_PAUSED)
        flow_words(line, STYLE_ALERT, racing ? "sitting out after this" : "sitting out");
    else if (arena->phase == ARENA_RUNNING && arena->you == PART_IDLE)
        flow_words(line, STYLE_ALERT, "Press any key to be paired again");
}

/* A player who is not in the arena sees its clock as an invitation, except during a race. */
static void write_arena(struct flow *line, const struct client *client, struct frame *frame)
{
    const struct arena_status *arena = &client->club.arena;
    const bool taking_part = arena->you != PART_OUT;

    if (!taking_part && (arena->phase != ARENA_RUNNING || client_holds_seat(client)))
        return;
    const int left = frame_seconds_until(frame, client->club.arena_ends_at);
    flow_item(line, PRIORITY_NEEDED, FLOW_GAP);
    if (arena->phase == ARENA_FINISHING)
        flow_text(line, STYLE_WAY_OUT, "last races %d:%02d", left / 60, left % 60);
    else if (taking_part)
        flow_text(line, STYLE_WAY_OUT, "arena %d:%02d", left / 60, left % 60);
    else
        flow_text(line, STYLE_WAY_OUT, "%s's arena: %d:%02d left", name_label(&arena->by).text,
                  left / 60, left % 60);
    if (taking_part)
        write_own_part(line, arena, client_is_racing(client));
}

/* False if no warning is due. */
static bool write_quit_warning(struct flow *line, const struct ui *ui)
{
    const enum quit_stage stage = ui->client->quit.stage;
    /* Quitting is an action of the bottom view, whatever lies over it. */
    const struct key_name key = action_key(ui, ui->stack[0].view, &ACTION_QUIT);

    if (stage == QUIT_WARN_OTHERS)
        flow_words(line, STYLE_ALERT,
                   "Others are playing here, and your server ends with you: %s again to quit",
                   key.text);
    else if (stage == QUIT_WARN_FORFEIT)
        flow_words(line, STYLE_ALERT, "Press %s again to forfeit and quit", key.text);
    return stage == QUIT_WARN_OTHERS || stage == QUIT_WARN_FORFEIT;
}

static void write_held_seats(struct flow *line, const struct scene *scene, struct frame *frame)
{
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        if (scene->held_until[seat] == NEVER)
            continue;
        flow_words(line, STYLE_ALERT, "%s lost the connection: %d s left",
                   outcome_label(&scene->match, seat).text,
                   frame_seconds_until(frame, scene->held_until[seat]));
    }
}

static void write_after_race(struct flow *line, const struct client *client)
{
    const struct scene *scene = &client->scene;

    if (client_is_in_arena(client) && client->club.arena.phase == ARENA_RUNNING)
        flow_words(line, STYLE_PLAIN, "Finding your next rival");
    if (scene->match.arena != 0) /* an arena has no rematches */
        return;
    const struct label rival = outcome_label(&scene->match, other_seat(scene->match.seat));
    const bool rival_waits =
        client_has_rival_offer(client) &&
        name_equal(&client->lobby.rival, &scene->match.names[other_seat(scene->match.seat)]);
    switch (scene->rematch) {
    case REMATCH_OPEN:
        break;
    case REMATCH_RIVAL_OFFERED:
        flow_words(line, STYLE_ALERT, "%s wants a rematch", rival.text);
        break;
    case REMATCH_WE_OFFERED:
        flow_words(line, STYLE_ALERT, "Rematch offered");
        break;
    case REMATCH_RIVAL_LEFT:
        if (!rival_waits)
            flow_words(line, STYLE_PLAIN, "%s has moved on", rival.text);
        break;
    case REMATCH_CONNECTION_LOST:
        flow_words(line, STYLE_PLAIN, "No rematch now");
        break;
    }
}

static void write_rival(struct flow *line, const struct ui *ui)
{
    const struct stats *lobby = &ui->client->lobby;
    const struct key_name key = game_rival_key(ui);

    flow_words(line, lobby->rival_is_held ? STYLE_WAY_OUT : STYLE_ALERT, "%s wants a race%s%s%s",
               name_label(&lobby->rival).text, lobby->rival_is_held ? ", but is busy" : "",
               key.text[0] ? ": press " : "", key.text);
}

static void write_game_notices(struct flow *line, const struct ui *ui, struct frame *frame)
{
    const struct client *client = ui->client;
    const struct location *location = &client->location;

    if (write_quit_warning(line, ui))
        return;
    if (connection_is_lost(&client->connection)) {
        if (location->phase != PHASE_CONNECTING) /* status_write_place() reports it then */
            flow_words(line, STYLE_ALERT, "Connection lost (%s), reconnecting",
                       client->connection.down_reason);
        return;
    }
    if (client_arena_is_on(client))
        write_arena(line, client, frame);
    if (client->club.challenge.state == CHALLENGE_OPEN && !view_top(ui)->shows_challenge)
        status_write_challenge(line, &client->club, frame);
    flow_words(line, STYLE_ALERT, "%s", client->notice.text);
    if (client->scene.stage != STAGE_NONE &&
        (client->scene.stage != STAGE_OVER || client_holds_seat(client)))
        write_held_seats(line, &client->scene, frame);
    else if (client->scene.stage == STAGE_OVER && client_is_seated(client))
        write_after_race(line, client);
    if (game_tells_of_rival(ui)) {
        write_rival(line, ui);
    } else if (location->queue.joined && client->scene.stage != STAGE_NONE) {
        flow_item(line, PRIORITY_USEFUL, FLOW_GAP);
        flow_text(line, STYLE_WAY_OUT, "your place is held");
    }
}

void status_write_notices(struct flow *line, const struct ui *ui, struct frame *frame)
{
    if (!view_top(ui)->takes_text) /* a form shows it beside the field */
        flow_words(line, STYLE_ALERT, "%s", ui->message);
    if (ui->home)
        flow_words(line, STYLE_ALERT, "%s", ui->home->error);
    if (ui->client)
        write_game_notices(line, ui, frame);
}

int status_draw_footer(const struct ui *ui, struct frame *frame)
{
    struct canvas *canvas = frame->canvas;
    struct flow line;

    frame_start_line(frame, &line);
    status_write_notices(&line, ui, frame);
    action_write_hints(ui, &line);

    const int rows = larger(flow_rows(&line, 1), 1);
    struct canvas foot =
        canvas_part(canvas, (struct area){0, canvas->height - rows, canvas->width, rows});
    canvas_clear(&foot);
    flow_draw(&line, canvas, canvas->height - rows, 1);
    return rows;
}

void status_write_invitations(struct page *page, const struct name *room)
{
    char text[INVITATION_SIZE];

    for (size_t i = 0; i < SCREEN_MAX_INVITATIONS; i++) {
        const struct invitation *invitation = &page->ui->options.invitations[i];
        if (!invitation->heading)
            continue;
        invitation_format(invitation, room, text);
        flow_words(&page->line, STYLE_FAINT, "%s", invitation->heading);
        /* The command is not broken for the sake of sharing a row. */
        if (page->line.length + page->line.count + FLOW_GAP + columns_width(&page->line, text) >
            page->line.width)
            page_end_line(page);
        flow_words(&page->line, STYLE_STRONG, "%s", text);
        page_end_line(page);
    }
}

static void write_chosen_rules(struct flow *line, const struct rules *rules)
{
    for (size_t i = 0; i < RULE_CHOICE_COUNT; i++) {
        if (!rules_has(rules, RULE_CHOICES[i]))
            continue;
        flow_item(line, PRIORITY_NEEDED, FLOW_GAP);
        flow_text(line, STYLE_FAINT, "%s %s", rule_name(RULE_CHOICES[i]),
                  rules_value(rules, RULE_CHOICES[i]).text);
    }
}

static void write_queue(struct page *page)
{
    const struct client *client = page->ui->client;
    const struct queue_place *queue = &client->location.queue;
    const bool in_room = queue->room.text[0];

    if (client->lobby.rival_is_held && !client_has_rival_offer(client)) {
        flow_words(&page->line, STYLE_WAY_OUT, "%s is here, and has been told that you want a race",
                   name_label(&client->lobby.rival).text);
        page_end_line(page);
    }
    flow_words(&page->line, STYLE_PLAIN, "%s%s%s, as %s",
               client->requests.hold == HOLD_NONE ? "Waiting for an opponent"
                                                  : "Your place is held",
               in_room ? " in room " : "", queue->room.text, client->choices.name.text);
    if (in_room)
        write_chosen_rules(&page->line, &queue->rules);
    if (client->lobby.races > 0)
        flow_words(&page->line, STYLE_FAINT, "%" PRIu32 " race%s on", client->lobby.races,
                   client->lobby.races > 1 ? "s" : "");
    page_end_line(page);
}

static void write_connecting(struct page *page)
{
    const struct client *client = page->ui->client;
    const struct connection *connection = &client->connection;

    if (connection_is_lost(connection)) {
        flow_words(&page->line, STYLE_ALERT, "Connection lost: %s", connection->down_reason);
        page_end_line(page);
        flow_words(&page->line, STYLE_PLAIN, "Reconnecting to %s for %d s so far",
                   client->config->server,
                   frame_seconds_since(page->frame, connection->down_since));
    } else {
        flow_words(&page->line, STYLE_STRONG, "Connecting to %s", client->config->server);
    }
    page_end_line(page);
}

/* NULL if there is nothing to wait for. */
static const char *arena_wait(const struct client *client)
{
    if (client_is_in_arena(client))
        return client->club.arena.phase == ARENA_RUNNING
                   ? "In the arena, waiting for your next rival"
                   : "The bell has rung";
    if (client->club.pending_join.state == PENDING_JOIN_FIRST ||
        client->club.pending_join.state == PENDING_JOIN_AGAIN)
        return "Joining the arena";
    return NULL;
}

void status_write_place(struct page *page)
{
    const struct client *client = page->ui->client;
    const struct location *location = &client->location;

    if (client->config->guest && !client->config->name.text[0] && client->races_begun == 0)
        page_say(page, STYLE_STRONG, "The goal: be first out of the maze. The arrow keys steer.");
    if (location->phase == PHASE_WAITING) {
        write_queue(page);
    } else if (location->phase == PHASE_WATCHING) {
        const char *room = location->watched_room.text;
        flow_words(&page->line, STYLE_STRONG, "Waiting for a race to watch%s%s",
                   *room ? " in room " : "", room);
        page_end_line(page);
    } else if (location->phase == PHASE_CONNECTING) {
        write_connecting(page);
    } else if (arena_wait(client)) {
        page_say(page, STYLE_STRONG, arena_wait(client));
    } else if (location->phase != PHASE_NAMING) {
        flow_words(&page->line, STYLE_PLAIN, "You are here as %s", client->choices.name.text);
        page_end_line(page);
    }
}
