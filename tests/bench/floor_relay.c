/* The least that a server can do for a step: one read and two writes, to callers in pairs. */
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "amazeng/net.h"
#include "amazeng/os.h"

enum { MAX_DESCRIPTORS = 65536, BATCH = 256, LIFE_SECONDS = 300 };

static int rivals[MAX_DESCRIPTORS];

static void send_to_pair(int fd, const char *bytes, size_t length)
{
    send(rivals[fd], bytes, length, MSG_NOSIGNAL);
    send(fd, bytes, length, MSG_NOSIGNAL);
}

static void admit(int poller, int listener)
{
    static int waiting = -1;
    struct address peer;
    const int fd = net_accept(listener, &peer);

    if (fd < 0 || fd >= MAX_DESCRIPTORS)
        return;
    epoll_ctl(poller, EPOLL_CTL_ADD, fd, &(struct epoll_event){EPOLLIN, {.fd = fd}});
    if (waiting >= 0) {
        rivals[fd] = waiting;
        rivals[waiting] = fd;
        send_to_pair(fd, "GO\n", strlen("GO\n"));
    }
    waiting = waiting >= 0 ? -1 : fd;
}

int main(void)
{
    const int poller = epoll_create1(0);
    struct epoll_event events[BATCH];
    struct addresses addresses;
    struct listeners listeners;
    char bytes[4096];

    system_raise_descriptor_limit();
    if (net_resolve("127.0.0.1", 0, &addresses) || !net_listen(&addresses, &listeners))
        return 1;
    epoll_ctl(poller, EPOLL_CTL_ADD, listeners.fds[0],
              &(struct epoll_event){EPOLLIN, {.fd = listeners.fds[0]}});
    printf("listening on 127.0.0.1:%d\n", net_port(&listeners.addresses.list[0]));
    (void)fflush(stdout);
    alarm(LIFE_SECONDS);

    for (;;) {
        const int count = epoll_wait(poller, events, BATCH, -1);
        for (int i = 0; i < count; i++) {
            const int fd = events[i].data.fd;
            if (fd == listeners.fds[0]) {
                admit(poller, fd);
                continue;
            }
            const ssize_t length = recv(fd, bytes, sizeof bytes, 0);
            if (length > 0)
                send_to_pair(fd, bytes, (size_t)length);
            else
                close(fd);
        }
    }
}
