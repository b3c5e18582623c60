/* The transport to a lobby in the same process. */
#include "amazeng/os.h"
#include "amazeng/transport.h"

static struct local *local_of(struct transport *transport)
{
    return (struct local *)transport;
}

static void close_link(struct local *local)
{
    if (local->link)
        link_close(local->link);
    local->link = NULL;
}

static millis local_send(struct transport *transport, struct client *client, struct pollfd *wait)
{
    struct local *local = local_of(transport);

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

/* One deadline at a time: after a long suspension, all of a bot's steps at once would overflow. */
static void local_receive(struct transport *transport, struct client *client,
                          const struct pollfd *wait)
{
    struct local *local = local_of(transport);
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
    close_link(local_of(transport));
    lobby_free(local_of(transport)->lobby);
}

struct transport *local_open(struct local *local, const struct lobby_config *config)
{
    *local =
        (struct local){.transport = {local_send, local_receive, local_close}, .now = clock_now()};
    local->lobby = lobby_new(config, local->now);
    return local->lobby ? &local->transport : NULL;
}
