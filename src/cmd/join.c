/* join and watch, which differ only in what they first ask for. */
#include "guest.h"
#include "play.h"
#include "server_address.h"

static enum exit_status visit(struct settings *settings, enum intent intent)
{
    struct invitation *invitation = &settings->screen.invitations[0];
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

    if (!settings->screen.guest) {
        invitation->heading = "A friend joins you with";
        server_address_invite(settings, address.host, address.port, invitation->command);
    }
    game.config.intent = intent;
    game.config.rules = settings->lobby.rules;
    game.config.server = address.label;
    game.transport = remote_open(&remote, &address.addresses);
    return game_run(&game);
}

enum exit_status run_join(struct settings *settings)
{
    if (settings->lobby.rules.given && !settings->room.text[0])
        return FAIL(EXIT_USAGE, "the public queue plays the server's rules; to choose your own, "
                                "meet a friend with --room NAME");
    if (settings->screen.guest)
        guest_confine();
    return visit(settings, INTENT_QUEUE);
}

enum exit_status run_watch(struct settings *settings)
{
    return visit(settings, INTENT_WATCH);
}
