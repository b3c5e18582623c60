/* The command that a friend is told to type: writes it, and reads it when it is pasted back. */
#ifndef UI_INVITATION_H
#define UI_INVITATION_H

#include "amazeng/home.h"

/* A shell's quotes can take four bytes for one. */
enum { INVITATION_SIZE = SCREEN_COMMAND_SIZE + sizeof " --room " + 4 * (size_t)NAME_SIZE };

enum invitation_kind { INVITATION_TO_JOIN, INVITATION_BY_SSH, INVITATION_WITH_BAD_ROOM };

/* The room may be empty. */
void invitation_format(const struct invitation *invitation, const struct name *room,
                       char text[INVITATION_SIZE]);

/* Takes a bare address too. It sets the server and the room only for INVITATION_TO_JOIN. */
enum invitation_kind invitation_parse(const char *text, char server[HOME_SERVER_SIZE],
                                      struct name *room);

#endif
