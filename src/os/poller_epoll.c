/* The poller on Linux, whose cost does not grow with the number of idle descriptors. */
#include "amazeng/poller.h"

#ifdef POLLER_IS_EPOLL

#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

struct poller {
    int fd;
};

struct poller *poller_new(size_t limit)
{
    (void)limit;
    struct poller *poller = malloc(sizeof *poller);
    if (!poller)
        return NULL;
    poller->fd = epoll_create1(EPOLL_CLOEXEC);
    if (poller->fd >= 0)
        return poller;
    free(poller);
    return NULL;
}

void poller_free(struct poller *poller)
{
    if (poller)
        close(poller->fd);
    free(poller);
}

bool poller_change(struct poller *poller, int fd, enum interest from, enum interest to)
{
    struct epoll_event event = {
        .events = (to & WANT_READ ? EPOLLIN : 0U) | (to & WANT_WRITE ? EPOLLOUT : 0U),
        .data.fd = fd,
    };
    int operation = EPOLL_CTL_MOD;
    if (from == WANT_NOTHING)
        operation = EPOLL_CTL_ADD;
    else if (to == WANT_NOTHING)
        operation = EPOLL_CTL_DEL;
    return from == to || epoll_ctl(poller->fd, operation, fd, &event) == 0;
}

size_t poller_wait(struct poller *poller, int timeout, struct readiness ready[POLLER_BATCH])
{
    struct epoll_event events[POLLER_BATCH];
    const int count = epoll_wait(poller->fd, events, POLLER_BATCH, timeout);
    for (int i = 0; i < count; i++)
        ready[i] = (struct readiness){
            .fd = events[i].data.fd,
            .readable = events[i].events & (EPOLLIN | EPOLLHUP | EPOLLERR),
            .writable = events[i].events & (EPOLLOUT | EPOLLHUP | EPOLLERR),
        };
    return count > 0 ? (size_t)count : 0;
}

#endif
