/* solo, join and watch, and the preparation of a game, which host and the home screen share. */
#include "play.h"

#include <stdlib.h>

#include "amazeng/archive.h"
#include "amazeng/daily_file.h"
#include "amazeng/os.h"
#include "amazeng/solo_game.h"
#include "server_address.h"

struct name name_from_login(void)
{
    const char *login = system_login_name();
    struct name name = {"player"};

    name_tidy_and_cut(login ? login : "", &name);
    return name;
}

enum exit_status game_prepare(struct game *game, const struct settings *settings)
{
    const char *from_environment = getenv("AMAZENG_NAME");
    struct client_config *config = &game->config;

    *game = (struct game){.screen = &settings->screen, .no_record = settings->no_record};
    *config = (struct client_config){.name = settings->name,
                                     .room = settings->room,
                                     .rules = rules_default(),
                                     .level = settings->level ? settings->level : BOT_DEFAULT,
                                     .intent = INTENT_QUEUE,
                                     .guest = settings->screen.guest};
    if (config->guest || config->name.text[0])
        return console_check();
    if (!from_environment || !*from_environment)
        config->name = name_from_login();
    else if (!name_tidy(from_environment, &config->name))
        return FAIL(EXIT_USAGE, "AMAZENG_NAME must be " NAME_RULE ", not \"%s\"", from_environment);
    return console_check();
}

static enum exit_status load_ghost(struct solo *solo, const char *path)
{
    struct record record;
    if (!archive_read(path, &record))
        return EXIT_FAILED;

    const char *fault = solo_choose_ghost(solo, &record.race, record.race.result.winner);
    transcript_free(&record.race);
    return fault ? FAIL(EXIT_FAILED, "%s cannot be a ghost: %s", path, fault) : EXIT_OK;
}

static enum exit_status choose_rival(struct solo *solo, struct settings *settings)
{
    const struct lobby_config *lobby = &settings->lobby;

    if (settings->daily + (settings->ghost != NULL) + (settings->level != BOT_NONE) > 1)
        return FAIL(EXIT_USAGE, "give only one of --bot, --ghost and --daily");
    if ((settings->daily || settings->ghost) &&
        (lobby->rules.given || lobby->pace != RACE_DEFAULT_PACE))
        return FAIL(EXIT_USAGE, "%s brings its own rules and pace; leave those options out",
                    settings->daily ? "--daily" : "--ghost");
    if (settings->ghost)
        return load_ghost(solo, settings->ghost);
    if (settings->daily) {
        settings->screen.daily = solo->daily.day.text;
        if (!solo_choose_daily(solo, daily_today, settings->no_record))
            return FAIL(EXIT_FAILED, "out of memory");
    }
    return EXIT_OK;
}

enum exit_status run_solo(struct settings *settings)
{
    struct solo solo = {.config = settings->lobby};
    struct game game;

    enum exit_status status = choose_rival(&solo, settings);
    if (status == EXIT_OK)
        status = game_prepare(&game, settings);
    if (status == EXIT_OK)
        status = solo_join(&solo, &game) ? game_run(&game) : FAIL(EXIT_FAILED, "out of memory");
    if (status == EXIT_OK && solo.daily.share_line[0])
        puts(solo.daily.share_line);
    settings->screen.daily = NULL;
    solo_free(&solo);
    return status;
}

static enum exit_status play_on_server(struct settings *settings, enum intent intent)
{
    struct server_address address;
    struct remote remote;
    struct game game;

    enum exit_status status = server_address_parse(settings, &address);
    if (status == EXIT_OK)
        status = game_prepare(&game, settings);
    if (status == EXIT_OK && settings->screen.guest)
        status = guest_prepare(settings, &game.config);
    if (status == EXIT_OK)
        status = server_address_resolve(&address);
    if (status != EXIT_OK)
        return status;

    /* "localhost" is of no use to a room full of people who read it off the wall. */
    if (!settings->screen.guest)
        server_address_set_invitations(settings, &address,
                                       settings->projector &&
                                           text_equal_nocase(address.host, "localhost"));
    game.config.arena_length = settings->arena_length;
    game.config.intent = intent;
    game.config.rules = settings->lobby.rules;
    game.config.server = address.label;
    game.transport = remote_open(&remote, &address.addresses);
    return game_run(&game);
}

enum exit_status run_join(struct settings *settings)
{
    if (settings->arena_length > 0 && (settings->room.text[0] || settings->lobby.rules.given))
        return FAIL(
            EXIT_USAGE,
            "an arena is public and plays the server's rules, so --arena takes no room or rules");
    if (settings->lobby.rules.given && !settings->room.text[0])
        return FAIL(EXIT_USAGE, "the public queue plays the server's rules; to choose your own, "
                                "meet a friend with --room NAME");
    if (settings->screen.guest)
        guest_clear_environment();
    return play_on_server(settings, settings->arena_length > 0 ? INTENT_ARENA : INTENT_QUEUE);
}

enum exit_status run_watch(struct settings *settings)
{
    if (settings->projector && settings->room.text[0])
        return FAIL(EXIT_USAGE,
                    "the projector shows public races; give only one of --projector and --room");
    return play_on_server(settings, settings->projector ? INTENT_PROJECT : INTENT_WATCH);
}
