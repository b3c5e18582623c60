/* Host names and socket addresses, and their forms as text. */
#include "amazeng/net.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>

enum { IPV4_IN_IPV6_AT = 12, IPV6_NETWORK_BYTES = 8, IPV4_LOOPBACK_NETWORK = 127 };

static bool is_listed(const struct addresses *addresses, const struct addrinfo *found)
{
    for (size_t i = 0; i < addresses->count; i++)
        if (addresses->list[i].length == found->ai_addrlen &&
            memcmp(&addresses->list[i].storage, found->ai_addr, found->ai_addrlen) == 0)
            return true;
    return false;
}

const char *net_resolve(const char *host, uint16_t port, struct addresses *addresses)
{
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM,
                                   .ai_flags = AI_NUMERICSERV | (host ? 0 : AI_PASSIVE)};
    struct addrinfo *results;
    char service[sizeof "65535"];

    (void)snprintf(service, sizeof service, "%d", port);
    const int status = getaddrinfo(host, service, &hints, &results);
    if (status != 0)
        return status == EAI_SYSTEM ? strerror(errno) : gai_strerror(status);

    addresses->count = 0;
    for (const struct addrinfo *found = results; found; found = found->ai_next) {
        if (addresses->count < NET_MAX_ADDRESSES && !is_listed(addresses, found)) {
            struct address *address = &addresses->list[addresses->count++];
            memcpy(&address->storage, found->ai_addr, found->ai_addrlen);
            address->length = found->ai_addrlen;
        }
    }
    freeaddrinfo(results);
    return NULL;
}

union ip_address {
    struct sockaddr_storage storage;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

uint16_t net_port(const struct address *address)
{
    const union ip_address ip = {address->storage};
    return ntohs(ip.storage.ss_family == AF_INET6 ? ip.v6.sin6_port : ip.v4.sin_port);
}

void net_set_port(struct address *address, uint16_t port)
{
    union ip_address ip = {address->storage};
    if (ip.storage.ss_family == AF_INET6)
        ip.v6.sin6_port = htons(port);
    else
        ip.v4.sin_port = htons(port);
    address->storage = ip.storage;
}

/* The bare address, in as many bytes as its family has. Returns the family. */
static int unwrap(const struct address *address, struct in6_addr *bare)
{
    const union ip_address ip = {address->storage};
    if (ip.storage.ss_family != AF_INET6) {
        memcpy(bare, &ip.v4.sin_addr, sizeof ip.v4.sin_addr);
        return AF_INET;
    }
    *bare = ip.v6.sin6_addr;
    if (!IN6_IS_ADDR_V4MAPPED(bare))
        return AF_INET6;
    memcpy(bare, ip.v6.sin6_addr.s6_addr + IPV4_IN_IPV6_AT, sizeof ip.v4.sin_addr);
    return AF_INET;
}

void net_address_text(const struct address *address, char text[NET_ADDRESS_SIZE])
{
    struct in6_addr bare;
    const int family = unwrap(address, &bare);
    inet_ntop(family, &bare, text, NET_ADDRESS_SIZE);
}

static bool is_loopback(const struct address *address)
{
    struct in6_addr bare;
    return unwrap(address, &bare) == AF_INET ? bare.s6_addr[0] == IPV4_LOOPBACK_NETWORK
                                             : IN6_IS_ADDR_LOOPBACK(&bare);
}

bool net_are_loopback(const struct addresses *addresses)
{
    for (size_t i = 0; i < addresses->count; i++)
        if (!is_loopback(&addresses->list[i]))
            return false;
    return true;
}

void net_network_text(const struct address *address, char text[NET_ADDRESS_SIZE])
{
    struct in6_addr bare;
    const int family = unwrap(address, &bare);

    text[0] = '\0';
    if (is_loopback(address))
        return;
    memset(bare.s6_addr + IPV6_NETWORK_BYTES, 0, sizeof bare - IPV6_NETWORK_BYTES);
    inet_ntop(family, &bare, text, NET_ADDRESS_SIZE);
}

void net_label(const char *host, uint16_t port, char label[NET_LABEL_SIZE])
{
    if (port == 0)
        (void)snprintf(label, NET_LABEL_SIZE, "%s", host);
    else if (strchr(host, ':'))
        (void)snprintf(label, NET_LABEL_SIZE, "[%s]:%d", host, port);
    else
        (void)snprintf(label, NET_LABEL_SIZE, "%s:%d", host, port);
}
