/* The transport to a server over TCP. */
#include <errno.h>
#include <string.h>

#include "amazeng/transport.h"

enum { READ_SIZE = 16 * 1024 };

static struct remote *remote_of(struct transport *transport)
{
    return (struct remote *)transport;
}

static void report_dial(const struct remote *remote, struct client *client, enum net_status status)
{
    if (status == NET_OK)
        client_connected(client);
    else if (status == NET_FAILED)
        client_disconnected(client, strerror(remote->dialer.error));
}

static millis remote_send(struct transport *transport, struct client *client, struct pollfd *wait)
{
    struct remote *remote = remote_of(transport);
    const struct connection *connection = &client->connection;

    if (connection->attempt != remote->attempt) {
        remote->attempt = connection->attempt;
        report_dial(remote, client, dial_start(&remote->dialer, client->now));
    }
    if (connection->state == CONNECTION_DOWN)
        dial_close(&remote->dialer);

    /* A failure to send is left for reading to find, after the BYE that may explain it. */
    size_t sent = 0;
    if (connection_is_open(connection))
        net_send(remote->dialer.fd, client_output(client), &sent);
    client_sent(client, sent);

    const bool dialing = connection->state == CONNECTION_DIALING;
    const bool writing = dialing || client_output(client).length > 0;
    *wait = (struct pollfd){.fd = remote->dialer.fd, .events = writing ? POLLIN | POLLOUT : POLLIN};
    return dialing ? remote->dialer.deadline : NEVER;
}

static void remote_receive(struct transport *transport, struct client *client,
                           const struct pollfd *wait)
{
    struct remote *remote = remote_of(transport);
    char space[READ_SIZE];
    struct bytes input;

    if (client->connection.state == CONNECTION_DIALING && remote->dialer.fd >= 0) {
        report_dial(remote, client, dial_continue(&remote->dialer, wait->revents, client->now));
    } else if (wait->revents & ~POLLOUT) {
        const enum net_status status = net_receive(remote->dialer.fd, space, sizeof space, &input);
        if (status == NET_OK)
            client_receive(client, input);
        else if (status != NET_AGAIN)
            client_disconnected(client,
                                status == NET_END ? "the connection was closed" : strerror(errno));
    }
}

static void remote_close(struct transport *transport)
{
    dial_close(&remote_of(transport)->dialer);
}

struct transport *remote_open(struct remote *remote, const struct addresses *addresses)
{
    *remote = (struct remote){.transport = {remote_send, remote_receive, remote_close},
                              .dialer = {.addresses = addresses, .fd = -1}};
    return &remote->transport;
}
