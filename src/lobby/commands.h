/* The table of what each line from a client does, and who may send it. */
#ifndef LOBBY_COMMANDS_H
#define LOBBY_COMMANDS_H

#include "amazeng/lobby.h"

void commands_run(struct link *link, struct bytes line);

#endif
