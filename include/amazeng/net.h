/* TCP, never blocking. What fails leaves its cause in errno, unless it returns one. */
#ifndef AMAZENG_NET_H
#define AMAZENG_NET_H

#include <stdbool.h>
#include <sys/socket.h>

#include "amazeng/base.h"

enum {
    NET_MAX_ADDRESSES = 16,
    NET_HOST_SIZE = 256,
    NET_LABEL_SIZE = NET_HOST_SIZE + sizeof "[]:65535",
    NET_ADDRESS_SIZE = 48,
};

struct address {
    struct sockaddr_storage storage;
    socklen_t length;
};

struct addresses {
    struct address list[NET_MAX_ADDRESSES];
    size_t count;
};

/* address.c */

/* Every address of a host; with NULL, those that stand for all of ours. Gives NULL, or why not. */
const char *net_resolve(const char *host, uint16_t port, struct addresses *addresses);
uint16_t net_port(const struct address *address);
void net_set_port(struct address *address, uint16_t port);

/* IPv4 in its own form, even when it came wrapped in IPv6. */
void net_address_text(const struct address *address, char text[NET_ADDRESS_SIZE]);

/* What one customer controls: an IPv4 address, or an IPv6 /64. Empty for loopback. */
void net_network_text(const struct address *address, char text[NET_ADDRESS_SIZE]);

/* Whether every one is a loopback address, so that nothing sent to them leaves this machine. */
bool net_are_loopback(const struct addresses *addresses);

/* "host:port", or "[host]:port" for IPv6. With port 0, only the host. */
void net_label(const char *host, uint16_t port, char label[NET_LABEL_SIZE]);

/* socket.c */

struct listeners {
    struct addresses addresses;
    int fds[NET_MAX_ADDRESSES];
};

/* On one port for all the addresses, passing over those of a family that this machine lacks. */
bool net_listen(const struct addresses *addresses, struct listeners *listeners);
void net_close_listeners(struct listeners *listeners);

/* A descriptor, or -1. */
int net_accept(int listener, struct address *peer);

/* Whether that errno from net_accept() concerns one connection, so that the next may do better. */
bool net_accept_failed_for_one(int error);

enum net_status { NET_OK, NET_AGAIN, NET_END, NET_FAILED };

enum net_status net_receive(int fd, char *space, size_t size, struct bytes *received);

/* False if the connection has failed. It may send less than all, or nothing. */
bool net_send(int fd, struct bytes bytes, size_t *sent);
void net_end_sending(int fd);

/* Starts to connect. When the descriptor is writable, net_connect_error() has 0 or the cause. */
int net_connect(const struct address *address);
int net_connect_error(int fd);

/* dial.c: connects to the first of several addresses that answers. */

/* Starts as {.addresses, .fd = -1}. */
struct dialer {
    const struct addresses *addresses;
    size_t current; /* stays with the one that worked */
    size_t untried;
    int fd;
    int error;
    millis deadline; /* for this address */
};

/* Each gives NET_OK, NET_FAILED, or NET_AGAIN: wait for fd to be writable, or for the deadline. */
enum net_status dial_start(struct dialer *dialer, millis now);
enum net_status dial_continue(struct dialer *dialer, bool writable, millis now);
void dial_close(struct dialer *dialer);

#endif
