#include "amazeng/transport.h"

#include <errno.h>
#include <string.h>

#include "amazeng/os.h"

enum { READ_SIZE = 16 * 1024 };

static void report_dial(const struct remote *remote, struct client *client, enum net_status status)
{
    if (status == NET_OK)
        client_connected(client);
    else if (status == NET_FAILED)
        client_disconnected(client, strerror(remote->dialer.error));
}

static millis remote_send(struct transport *transport, struct client *client, struct pollfd *wait)
{
    struct remote *remote = (struct remote *)transport;
    const struct connection *connection = &client->connection;

    if (connection->attempt != remote->attempt) {
        remote->attempt = connection->attempt;
        report_dial(remote, client, dial_start(&remote->dialer, client->now));
    }
    if (connection->state == CONNECTION_DOWN)
        dial_close(&remote->dialer);

    /* A failure is ignored here. The next read reports it, after any BYE that gives its reason. */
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
    struct remote *remote = (struct remote *)transport;
    static char space[READ_SIZE]; /* carving a maze, further down, needs the stack */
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
    dial_close(&((struct remote *)transport)->dialer);
}

struct transport *remote_open(struct remote *remote, const struct addresses *addresses)
{
    *remote = (struct remote){.transport = {remote_send, remote_receive, remote_close},
                              .dialer = {.addresses = addresses, .fd = -1}};
    return &remote->transport;
}

static void close_link(struct local *local)
{
    if (local->link)
        link_close(local->link);
    local->link = NULL;
}

static millis local_send(struct transport *transport, struct client *client, struct pollfd *wait)
{
    struct local *local = (struct local *)transport;

    if (!connection_is_open(&client->connection))
        close_link(local);
    if (client->connection.state == CONNECTION_DIALING) {
        local->link = link_open(local->lobby, &(struct peer){0}, 0);
        if (local->link)
            client_connected(client);
        else
            client_disconnected(client, "out of memory");
    }
    *wait = (struct pollfd){.fd = -1};
    if (!local->link)
        return NEVER;

    const struct bytes output = client_output(client);
    link_receive(local->link, output);
    client_sent(client, output.length);
    return link_output(local->link).length > 0 ? client->now : lobby_deadline(local->lobby);
}

/*
 * Advances the lobby one deadline at a time. After a long suspension, all of a bot's steps at once
 * would overflow the link's output.
 */
static void local_receive(struct transport *transport, struct client *client,
                          const struct pollfd *wait)
{
    struct local *local = (struct local *)transport;
    (void)wait;

    do {
        local->now = later(local->now, earlier(lobby_deadline(local->lobby), client->now));
        lobby_tick(local->lobby, local->now);
        if (local->link) {
            const struct bytes input = link_output(local->link);
            client_receive(client, input);
            link_sent(local->link, input.length);
        }
    } while (local->now < client->now);
}

static void local_close(struct transport *transport)
{
    struct local *local = (struct local *)transport;

    close_link(local);
    lobby_free(local->lobby);
}

struct transport *local_open(struct local *local, const struct lobby_config *config)
{
    *local =
        (struct local){.transport = {local_send, local_receive, local_close}, .now = clock_now()};
    local->lobby = lobby_new(config, local->now);
    return local->lobby ? &local->transport : NULL;
}
