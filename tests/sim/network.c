/* Streams that are split, delayed, stalled and cut, and the two shells' part in moving them. */
#include <stdio.h>
#include <string.h>

#include "sim.h"

static bool is_busy(const struct pipe *pipe)
{
    return pipe->length > 0 || pipe->ended;
}

static void start_delay(struct world *world, struct pipe *pipe)
{
    const millis delay = roll(world, 10) == 0 ? roll(world, 400) : roll(world, 20);
    if (!is_busy(pipe))
        pipe->due = later(pipe->due, world->now + delay);
}

static size_t put(struct world *world, struct pipe *pipe, struct bytes bytes)
{
    const size_t count =
        bytes.length < PIPE_SIZE - pipe->length ? bytes.length : PIPE_SIZE - pipe->length;
    if (count == 0)
        return 0;
    start_delay(world, pipe);
    memcpy(pipe->bytes + pipe->length, bytes.data, count);
    pipe->length += count;
    return count;
}

static void end(struct world *world, struct pipe *pipe)
{
    start_delay(world, pipe);
    pipe->ended = true;
}

/* All that is there, or a piece that ends anywhere. */
static struct bytes take(struct world *world, struct pipe *pipe, char space[PIPE_SIZE])
{
    const size_t count = roll(world, 3) ? pipe->length : 1 + roll(world, (uint32_t)pipe->length);
    memcpy(space, pipe->bytes, count);
    pipe->length -= count;
    memmove(pipe->bytes, pipe->bytes + count, pipe->length);
    pipe->due = world->now + roll(world, 3);
    return (struct bytes){space, count};
}

static millis due_at(const struct connection *connection, const struct pipe *pipe)
{
    return is_busy(pipe) && !connection->severed ? pipe->due : NEVER;
}

static void trace(const struct world *world, const struct connection *connection, char arrow,
                  struct bytes bytes)
{
    if (world->verbose && bytes.length > 0)
        printf("%ld cable %td %c %.*s%s", (long)world->now, connection - world->connections, arrow,
               (int)bytes.length, bytes.data, bytes.data[bytes.length - 1] == '\n' ? "" : "...\n");
}

static void close_link(struct world *world, struct connection *connection)
{
    link_close(connection->link);
    connection->link = NULL;
    end(world, &connection->down);
}

void network_unplug(struct world *world, struct actor *actor)
{
    if (!actor->connection)
        return;
    end(world, &actor->connection->up);
    actor->connection->actor = NULL;
    actor->connection = NULL;
}

static void dial(struct world *world, struct actor *actor)
{
    struct connection *connection = world->connections;
    while (connection < world->connections + MAX_CONNECTIONS &&
           (connection->link || connection->actor))
        connection++;
    if (connection == world->connections + MAX_CONNECTIONS ||
        (!world->calm && roll(world, 10) == 0)) {
        client_disconnected(&actor->client, "refused");
        return;
    }

    struct peer peer = {.address = "somewhere"};
    if (actor->network > 0)
        text_format(peer.network, sizeof peer.network, "network %d", actor->network);
    memset(connection, 0, sizeof *connection);
    world->connections_used += connection == world->connections + world->connections_used;
    connection->actor = actor;
    connection->network = actor->network;
    connection->link = link_open(world->lobby, &peer, (int)(connection - world->connections));
    CHECK(world, connection->link);
    actor->connection = connection;
    client_connected(&actor->client);
}

void network_serve_actor(struct world *world, struct actor *actor)
{
    struct client *client = &actor->client;
    char space[PIPE_SIZE];

    if (actor->connection && due_at(actor->connection, &actor->connection->down) <= world->now) {
        if (actor->connection->down.length > 0)
            client_receive(client, take(world, &actor->connection->down, space));
        else
            client_disconnected(client, "closed");
    }
    if (client->contact.state == CONTACT_DOWN || client->contact.attempt != actor->attempt)
        network_unplug(world, actor);
    if (client->contact.attempt != actor->attempt) {
        actor->attempt = client->contact.attempt;
        dial(world, actor);
    }
    if (actor->connection)
        client_sent(client, put(world, &actor->connection->up, client_output(client)));
}

static void deliver_to_lobby(struct world *world, struct connection *connection)
{
    char space[PIPE_SIZE];

    connection->heard_at = world->now;
    if (connection->up.length > 0) {
        const struct bytes input = take(world, &connection->up, space);
        trace(world, connection, '>', input);
        link_receive(connection->link, input);
    } else {
        connection->up.ended = false;
        link_receive_end(connection->link);
    }
}

/* The oracle hears every line as it is said, whether or not it will arrive. */
static void flush_lobby(struct world *world)
{
    for (struct link *link; (link = lobby_next_pending(world->lobby));) {
        struct connection *connection = &world->connections[link_handle(link)];
        const struct bytes output = link_output(link);

        trace(world, connection, '<', output);
        oracle_hear(world, connection, output);
        if (connection->actor && put(world, &connection->down, output) < output.length)
            connection->severed = true;
        link_sent(link, output.length);
        if (link_state(link) == LINK_EXPIRED)
            close_link(world, connection);
        else if (link_state(link) == LINK_CLOSING)
            end(world, &connection->down);
    }
}

void network_serve_lobby(struct world *world)
{
    flush_lobby(world);
    for (struct connection *connection = world->connections;
         connection < world->connections + world->connections_used; connection++) {
        if (connection->link && due_at(connection, &connection->up) <= world->now) {
            deliver_to_lobby(world, connection);
            flush_lobby(world);
        }
    }
}

void network_meddle(struct world *world, struct actor *actor)
{
    struct connection *connection = actor->connection;
    if (!connection)
        return;
    switch (roll(world, 5)) {
    case 0:
        connection->up.due = world->now + roll(world, 12000);
        break;
    case 1:
        connection->down.due = world->now + roll(world, 12000);
        break;
    case 2:
        connection->severed = true;
        break;
    case 3: /* a reset that only the client gets */
        connection->severed = true;
        client_disconnected(&actor->client, "reset");
        break;
    default:
        connection->down.length = 0;
        if (connection->link)
            close_link(world, connection);
    }
}

millis network_deadline(const struct world *world)
{
    millis deadline = NEVER;
    for (const struct connection *connection = world->connections;
         connection < world->connections + world->connections_used; connection++) {
        if (connection->link)
            deadline = earlier(deadline, due_at(connection, &connection->up));
        if (connection->actor)
            deadline = earlier(deadline, later(due_at(connection, &connection->down),
                                               connection->actor->frozen_until));
    }
    return deadline;
}

/* Nothing is on its way in either direction, so both ends should see things alike. */
bool network_is_drained(struct actor *actor)
{
    const struct connection *connection = actor->connection;
    return connection && connection->link && !connection->severed && !is_busy(&connection->up) &&
           !is_busy(&connection->down) && actor->client.contact.state == CONTACT_UP &&
           client_output(&actor->client).length == 0;
}
