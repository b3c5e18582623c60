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

/* The server ends when parent_pipe is closed, as it is however the host ends. -1 on failure. */
static pid_t start_server(struct prepared_server *server, int *parent_pipe)
{
    int ends[2];
    if (pipe(ends) != 0)
        return -1;

    const pid_t child = fork();
    if (child == 0) {
        const int nowhere = open("/dev/null", O_RDWR);
        for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
            dup2(nowhere, fd);
        close(nowhere);
        close(ends[1]);
        setpgid(0, 0);
        exit((int)server_serve(server, ends[0]));
    }
    close(ends[0]);
    if (child < 0)
        close(ends[1]);
    *parent_pipe = ends[1];
    return child;
}

enum exit_status run_host(struct settings *settings)
{
    const char *bind = settings->bind;
    const bool everywhere =
        !bind || text_equal_nocase(bind, "0.0.0.0") || text_equal_nocase(bind, "::");
    struct prepared_server server;
    struct server_address address;
    struct remote remote;
    struct game game;
    int parent_pipe = -1;

    enum exit_status status = game_prepare(&game, settings);
    if (status == EXIT_OK)
        status = server_prepare(settings, &server);
    if (status != EXIT_OK)
        return status;
    text_format(address.host, sizeof address.host, "%s", everywhere ? "localhost" : bind);
    address.port = net_port(&server.listeners.addresses.list[0]);
    status = server_address_resolve(&address);

    const pid_t child = status == EXIT_OK ? start_server(&server, &parent_pipe) : -1;
    if (status == EXIT_OK && child < 0)
        status = FAIL(EXIT_FAILED, "cannot start the server: %s; check ulimit -a", strerror(errno));
    server_release(&server);
    if (status != EXIT_OK)
        return status;

    server_address_set_invitations(settings, &address, everywhere);
    game.config.launch_mode = LAUNCH_HOSTING;
    game.config.server = address.label;
    game.transport = remote_open(&remote, &address.addresses);
    status = game_run(&game);
    close(parent_pipe);
    waitpid(child, NULL, 0);
    return status;
}
