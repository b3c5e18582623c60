/* Opens the port for serve and host, or says why not and what to do about it. */
#include <errno.h>
#include <string.h>

#include "listen.h"
#include "server_address.h"

enum exit_status server_listen(const struct settings *settings, struct listeners *listeners)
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

struct server_options server_options_from(const struct settings *settings)
{
    return (struct server_options){.lobby = settings->lobby,
                                   .max_clients_given = settings->max_clients_given};
}
