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

static millis due_at(const struct channel *channel, const struct pipe *pipe)
{
    return is_busy(pipe) && !channel->severed ? pipe->due : NEVER;
}

static void trace(const struct world *world, const struct channel *channel, char arrow,
                  struct bytes bytes)
{
    if (world->verbose && bytes.length > 0)
        printf("%ld channel %td %c %.*s%s", (long)world->now, channel - world->channels, arrow,
               (int)bytes.length, bytes.data, bytes.data[bytes.length - 1] == '\n' ? "" : "...\n");
}

static void close_link(struct world *world, struct channel *channel)
{
    world->upset_at = world->now;
    link_close(channel->link);
    channel->link = NULL;
    end(world, &channel->down);
}

void network_say(struct world *world, struct channel *channel, const char *format, ...)
{
    char line[LINE_MAX_BYTES];
    va_list arguments;

    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    CHECK(world, put(world, &channel->up, (struct bytes){line, strlen(line)}) == strlen(line));
}

void network_hang_up(struct world *world, struct channel *channel)
{
    end(world, &channel->up);
    channel->actor = NULL;
}

void network_unplug(struct world *world, struct actor *actor)
{
    if (actor->channel)
        network_hang_up(world, actor->channel);
    actor->channel = NULL;
}

struct channel *network_open(struct world *world, int network)
{
    struct channel *channel = world->channels;
    struct peer peer = {.address = "somewhere"};

    while (channel < world->channels + MAX_CHANNELS && (channel->link || channel->actor))
        channel++;
    if (channel == world->channels + MAX_CHANNELS)
        return NULL;
    if (network != LOOPBACK)
        text_format(peer.network, sizeof peer.network, "network %d", network);
    memset(channel, 0, sizeof *channel);
    world->channels_used += channel == world->channels + world->channels_used;
    channel->network = network;
    oracle_open(channel);
    channel->link = link_open(world->lobby, &peer, (int)(channel - world->channels));
    CHECK(world, channel->link);
    return channel;
}

static void dial(struct world *world, struct actor *actor)
{
    const bool is_refused = !world->calm && roll(world, 10) == 0;
    struct channel *channel = is_refused ? NULL : network_open(world, actor->network);

    if (!channel) {
        client_disconnected(&actor->client, "refused");
        return;
    }
    channel->actor = actor;
    if (!world->calm && roll(world, 8) == 0) /* long enough for a later attempt to overtake it */
        channel->up.due = world->now + roll(world, 8000);
    actor->channel = channel;
    client_connected(&actor->client);
}

bool network_has_input(const struct world *world, const struct actor *actor)
{
    return actor->channel && due_at(actor->channel, &actor->channel->down) <= world->now;
}

void network_serve_actor(struct world *world, struct actor *actor)
{
    struct client *client = &actor->client;
    char space[PIPE_SIZE];

    if (network_has_input(world, actor)) {
        if (actor->channel->down.length > 0)
            client_receive(client, take(world, &actor->channel->down, space));
        else
            client_disconnected(client, "closed");
    }
    if (client->connection.state == CONNECTION_DOWN || client->connection.attempt != actor->attempt)
        network_unplug(world, actor);
    if (client->connection.attempt != actor->attempt) {
        actor->attempt = client->connection.attempt;
        dial(world, actor);
    }
    if (actor->channel)
        client_sent(client, put(world, &actor->channel->up, client_output(client)));
}

static void deliver_to_lobby(struct world *world, struct channel *channel)
{
    char space[PIPE_SIZE];

    channel->heard_at = world->now;
    if (channel->up.length > 0) {
        const struct bytes input = take(world, &channel->up, space);
        trace(world, channel, '>', input);
        oracle_hear_client(world, channel, input);
        link_receive(channel->link, input);
    } else {
        channel->up.ended = false;
        world->upset_at = world->now;
        link_receive_end(channel->link);
    }
}

/* The lobby gives only a few deferred links in a turn, and then NULL. This takes further turns. */
static struct link *next_to_flush(struct world *world)
{
    struct link *link = lobby_next_pending(world->lobby);
    return link ? link : lobby_next_pending(world->lobby);
}

/* The oracle hears every line as it is said, whether or not it will arrive. */
static void flush_lobby(struct world *world)
{
    for (struct link *link; (link = next_to_flush(world));) {
        struct channel *channel = &world->channels[link_handle(link)];
        const struct bytes output = link_output(link);

        trace(world, channel, '<', output);
        oracle_hear(world, channel, output);
        if (channel->actor && put(world, &channel->down, output) < output.length)
            channel->severed = true;
        link_sent(link, output.length);
        if (link_state(link) == LINK_EXPIRED)
            close_link(world, channel);
        else if (link_state(link) == LINK_CLOSING)
            end(world, &channel->down);
    }
}

void network_serve_lobby(struct world *world)
{
    flush_lobby(world);
    for (struct channel *channel = world->channels;
         channel < world->channels + world->channels_used; channel++) {
        if (channel->link && due_at(channel, &channel->up) <= world->now) {
            deliver_to_lobby(world, channel);
            flush_lobby(world);
        }
    }
}

void network_meddle(struct world *world, struct actor *actor)
{
    struct channel *channel = actor->channel;
    if (!channel)
        return;
    switch (roll(world, 5)) {
    case 0:
        channel->up.due = world->now + roll(world, 12000);
        break;
    case 1:
        channel->down.due = world->now + roll(world, 12000);
        break;
    case 2:
        channel->severed = true;
        break;
    case 3: /* a reset that only the client gets */
        channel->severed = true;
        client_disconnected(&actor->client, "reset");
        break;
    default:
        channel->down.length = 0;
        if (channel->link)
            close_link(world, channel);
    }
}

millis network_deadline(const struct world *world)
{
    millis deadline = NEVER;
    for (const struct channel *channel = world->channels;
         channel < world->channels + world->channels_used; channel++) {
        if (channel->link)
            deadline = earlier(deadline, due_at(channel, &channel->up));
        if (channel->actor)
            deadline = earlier(
                deadline, later(due_at(channel, &channel->down), channel->actor->frozen_until));
    }
    return deadline;
}

/* Nothing is on its way in either direction, so both ends should see things alike. */
bool network_is_drained(struct actor *actor)
{
    const struct channel *channel = actor->channel;
    return channel && channel->link && !channel->severed && !is_busy(&channel->up) &&
           !is_busy(&channel->down) && actor->client.connection.state == CONNECTION_UP &&
           client_output(&actor->client).length == 0;
}
