/* What serve and host share: the port, and the options of the server behind it. */
#ifndef CMD_LISTEN_H
#define CMD_LISTEN_H

#include "amazeng/server.h"
#include "cmd.h"

/* Prints the error when it fails. */
enum exit_status server_listen(const struct settings *settings, struct listeners *listeners);

struct server_options server_options_from(const struct settings *settings);

#endif
