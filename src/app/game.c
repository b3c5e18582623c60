#include "amazeng/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define QUIT_WAIT ((millis)400) /* for QUIT to arrive, and a forfeit's RESULT to come back */
#define GLIDE_OFFERED_FILE "glide-offered"

enum { RACES_BEFORE_GLIDE_OFFER = 3 };

static void quit_and_wait(struct transport *transport, struct client *client)
{
    const millis limit = clock_now() + QUIT_WAIT;
    struct pollfd wait;

    client_quit(client);
    while (client->connection.state == CONNECTION_UP && client->now < limit) {
        const millis deadline = earlier(transport->send(transport, client, &wait), limit);
        poll(&wait, 1, clock_timeout(deadline, clock_now()));
        client_set_time(client, clock_now());
        transport->receive(transport, client, &wait);
    }
}

/* A failure is mentioned only once on the screen. */
static void save_race(struct game *game, struct client *client, struct record *record)
{
    const uint32_t microseconds = clock_date(record->date);
    const struct save_outcome outcome = archive_save(game->archive, record, microseconds);
    struct remarks *remarks = &client->scene.remarks;

    if (outcome.is_compared && client->scene.match.id == record->race.match.id)
        remarks->is_record =
            best_remark(record_summary(record).own_ms, outcome.best_before, &remarks->best);
    if (outcome.is_saved || game->save_fault[0])
        return;
    text_format(game->save_fault, sizeof game->save_fault, "%s%s",
                outcome.fault.line > 0 ? "it would not open again, because " : "",
                outcome.fault.reason);
    client_notify(client, "Race not saved: %s", game->save_fault);
}

/* The player's records where races are saved, and otherwise the races of this visit. */
static size_t count_races(const struct game *game, enum race_mode mode)
{
    const struct archive *archive = game->archive;
    size_t count = 0;

    if (!archive || archive->stage != ARCHIVE_READY)
        return game->races_in_mode[mode];
    for (size_t i = archive->invalid; i < archive->count; i++)
        count += archive->files[i].is_own && archive->files[i].summary.match.rules.mode == mode;
    return count;
}

/* A race has been run to its end, nothing follows it, and a bot race could. */
static bool can_show_offer(const struct client *client)
{
    const struct scene *scene = &client->scene;

    return client->location.phase == PHASE_AT_RESULT && scene->result.ending == ENDING_EXIT &&
           scene->match.arena == 0 && !client_is_at_daily(client) &&
           client->choices.level != BOT_GHOST && !client->notice.text[0] && !client->done;
}

/* Once, to a player who has not found it. Where no file can be kept, once in a visit. */
static void offer_glide(struct game *game, struct client *client)
{
    const struct state_folder *folder = game->daily.folder;
    char path[OS_PATH_SIZE];

    if (game->has_offered_glide || !can_show_offer(client) || count_races(game, MODE_GLIDE) > 0 ||
        count_races(game, MODE_CLASSIC) < RACES_BEFORE_GLIDE_OFFER)
        return;
    game->has_offered_glide = true;
    if (state_path(folder, GLIDE_OFFERED_FILE, path) && file_exists(path))
        return;
    state_write(folder, GLIDE_OFFERED_FILE, (struct bytes){"", 0});
    client->scene.remarks.offers_glide = true;
    client_notify(client,
                  "Glide mode is the fairer game: one key for each fork. See Race options.");
}

/* Empty for a game that is played alone. */
static const char *way_to_server(const struct game *game, const struct client *client)
{
    const struct invitation *invitation = &game->screen->invitations[0];

    if (!client_has_server(client))
        return "";
    return invitation->by_ssh ? invitation->command : game->screen->public_command;
}

/* A try at a past day's maze could mend a broken streak. */
static bool logs_daily_try(const struct game *game, const struct client *client)
{
    return !game->is_past_day && !client->requests.chose_yesterday;
}

/* A try counts once the maze has been shown. */
static bool start_daily_try(struct game *game, struct client *client)
{
    const bool has_begun = game->races_followed != client->races_begun;

    game->races_followed = client->races_begun;
    if (!has_begun || !client_is_at_daily(client) || !logs_daily_try(game, client))
        return false;
    daily_run_start_try(&game->daily, client->scene.match.daily, client);
    return true;
}

