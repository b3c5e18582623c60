/* serve, which runs a server in the foreground, and host, which runs one and joins it. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "amazeng/scores_file.h"
#include "amazeng/server.h"
#include "options.h"
#include "play.h"
#include "server_address.h"

struct prepared_server {
    struct server_options options;
    struct listeners listeners;
    struct scores_file *scores; /* NULL with --port 0 and no --scores */
};

static bool open_port(const struct settings *settings, struct listeners *listeners,
                      struct exit_report *report)
{
    struct addresses addresses;
    const char *cause = net_resolve(settings->bind, settings->port, &addresses);
    if (cause)
        return FAIL(report, EXIT_FAILED,
                    "unknown host \"%s\": %s; --bind takes an address of this machine",
                    settings->bind, cause);
    if (net_listen(&addresses, listeners))
        return true;
    if (errno != EADDRINUSE)
        return FAIL(
            report, EXIT_FAILED, "cannot listen on %s, port %d: %s; try another --bind or --port",
            settings->bind ? settings->bind : "all addresses", settings->port, strerror(errno));

    char command[SCREEN_COMMAND_SIZE];
    server_address_invite(settings, settings->bind ? settings->bind : "localhost", settings->port,
                          command);
    return FAIL(report, EXIT_FAILED,
                "port %d is already in use; if that is amazeng, play there with \"%s\", "
                "or else choose another --port",
                settings->port, command);
}

/* Writes nothing, so a parent may call it for a server that it has left to a child. */
static void server_release(struct prepared_server *server)
{
    net_close_listeners(&server->listeners);
    scores_file_close(server->scores);
    server->scores = NULL;
}

/* A port that the system picks differs each time, so a file named after it would not be found. */
static bool keeps_scores(const struct settings *settings)
{
    return settings->scores || settings->port != 0;
}

/* Opens the port and reads the scores. After a failure nothing is left open. */
static bool server_prepare(const struct settings *settings, struct prepared_server *server,
                           struct exit_report *report)
{
    *server = (struct prepared_server){
        .options = {.lobby = settings->lobby,
                    .max_clients_given = settings_has_flag(settings, OPT_MAX_CLIENTS)}};

    if (!open_port(settings, &server->listeners, report))
        return false;
    if (keeps_scores(settings))
        server->scores = settings->scores ? scores_file_open(settings->scores, report)
                                          : scores_file_open_default(settings->port, report);
    if (keeps_scores(settings) && !server->scores) {
        server_release(server);
        return false;
    }
    server->options.lobby.store = scores_file_store(server->scores);
    return true;
}

/* Runs the server until it is stopped, and releases it. For parent_pipe, see server_run(). */
static bool server_serve(struct prepared_server *server, int parent_pipe,
                         struct exit_report *report)
{
    if (server->scores)
        scores_file_start(server->scores, &server->listeners, parent_pipe < 0);
    const bool served = server_run(&server->options, &server->listeners, parent_pipe, report);
    if (server->scores)
        scores_file_finish(server->scores);
    server_release(server);
    return served;
}

bool run_serve(struct settings *settings, struct exit_report *report)
{
    struct prepared_server server;
    return server_prepare(settings, &server, report) && server_serve(&server, -1, report);
}

/*
 * A host's server is a process in a group of its own, so that the host's Ctrl-Z or stalled terminal
 * stops no race. It ends when the channel is closed, which happens however the host ends. Its log
 * comes back through the channel, and tells of nothing but trouble with its files.
 */
struct hosted_server {
    pid_t pid;
    int channel;
    char note[LINE_MAX_BYTES]; /* the last line of the log, without its date */
    uint32_t told_at_match;
};

static bool start_server(struct prepared_server *server, struct hosted_server *hosted)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;

    const pid_t child = system_prepare_descriptor(ends[1]) ? fork() : -1;
    if (child == 0) {
        static struct exit_report unseen;
        const int nowhere = open("/dev/null", O_RDWR);
        dup2(nowhere, STDIN_FILENO);
        dup2(ends[0], STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
        close(ends[1]);
        setpgid(0, 0);
        exit(server_serve(server, ends[0], &unseen) ? EXIT_OK : EXIT_FAILED);
    }
    close(ends[0]);
    if (child < 0)
        close(ends[1]);
    *hosted = (struct hosted_server){.pid = child, .channel = ends[1]};
    return child > 0;
}

/* True if there is a new note. Each line was written in one piece, so none is read in part. */
static bool read_notes(struct hosted_server *hosted)
{
    char line[LINE_MAX_BYTES];
    size_t length = 0;
    bool has_news = false;

    for (char byte; read(hosted->channel, &byte, 1) == 1;) {
        if (byte != '\n' && length < sizeof line - 1) {
            line[length++] = byte;
        } else {
            line[length] = '\0';
            length = 0;
            /* A full disk stops both, and the scores matter more. */
            if (strstr(line, RUNS_FOLDER) && strstr(hosted->note, SCORES_FILE_FAILS))
                continue;
            text_clean(hosted->note, sizeof hosted->note,
                       strchr(line, ' ') ? strchr(line, ' ') + 1 : line);
            has_news = true;
        }
    }
    return has_news;
}

/* A new match clears the notice, so it is shown again beside each rating that is not written. */
static bool show_notes(void *context, struct client *client)
{
    struct hosted_server *hosted = context;
    const struct scene *scene = &client->scene;
    const bool is_new_result =
        scene->stage == STAGE_OVER && scene->match.id != hosted->told_at_match;

    if (is_new_result)
        hosted->told_at_match = scene->match.id;
    const bool is_lasting =
        strstr(hosted->note, SCORES_FILE_FAILS) || strstr(hosted->note, SCORES_NOT_KEPT);
    if (!read_notes(hosted) && !(is_new_result && is_lasting))
        return false;
    client_notify(client, "The %s", hosted->note);
    return true;
}

static void stop_server(struct hosted_server *hosted, struct exit_report *report)
{
    shutdown(hosted->channel, SHUT_WR);
    system_wait_for_child(hosted->pid);
    read_notes(hosted);
    close(hosted->channel);
    if (hosted->note[0])
        exit_report_add(report, "%s", hosted->note);
}

bool run_host(struct settings *settings, struct exit_report *report)
{
    const char *bind = settings->bind;
    const bool everywhere =
        !bind || text_equal_nocase(bind, "0.0.0.0") || text_equal_nocase(bind, "::");
    static struct prepared_server server; /* ncurses needs the stack */
    static struct server_address address;
    struct remote remote;
    struct game game;
    struct hosted_server hosted;

    if (!game_prepare(&game, settings, report) || !server_prepare(settings, &server, report))
        return false;
    text_format(address.host, sizeof address.host, "%s", everywhere ? "localhost" : bind);
    address.port = net_port(&server.listeners.addresses.list[0]);
    if (!server_address_resolve(&address, report)) {
        server_release(&server);
        return false;
    }

    const bool started = start_server(&server, &hosted);
    const int cause = errno;
    server_release(&server);
    if (!started)
        return FAIL(report, EXIT_FAILED, "cannot start the server: %s; check ulimit -a",
                    strerror(cause));

    server_address_set_invitations(settings, &address, everywhere);
    game.config.launch_mode = LAUNCH_HOSTING;
    game.config.server = address.label;
    game.transport = remote_open(&remote, &address.addresses);
    game.on_turn = keeps_scores(settings) ? show_notes : NULL;
    game.context = &hosted;
    const bool played = game_run(&game, report);
    stop_server(&hosted, report);
    return played;
}
