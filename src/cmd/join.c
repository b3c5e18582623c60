/* join and watch, which differ only in what they first ask for. */
#include "guest.h"
#include "play.h"
#include "server_address.h"

static enum exit_status play_on_server(struct settings *settings, enum intent intent)
{
    struct server_address address;
    struct remote remote;
    struct game game;

    enum exit_status status = server_address_parse(settings, &address);
    if (status == EXIT_OK)
        status = game_prepare(&game, settings);
    if (status == EXIT_OK && settings->screen.guest)
        status = guest_receive(settings, &game.config);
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
        guest_confine();
    return play_on_server(settings, settings->arena_length > 0 ? INTENT_ARENA : INTENT_QUEUE);
}

enum exit_status run_watch(struct settings *settings)
{
    if (settings->projector && settings->room.text[0])
        return FAIL(EXIT_USAGE,
                    "the projector shows public races; give only one of --projector and --room");
    return play_on_server(settings, settings->projector ? INTENT_PROJECT : INTENT_WATCH);
}
