/* A player who came by ssh to a public account, and so chooses nothing but a name and a room. */
#ifndef CMD_GUEST_H
#define CMD_GUEST_H

#include "cmd.h"

/* Before anything reads the environment. */
void guest_confine(void);

/* Takes the room from the ssh command, and makes an invitation and a name. Prints errors. */
enum exit_status guest_receive(struct settings *settings, struct client_config *config);

#endif
