/* Connects to the first of several addresses that answers. */
#include "amazeng/net.h"

#include <errno.h>
#include <unistd.h>

#define ADDRESS_LIMIT (3 * SECOND) /* for each address but the last */

void dial_close(struct dialer *dialer)
{
    if (dialer->fd >= 0)
        close(dialer->fd);
    dialer->fd = -1;
}

/* A refusal says more than the "unreachable" of an address family that is not set up. */
static void give_up_address(struct dialer *dialer, int error)
{
    if (dialer->error != ECONNREFUSED)
        dialer->error = error;
    dial_close(dialer);
    dialer->current = (dialer->current + 1) % dialer->addresses->count;
}

static enum net_status try_next(struct dialer *dialer, millis now)
{
    while (dialer->untried > 0) {
        dialer->untried--;
        dialer->fd = net_connect(&dialer->addresses->list[dialer->current]);
        dialer->deadline = dialer->untried > 0 ? now + ADDRESS_LIMIT : NEVER;
        if (dialer->fd >= 0)
            return NET_AGAIN;
        give_up_address(dialer, errno);
    }
    return NET_FAILED;
}

enum net_status dial_start(struct dialer *dialer, millis now)
{
    dial_close(dialer);
    dialer->untried = dialer->addresses->count;
    dialer->error = 0;
    return try_next(dialer, now);
}

enum net_status dial_continue(struct dialer *dialer, bool writable, millis now)
{
    if (!writable && now < dialer->deadline)
        return NET_AGAIN;
    const int error = writable ? net_connect_error(dialer->fd) : ETIMEDOUT;
    if (error == 0)
        return NET_OK;
    give_up_address(dialer, error);
    return try_next(dialer, now);
}
