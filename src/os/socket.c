/* Listening, connecting, sending and receiving. */
#include "amazeng/net.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include "amazeng/os.h"

enum {
    SEND_BUFFER = 32 * 1024, /* left alone, the kernel keeps megabytes for one who never reads */
    BACKLOG = 4096,
    PORT_DRAWS = 8, /* a port that is free for one family may be taken for the other */
};

static bool set_option(int fd, int level, int option, int value)
{
    return setsockopt(fd, level, option, &value, sizeof value) == 0;
}

static int close_keeping_errno(int fd)
{
    const int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

/* Without TCP_NODELAY the second of two small writes waits some 40 ms. */
static int prepare_stream(int fd)
{
    if (fd < 0)
        return -1;
    if (!system_prepare_descriptor(fd) || !set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1) ||
        !set_option(fd, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER))
        return close_keeping_errno(fd);
    return fd;
}

/* Fills in the port, if the system chose it. */
static int listen_on(struct address *address)
{
    struct sockaddr *name = (struct sockaddr *)&address->storage;
    const int family = address->storage.ss_family;
    const int fd = socket(family, SOCK_STREAM, 0);

    if (fd < 0)
        return -1;
    if (!system_prepare_descriptor(fd) || !set_option(fd, SOL_SOCKET, SO_REUSEADDR, 1) ||
        (family == AF_INET6 && !set_option(fd, IPPROTO_IPV6, IPV6_V6ONLY, 1)) ||
        bind(fd, name, address->length) != 0 || listen(fd, BACKLOG) != 0 ||
        getsockname(fd, name, &address->length) != 0)
        return close_keeping_errno(fd);
    return fd;
}

static bool listen_on_all(const struct addresses *addresses, struct listeners *listeners)
{
    struct addresses *bound = &listeners->addresses;

    bound->count = 0;
    for (size_t i = 0; i < addresses->count; i++) {
        struct address address = addresses->list[i];
        if (bound->count > 0)
            net_set_port(&address, net_port(&bound->list[0]));
        const int fd = listen_on(&address);
        if (fd >= 0) {
            listeners->fds[bound->count] = fd;
            bound->list[bound->count++] = address;
        } else if (errno != EAFNOSUPPORT && errno != EADDRNOTAVAIL) {
            net_close_listeners(listeners);
            return false;
        }
    }
    return bound->count > 0;
}

bool net_listen(const struct addresses *addresses, struct listeners *listeners)
{
    for (int draws = 1; !listen_on_all(addresses, listeners); draws++)
        if (errno != EADDRINUSE || net_port(&addresses->list[0]) != 0 || draws == PORT_DRAWS)
            return false;
    return true;
}

void net_close_listeners(struct listeners *listeners)
{
    while (listeners->addresses.count > 0)
        close_keeping_errno(listeners->fds[--listeners->addresses.count]);
}

int net_accept(int listener, struct address *peer)
{
    peer->length = sizeof peer->storage;
    const int fd = accept(listener, (struct sockaddr *)&peer->storage, &peer->length);

    if (fd < 0 || prepare_stream(fd) >= 0)
        return fd;
    errno = ECONNABORTED; /* the BSDs refuse options on a connection that has been reset */
    return -1;
}

/* Linux passes on any network error that is pending on the new connection: see accept(2). */
bool net_accept_failed_for_one(int error)
{
    static const int ERRORS[] = {
        ECONNABORTED, ECONNRESET,  EHOSTDOWN,  EHOSTUNREACH, EINTR,  ENETDOWN,
        ENETUNREACH,  ENOPROTOOPT, EOPNOTSUPP, EPERM,        EPROTO, ETIMEDOUT,
#ifdef ENONET
        ENONET,
#endif
    };
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (error == ERRORS[i])
            return true;
    return false;
}

static bool is_temporary(int error)
{
    return error == EAGAIN || error == EINTR;
}

enum net_status net_receive(int fd, char *space, size_t size, struct bytes *received)
{
    const ssize_t count = recv(fd, space, size, 0);
    *received = (struct bytes){space, count > 0 ? (size_t)count : 0};
    if (count < 0)
        return is_temporary(errno) ? NET_AGAIN : NET_FAILED;
    return count > 0 ? NET_OK : NET_END;
}

bool net_send(int fd, struct bytes bytes, size_t *sent)
{
    const ssize_t count = bytes.length > 0 ? send(fd, bytes.data, bytes.length, MSG_NOSIGNAL) : 0;
    *sent = count > 0 ? (size_t)count : 0;
    return count >= 0 || is_temporary(errno);
}

void net_end_sending(int fd)
{
    shutdown(fd, SHUT_WR);
}

int net_connect(const struct address *address)
{
    const int fd = prepare_stream(socket(address->storage.ss_family, SOCK_STREAM, 0));
    if (fd >= 0 && connect(fd, (const struct sockaddr *)&address->storage, address->length) != 0 &&
        errno != EINPROGRESS)
        return close_keeping_errno(fd);
    return fd;
}

int net_connect_error(int fd)
{
    int error = 0;
    socklen_t size = sizeof error;
    return getsockopt(fd, SOL_SOCKET, SO_ERROR, &error, &size) == 0 ? error : errno;
}
