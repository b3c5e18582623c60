/* The loop that joins a lobby to sockets. */
#ifndef AMAZENG_SERVER_H
#define AMAZENG_SERVER_H

#include "amazeng/exit_report.h"
#include "amazeng/lobby.h"
#include "amazeng/net.h"

struct server_options {
    struct lobby_config lobby;
    bool max_clients_given; /* else it follows from the descriptor limit */
};

/*
 * Until SIGINT, SIGTERM or SIGHUP. parent_pipe is -1, except for the server of "amazeng host",
 * which keeps no log and also stops when that descriptor reaches its end.
 */
bool server_run(const struct server_options *options, struct listeners *listeners, int parent_pipe,
                struct exit_report *report);

/* For lobby_config.entropy. */
void server_entropy(void *context, void *bytes, size_t count);

#endif
