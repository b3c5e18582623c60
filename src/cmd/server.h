/* The loop that joins a lobby to sockets. */
#ifndef CMD_SERVER_H
#define CMD_SERVER_H

#include "amazeng/net.h"
#include "cmd.h"

/* listen.c: complains when it fails. */
enum exit_status server_listen(const struct settings *settings, struct listeners *listeners);

/*
 * Until SIGINT, SIGTERM or SIGHUP. With a parent_pipe, which is otherwise -1, it belongs to a host:
 * it keeps no log, and also stops when that descriptor reaches its end.
 */
enum exit_status server_run(const struct settings *settings, struct listeners *listeners,
                            int parent_pipe);

/* For lobby_config.entropy. */
void server_entropy(void *context, void *bytes, size_t count);

#endif
