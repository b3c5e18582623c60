/* The server that a command line points at. */
#ifndef CMD_TARGET_H
#define CMD_TARGET_H

#include "amazeng/net.h"
#include "cmd.h"

struct target {
    char host[NET_HOST_SIZE];
    uint16_t port;
    char label[NET_LABEL_SIZE];
    struct addresses addresses;
};

/* From the operand, else AMAZENG_SERVER, else localhost. Both complain when they fail. */
enum exit_status target_parse(const struct settings *settings, struct target *target);
enum exit_status target_resolve(struct target *target);

/* "amazeng join HOST", as somebody else on this machine would have to type it. */
void target_invite(const struct settings *settings, const char *host, uint16_t port,
                   char command[SCREEN_COMMAND_SIZE]);

#endif
