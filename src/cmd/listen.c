#include <errno.h>
#include <string.h>

#include "listen.h"
#include "server_address.h"

static enum exit_status open_port(const struct settings *settings, struct listeners *listeners)
{
    struct addresses addresses;
    const char *cause = net_resolve(settings->bind, settings->port, &addresses);
    if (cause)
        return FAIL(EXIT_FAILED, "unknown host \"%s\": %s; --bind takes an address of this machine",
                    settings->bind, cause);
    if (net_listen(&addresses, listeners))
        return EXIT_OK;
    if (errno != EADDRINUSE)
        return FAIL(EXIT_FAILED, "cannot listen on %s, port %d: %s; try another --bind or --port",
                    settings->bind ? settings->bind : "all addresses", settings->port,
                    strerror(errno));

    char command[SCREEN_COMMAND_SIZE];
    server_address_invite(settings, settings->bind ? settings->bind : "localhost", settings->port,
                          command);
    return FAIL(EXIT_FAILED,
                "port %d is already in use; if that is amazeng, play there with \"%s\", "
                "or else choose another --port",
                settings->port, command);
}

enum exit_status server_prepare(const struct settings *settings, struct prepared_server *server)
{
    *server = (struct prepared_server){
        .options = {.lobby = settings->lobby, .max_clients_given = settings->max_clients_given}};

    const enum exit_status status = open_port(settings, &server->listeners);
    if (status != EXIT_OK || !settings->scores)
        return status;
    server->scores = scores_file_open(settings->scores);
    if (!server->scores) {
        server_release(server);
        return EXIT_FAILED;
    }
    server->options.lobby.store = scores_file_store(server->scores);
    return EXIT_OK;
}

enum exit_status server_serve(struct prepared_server *server, int parent_pipe)
{
    const enum exit_status status = server_run(&server->options, &server->listeners, parent_pipe);
    if (server->scores)
        scores_file_finish(server->scores);
    server_release(server);
    return status;
}

void server_release(struct prepared_server *server)
{
    net_close_listeners(&server->listeners);
    scores_file_close(server->scores);
    server->scores = NULL;
}
