/* What serve and host share: all that can fail before a server runs, and then running it. */
#ifndef CMD_LISTEN_H
#define CMD_LISTEN_H

#include "amazeng/scores_file.h"
#include "amazeng/server.h"
#include "cmd.h"

struct prepared_server {
    struct server_options options;
    struct listeners listeners;
    struct scores_file *scores; /* NULL without --scores */
};

/* Opens the port and reads the scores. When it fails it prints the error, and holds nothing. */
enum exit_status server_prepare(const struct settings *settings, struct prepared_server *server);

/* Runs it until it is stopped, and releases it. For parent_pipe, see server_run(). */
enum exit_status server_serve(struct prepared_server *server, int parent_pipe);

/* For a server that this process will not run, such as one that it has left to a child. */
void server_release(struct prepared_server *server);

#endif
