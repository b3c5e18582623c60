/*
 * The host subcommand. Its server is a process in a group of its own, so that the host's Ctrl-Z or
 * stalled terminal stops no race.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "listen.h"
#include "play.h"
#include "server_address.h"

/* The server ends when the parent_pipe is closed, which happens however the host ends. */
static pid_t start_server(const struct settings *settings, struct listeners *listeners,
                          int *parent_pipe)
{
    const struct server_options options = server_options_from(settings);
    int ends[2];
    if (pipe(ends) != 0)
        return -1;

    const pid_t server = fork();
    if (server == 0) {
        const int nowhere = open("/dev/null", O_RDWR);
        for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
            dup2(nowhere, fd);
        close(nowhere);
        close(ends[1]);
        setpgid(0, 0);
        exit((int)server_run(&options, listeners, ends[0]));
    }
    close(ends[0]);
    net_close_listeners(listeners);
    *parent_pipe = ends[1];
    return server;
}

enum exit_status run_host(struct settings *settings)
{
    const char *bind = settings->bind;
    const bool everywhere =
        !bind || text_equal_nocase(bind, "0.0.0.0") || text_equal_nocase(bind, "::");
    struct listeners listeners;
    struct server_address address;
    struct remote remote;
    struct game game;
    int parent_pipe = -1;

    enum exit_status status = game_prepare(&game, settings);
    if (status == EXIT_OK)
        status = server_listen(settings, &listeners);
    if (status != EXIT_OK)
        return status;
    text_format(address.host, sizeof address.host, "%s", everywhere ? "localhost" : bind);
    address.port = net_port(&listeners.addresses.list[0]);
    if (server_address_resolve(&address) != EXIT_OK)
        return EXIT_FAILED;

    const pid_t server = start_server(settings, &listeners, &parent_pipe);
    if (server < 0)
        return FAIL(EXIT_FAILED, "cannot start the server: %s; check ulimit -a", strerror(errno));
    server_address_set_invitations(settings, &address, everywhere);
    game.config.launch_mode = LAUNCH_HOSTING;
    game.config.server = address.label;
    game.transport = remote_open(&remote, &address.addresses);
    status = game_run(&game);
    close(parent_pipe);
    waitpid(server, NULL, 0);
    return status;
}
