/* solo, join and watch, and the preparation of a game, which host and the home screen share. */
#include "play.h"

#include <stdlib.h>

#include "amazeng/os.h"
#include "amazeng/solo_game.h"
#include "options.h"
#include "server_address.h"

struct name name_from_login(void)
{
    const char *login = system_login_name();
    struct name name = {"player"};

    name_tidy_and_cut(login ? login : "", &name);
    return name;
}

bool game_configure(struct game *game, struct settings *settings, struct exit_report *report)
{
    const char *from_environment = getenv("AMAZENG_NAME");
    struct client_config *config = &game->config;

    *game = (struct game){.screen = &settings->screen,
                          .daily = {&settings->archive->folder, .read_only = settings->no_record}};
    if (!settings->no_record &&
        (!settings->screen.guest || state_folder_is_known(&settings->archive->folder)))
        game->archive = settings->archive;
    *config = (struct client_config){.name = settings->name,
                                     .room = settings->room,
                                     .rules = rules_default(),
                                     .level = settings->level ? settings->level : BOT_DEFAULT,
                                     .intent = INTENT_QUEUE,
                                     .guest = settings->screen.guest};
    if (config->guest || config->name.text[0])
        return true;
    if (!from_environment || !*from_environment)
        config->name = name_from_login();
    else if (!name_tidy(from_environment, &config->name))
        return FAIL(report, EXIT_USAGE, "AMAZENG_NAME must be " NAME_RULE ", not \"%s\"",
                    from_environment);
    return true;
}

bool game_prepare(struct game *game, struct settings *settings, struct exit_report *report)
{
    return game_configure(game, settings, report) && console_check(report);
}

static bool load_ghost(struct solo *solo, const struct settings *settings,
                       struct exit_report *report)
{
    const char *path = settings->ghost;
    struct record record;

    if (!archive_read(settings->archive, path, &record, report))
        return false;

    const char *fault = solo_choose_ghost(solo, &record.race, record.race.result.winner);
    transcript_free(&record.race);
    return fault ? FAIL(report, EXIT_FAILED, "%s cannot be a ghost: %s", path, fault) : true;
}

static bool choose_rival(struct solo *solo, const struct settings *settings,
                         struct exit_report *report)
{
    const struct lobby_config *lobby = &settings->lobby;
    const bool has_pace = lobby->pace != RACE_DEFAULT_PACE;

    if (settings->daily + (settings->ghost != NULL) + (settings->level != BOT_NONE) > 1)
        return FAIL(report, EXIT_USAGE, "give only one of --bot, --ghost and --daily");
    if (settings->daily && (lobby->rules.given & ~(1U << RULE_MODE) || has_pace))
        return FAIL(report, EXIT_USAGE,
                    "--daily brings its own rules and pace; leave out all but --mode");
    if (settings->ghost && (lobby->rules.given || has_pace))
        return FAIL(report, EXIT_USAGE,
                    "--ghost brings its own rules and pace; leave those options out");
    if (settings->daily)
        solo->kind = SOLO_DAILY;
    return !settings->ghost || load_ghost(solo, settings, report);
}

bool run_solo(struct settings *settings, struct exit_report *report)
{
    struct solo solo = {.config = settings->lobby, .archive = settings->archive};
    struct game game;

    const bool played = choose_rival(&solo, settings, report) &&
                        game_prepare(&game, settings, report) &&
                        (solo_join(&solo, &game) ? game_run(&game, report)
                                                 : FAIL(report, EXIT_FAILED, "out of memory"));
    solo_free(&solo);
    return played;
}

/* A guest leaves the server for this, since a rival may come at any time. False to end the visit.
 */
static bool race_ghost(struct guest *guest, struct console *console)
{
    guest->settings->name = guest->game->config.name;
    guest->game->ending = races_play_ghost(&guest->races, *guest->settings, console);
    return guest->game->ending.wants_home;
}

static bool play_on_server(struct settings *settings, enum intent intent,
                           struct exit_report *report)
{
    struct server_address address;
    struct remote remote;
    struct console console;
    static struct guest guest; /* ncurses needs the stack */
    struct game game;

    if (!server_address_parse(settings, &address, report) ||
        !game_prepare(&game, settings, report) ||
        (settings->screen.guest && !guest_prepare(&guest, settings, &game, report)) ||
        !server_address_resolve(&address, report))
        return false;

    /* "localhost" is of no use to a room full of people who read it off the wall. */
    if (!settings->screen.guest && !settings_has_flag(settings, OPT_INVITE))
        server_address_set_invitations(settings, &address,
                                       settings->projector &&
                                           text_equal_nocase(address.host, "localhost"));
    game.config.arena_length = settings->arena_length;
    game.config.intent = intent;
    game.config.rules = settings->lobby.rules;
    game.config.server = address.label;
    if (!loop_open_console(&console, game.screen, report))
        return false;
    do {
        game.transport = remote_open(&remote, &address.addresses);
        game_play(&game, &console);
    } while (guest.races.ghost == GHOST_WANTED && race_ghost(&guest, &console));
    transcript_free(&guest.races.chosen.race);
    return game_close(&game, &console, report);
}

bool run_join(struct settings *settings, struct exit_report *report)
{
    if (settings->arena_length > 0 && (settings->room.text[0] || settings->lobby.rules.given))
        return FAIL(
            report, EXIT_USAGE,
            "an arena is public and plays the server's rules, so --arena takes no room or rules");
    if (settings->lobby.rules.given && !settings->room.text[0])
        return FAIL(report, EXIT_USAGE,
                    "the public queue plays the server's rules; to choose your own, "
                    "meet a friend with --room NAME");
    if (settings->identity && !settings->remember)
        return FAIL(report, EXIT_USAGE, "--identity needs --remember FOLDER");
    if (settings->remember && !settings->screen.guest)
        return FAIL(report, EXIT_USAGE, "--remember needs --guest");
    if (settings->screen.guest) /* main() does not see an abbreviated --guest */
        guest_clear_environment();
    return play_on_server(settings, settings->arena_length > 0 ? INTENT_ARENA : INTENT_QUEUE,
                          report);
}

bool run_watch(struct settings *settings, struct exit_report *report)
{
    if (settings->projector && settings->room.text[0])
        return FAIL(report, EXIT_USAGE,
                    "the projector shows public races; give only one of --projector and --room");
    if (!settings->projector && settings_has_flag(settings, OPT_INVITE))
        return FAIL(report, EXIT_USAGE, "--invite is for the wall; add --projector");
    return play_on_server(settings, settings->projector ? INTENT_PROJECT : INTENT_WATCH, report);
}
