#include "amazeng/os.h"
#include "amazeng/transport.h"

static struct local *local_of(struct transport *transport)
{
    return (struct local *)transport;
}

static millis local_send(struct transport *transport, struct client *client, struct pollfd *wait)
{
    struct local *local = local_of(transport);

    if (client->connection.state == CONNECTION_DIALING)
        client_connected(client);
    const struct bytes output = client_output(client);
    lobby_tick(local->lobby, client->now);
    link_receive(local->link, output);
    client_sent(client, output.length);
    wait->fd = -1;
    return link_output(local->link).length > 0 ? client->now : lobby_deadline(local->lobby);
}

static void local_receive(struct transport *transport, struct client *client,
                          const struct pollfd *wait)
{
    struct local *local = local_of(transport);

    (void)wait;
    lobby_tick(local->lobby, client->now);
    const struct bytes input = link_output(local->link);
    client_receive(client, input);
    link_sent(local->link, input.length);
}

static void local_close(struct transport *transport)
{
    struct local *local = local_of(transport);
    if (local->link)
        link_close(local->link);
    lobby_free(local->lobby);
}

struct transport *local_open(struct local *local, const struct lobby_config *config)
{
    *local = (struct local){.transport = {local_send, local_receive, local_close},
                            .lobby = lobby_new(config, clock_now())};
    if (!local->lobby)
        return NULL;
    local->link = link_open(local->lobby, &(struct peer){0}, 0);
    if (local->link)
        return &local->transport;
    local_close(&local->transport);
    return NULL;
}
