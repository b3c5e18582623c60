/* The server that a command line points at. */
#ifndef CMD_SERVER_ADDRESS_H
#define CMD_SERVER_ADDRESS_H

#include "amazeng/net.h"
#include "cmd.h"

struct server_address {
    char host[NET_HOST_SIZE];
    uint16_t port;
    char label[NET_LABEL_SIZE];
    struct addresses addresses;
};

/* From the operand, else AMAZENG_SERVER, else localhost. */
bool server_address_parse(const struct settings *settings, struct server_address *address,
                          struct exit_report *report);
bool server_address_resolve(struct server_address *address, struct exit_report *report);

/* "amazeng join HOST", as somebody else on this machine would have to type it. */
void server_address_invite(const struct settings *settings, const char *host, uint16_t port,
                           char command[SCREEN_COMMAND_SIZE]);

/* Sets what the screen tells friends to type, and if asked, a second command with our host name. */
void server_address_set_invitations(struct settings *settings, const struct server_address *address,
                                    bool by_host_name_too);

#endif