/* Nobody can tell whether a guest who is not remembered has seen the maze. */
static struct daily_standing read_standing(void *context, const struct daily_status *maze)
{
    const struct game *game = context;
    struct daily_standing standing = daily_run_standing(&game->daily, maze->day, maze->mode);

    standing.is_unknown = game->config.guest && !state_folder_is_known(game->daily.folder);
    return standing;
}

void game_start_client(struct game *game, struct client *client, millis now)
{
    game->config.daily_log = (struct daily_log_reader){read_standing, game};
    client_start(client, &game->config, now);
}

/* False if the client has finished none since the last call. */
static bool take_finished_race(struct game *game, struct client *client)
{
    struct record record;

    if (!client_take_finished(client, &record.race))
        return false;
    if (game->archive)
        save_race(game, client, &record);
    if (match_is_daily(&record.race.match) && logs_daily_try(game, client)) {
        daily_run_end_try(&game->daily, transcript_finish(&record.race, record.race.match.seat),
                          way_to_server(game, client), client);
        client_read_daily_log(client);
    }
    game->races_in_mode[record.race.match.rules.mode] += transcript_has_own_step(&record.race);
    offer_glide(game, client);
    if (game->on_race)
        game->on_race(game->context, &record.race);
    transcript_free(&record.race);
    return true;
}

bool game_follow(struct game *game, struct client *client)
{
    const bool began = start_daily_try(game, client);
    const bool ended = take_finished_race(game, client);
    return (game->on_turn && game->on_turn(game->context, client)) || began || ended;
}

/* A client that starts on this config has the player's choices, and asks for the same place. */
static void keep_choices(struct client_config *config, const struct client *client)
{
    config->name = client->choices.name;
    config->room = client->choices.room;
    config->rules = client->choices.rules;
    config->level = client->choices.level;
    config->arena_length = 0;
    if (client_is_in_arena(client))
        config->intent = INTENT_ARENA;
    else
        config->intent = client->location.queue.joined ? INTENT_HOLD : INTENT_NONE;
}

static void play(struct game *game, struct loop *loop)
{
    struct game_ending *ending = &game->ending;
    struct client *client = loop->client;

    if (game->archive)
        archive_start_update(game->archive);
    for (bool is_alive = true; is_alive && !client->done;) {
        is_alive = loop_turn(loop);
        if (game_follow(game, client) || (game->archive && archive_continue_update(game->archive)))
            loop->deadline = 0;
    }
    keep_choices(&game->config, client); /* first, as the place goes with the connection */
    quit_and_wait(game->transport, client);
    take_finished_race(game, client);
    *game->screen = *ui_options(loop->ui);
    ending->wants_home = ui_wants_home(loop->ui);
    memcpy(ending->exit_message, client->exit_message, sizeof ending->exit_message);
    memcpy(ending->error, client->error, sizeof ending->error);
}

void game_play(struct game *game, struct console *console)
{
    struct client *client = malloc(sizeof *client);

    game->ending = (struct game_ending){.error = "out of memory"};
    game->races_followed = 0;
    if (client) {
        game_start_client(game, client, clock_now());
        struct ui *ui = ui_new(game->screen, client, client->now);
        if (ui)
            play(game, &(struct loop){console, ui, client, game->transport, .deadline = 0});
        ui_free(ui);
        client_free(client);
    }
    free(client);
    game->transport->close(game->transport);
}

bool game_close(const struct game *game, struct console *console, struct exit_report *report)
{
    const struct game_ending *ending = &game->ending;

    report->interrupted = console_close(console);
    report->wants_home = ending->wants_home;
    if (game->save_fault[0])
        exit_report_add(report, "race not saved: %s", game->save_fault);
    if (ending->exit_message[0])
        printf("%s.\n", ending->exit_message);
    if (game->daily.share_line[0])
        puts(game->daily.share_line);
    return ending->error[0] ? FAIL(report, EXIT_FAILED, "%s", ending->error) : true;
}

bool game_run(struct game *game, struct exit_report *report)
{
    struct console console;

    if (!console_open(&console, game->screen, report)) {
        game->transport->close(game->transport);
        return false;
    }
    game_play(game, &console);
    return game_close(game, &console, report);
}
