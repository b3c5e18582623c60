/* Lines for the log, at a limited rate so that nobody can fill a disk. */
#ifndef LOBBY_LOG_H
#define LOBBY_LOG_H

#include "amazeng/lobby.h"

/* Any name in the line must have been checked. */
void lobby_log(struct lobby *lobby, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
