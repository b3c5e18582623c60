/* The one line of text that the client has for the player. */
#ifndef CLIENT_NOTICE_H
#define CLIENT_NOTICE_H

#include "amazeng/client.h"

void notice_clear(struct client *client);

#endif
