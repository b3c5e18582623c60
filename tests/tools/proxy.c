/*
 * proxy PORT DELAY: passes one connection at a time to that port on loopback, each way DELAY
 * milliseconds late. SIGUSR1 cuts the connection. It prints its own address, and stops by itself.
 */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "amazeng/net.h"
#include "amazeng/os.h"
#include "amazeng/text.h"

enum { LIFE_SECONDS = 300, CHUNKS = 1024, CHUNK_SIZE = 2048, SIDES = 2 };

struct chunk {
    millis due;
    size_t length, sent; /* no length is the end of the stream */
    char bytes[CHUNK_SIZE];
};

/* One end's socket, and what it has sent that the other has yet to get. */
static struct side {
    int fd;
    bool ended;
    size_t first, count;
    struct chunk chunks[CHUNKS];
} sides[SIDES] = {{.fd = -1}, {.fd = -1}};

static void cut(void)
{
    for (struct side *side = sides; side < sides + SIDES; side++) {
        if (side->fd >= 0)
            close(side->fd);
        side->fd = -1;
        side->ended = false;
        side->count = 0;
    }
}

static void take_in(struct side *side, millis delay)
{
    struct chunk *chunk = &side->chunks[(side->first + side->count) % CHUNKS];
    struct bytes input;

    if (net_receive(side->fd, chunk->bytes, sizeof chunk->bytes, &input) == NET_AGAIN)
        return;
    chunk->due = clock_now() + delay;
    chunk->length = input.length;
    chunk->sent = 0;
    side->ended = input.length == 0;
    side->count++;
}

/* Returns when to try again. */
static millis pass_on(struct side *side, int fd)
{
    for (; side->count > 0; side->count--, side->first = (side->first + 1) % CHUNKS) {
        struct chunk *chunk = &side->chunks[side->first];
        size_t sent;
        if (chunk->due > clock_now())
            return chunk->due;
        if (chunk->length == 0 ||
            !net_send(fd, (struct bytes){chunk->bytes + chunk->sent, chunk->length - chunk->sent},
                      &sent)) {
            cut();
            break;
        }
        chunk->sent += sent;
        if (chunk->sent < chunk->length)
            return clock_now() + 1;
    }
    return NEVER;
}

int main(int argc, char **argv)
{
    const int signals = signals_catch(&(const int){SIGUSR1}, 1);
    struct addresses own;
    struct addresses target;
    struct listeners listeners;
    uint32_t port;
    uint32_t delay;

    if (argc != 3 || !text_number(argv[1], UINT16_MAX, &port) ||
        !text_number(argv[2], UINT16_MAX, &delay) ||
        net_resolve("127.0.0.1", (uint16_t)port, &target) || net_resolve("127.0.0.1", 0, &own) ||
        !net_listen(&own, &listeners))
        return 2;
    printf("listening on 127.0.0.1:%d\n", net_port(&listeners.addresses.list[0]));
    (void)fflush(stdout);
    alarm(LIFE_SECONDS);

    for (;;) {
        struct pollfd fds[] = {
            {-1, POLLIN, 0}, {-1, POLLIN, 0}, {listeners.fds[0], POLLIN, 0}, {signals, POLLIN, 0}};
        const millis deadline =
            earlier(pass_on(&sides[0], sides[1].fd), pass_on(&sides[1], sides[0].fd));
        for (size_t i = 0; i < SIDES; i++)
            fds[i].fd = sides[i].ended || sides[i].count == CHUNKS ? -1 : sides[i].fd;
        poll(fds, COUNT_OF(fds), clock_timeout(deadline, clock_now()));

        for (size_t i = 0; i < SIDES; i++)
            if (fds[i].revents)
                take_in(&sides[i], delay);
        if (signals_next() || fds[SIDES].revents)
            cut();
        if (fds[SIDES].revents) {
            sides[0].fd = net_accept(listeners.fds[0], &own.list[0]);
            sides[1].fd = net_connect(&target.list[0]);
        }
    }
}
