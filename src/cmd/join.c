/* join and watch: a game on a server. */
#include "options.h"
#include "play.h"
#include "server_address.h"

/* Off the server, where a rival could come at any time. False if the guest quits there. */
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
        !game_prepare(&game, settings, report) || !server_address_resolve(&address, report) ||
        (settings->screen.guest &&
         !guest_prepare(&guest, settings, &game, net_are_loopback(&address.addresses), report)))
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
    if (!console_open(&console, game.screen, report))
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
