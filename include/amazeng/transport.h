/* How a client reaches its lobby: over TCP, or by function calls in the same process. */
#ifndef AMAZENG_TRANSPORT_H
#define AMAZENG_TRANSPORT_H

#include <poll.h>

#include "amazeng/client.h"
#include "amazeng/lobby.h"
#include "amazeng/net.h"

struct transport {
    /* Sends the client's output, sets what to poll for, and returns the deadline of that poll. */
    millis (*send)(struct transport *transport, struct client *client, struct pollfd *wait);
    void (*receive)(struct transport *transport, struct client *client, const struct pollfd *wait);
    void (*close)(struct transport *transport);
};

struct remote {
    struct transport transport;
    struct dialer dialer;
    uint32_t attempt;
};

struct local {
    struct transport transport;
    struct lobby *lobby;
    struct link *link; /* NULL between connections */
    millis now;        /* the lobby's */
};

struct transport *remote_open(struct remote *remote, const struct addresses *addresses);

/* NULL without memory. */
struct transport *local_open(struct local *local, const struct lobby_config *config);

#endif
