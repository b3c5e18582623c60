/* The server has its own process group: the host's Ctrl-Z or stalled terminal stops no race. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "game.h"
#include "server.h"
#include "target.h"

/* The server ends when the tether is closed, which happens however the host ends. */
static pid_t start_server(const struct settings *settings, struct listeners *listeners, int *tether)
{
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
        exit((int)server_run(settings, listeners, ends[0]));
    }
    close(ends[0]);
    net_close_listeners(listeners);
    *tether = ends[1];
    return server;
}

static void invite(struct settings *settings, const struct target *target, bool everywhere)
{
    struct invitation *here = &settings->screen.invitations[0];
    struct invitation *elsewhere = &settings->screen.invitations[1];
    char host[NET_HOST_SIZE];
    char label[NET_LABEL_SIZE];

    here->heading = everywhere ? "A friend on this machine types" : "A friend joins you with";
    target_invite(settings, target->host, target->port, here->command);
    if (!everywhere)
        return;
    system_host_name(host, sizeof host);
    net_label(host, target->port == PROTOCOL_PORT ? 0 : target->port, label);
    elsewhere->heading = "and one on another";
    text_format(elsewhere->command, sizeof elsewhere->command, "amazeng join %s", label);
}

enum exit_status run_host(struct settings *settings)
{
    const char *bind = settings->bind;
    const bool everywhere = !bind || text_same(bind, "0.0.0.0") || text_same(bind, "::");
    struct listeners listeners;
    struct target target;
    struct remote remote;
    struct game game;
    int tether = -1;

    enum exit_status status = game_prepare(&game, settings);
    if (status == EXIT_OK)
        status = server_listen(settings, &listeners);
    if (status != EXIT_OK)
        return status;
    text_format(target.host, sizeof target.host, "%s", everywhere ? "localhost" : bind);
    target.port = net_port(&listeners.addresses.list[0]);
    if (target_resolve(&target) != EXIT_OK)
        return EXIT_FAILED;

    const pid_t server = start_server(settings, &listeners, &tether);
    if (server < 0)
        return FAIL(EXIT_FAILED, "cannot start the server: %s; check ulimit -a", strerror(errno));
    invite(settings, &target, everywhere);
    game.config.venue = VENUE_HOSTING;
    game.config.server = target.label;
    game.transport = remote_open(&remote, &target.addresses);
    status = game_run(&game);
    close(tether);
    waitpid(server, NULL, 0);
    return status;
}
