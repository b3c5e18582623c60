/* The server has its own process group: the host's Ctrl-Z or stalled terminal stops no race. */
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

static void invite(struct settings *settings, const struct server_address *address, bool everywhere)
{
    struct invitation *here = &settings->screen.invitations[0];
    struct invitation *elsewhere = &settings->screen.invitations[1];
    char host[NET_HOST_SIZE];
    char label[NET_LABEL_SIZE];

    here->heading = everywhere ? "A friend on this machine types" : "A friend joins you with";
    server_address_invite(settings, address->host, address->port, here->command);
    if (!everywhere)
        return;
    system_host_name(host, sizeof host);
    net_label(host, address->port == PROTOCOL_PORT ? 0 : address->port, label);
    elsewhere->heading = "and one on another";
    text_format(elsewhere->command, sizeof elsewhere->command, "amazeng join %s", label);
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
    invite(settings, &address, everywhere);
    game.config.launch_mode = LAUNCH_HOSTING;
    game.config.server = address.label;
    game.transport = remote_open(&remote, &address.addresses);
    status = game_run(&game);
    close(parent_pipe);
    waitpid(server, NULL, 0);
    return status;
}
