/* The poller for any other system. */
#include "amazeng/poller.h"

#ifndef POLLER_IS_EPOLL

#include <poll.h>
#include <stdlib.h>

struct poller {
    size_t used;
    size_t next; /* where the last batch stopped, so that high descriptors get their turn */
    struct pollfd slots[]; /* by descriptor; -1 where there is none */
};

struct poller *poller_new(size_t limit)
{
    return calloc(1, sizeof(struct poller) + limit * sizeof(struct pollfd));
}

void poller_free(struct poller *poller)
{
    free(poller);
}

bool poller_change(struct poller *poller, int fd, enum interest from, enum interest to)
{
    (void)from;
    while (poller->used <= (size_t)fd)
        poller->slots[poller->used++].fd = -1;
    poller->slots[fd] = (struct pollfd){
        .fd = to == WANT_NOTHING ? -1 : fd,
        .events = (short)((to & WANT_READ ? POLLIN : 0) | (to & WANT_WRITE ? POLLOUT : 0)),
    };
    while (poller->used > 0 && poller->slots[poller->used - 1].fd < 0)
        poller->used--;
    return true;
}

size_t poller_wait(struct poller *poller, int timeout, struct readiness ready[POLLER_BATCH])
{
    size_t count = 0;
    if (poll(poller->slots, (nfds_t)poller->used, timeout) <= 0)
        return 0;
    for (size_t looked = 0; looked < poller->used && count < POLLER_BATCH; looked++) {
        poller->next = (poller->next + 1) % poller->used;
        const struct pollfd *slot = &poller->slots[poller->next];
        if (slot->revents)
            ready[count++] = (struct readiness){
                .fd = slot->fd,
                .readable = slot->revents & (POLLIN | POLLHUP | POLLERR),
                .writable = slot->revents & (POLLOUT | POLLHUP | POLLERR),
            };
    }
    return count;
}

#endif
