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

static millis due_at(const struct cable *cable, const struct pipe *pipe)
{
    return is_busy(pipe) && !cable->severed ? pipe->due : NEVER;
}

static void trace(const struct world *world, const struct cable *cable, char arrow,
                  struct bytes bytes)
{
    if (world->verbose && bytes.length > 0)
        printf("%ld cable %td %c %.*s%s", (long)world->now, cable - world->cables, arrow,
               (int)bytes.length, bytes.data, bytes.data[bytes.length - 1] == '\n' ? "" : "...\n");
}

static void close_link(struct world *world, struct cable *cable)
{
    link_close(cable->link);
    cable->link = NULL;
    end(world, &cable->down);
}

void network_unplug(struct world *world, struct actor *actor)
{
    if (!actor->cable)
        return;
    end(world, &actor->cable->up);
    actor->cable->actor = NULL;
    actor->cable = NULL;
}

static void dial(struct world *world, struct actor *actor)
{
    struct cable *cable = world->cables;
    while (cable < world->cables + MAX_CABLES && (cable->link || cable->actor))
        cable++;
    if (cable == world->cables + MAX_CABLES || (!world->calm && roll(world, 10) == 0)) {
        player_disconnected(&actor->player, "refused");
        return;
    }

    struct peer peer = {.address = "somewhere"};
    if (actor->network > 0)
        text_format(peer.network, sizeof peer.network, "network %d", actor->network);
    memset(cable, 0, sizeof *cable);
    world->cables_used += cable == world->cables + world->cables_used;
    cable->actor = actor;
    cable->network = actor->network;
    cable->link = link_open(world->lobby, &peer, (int)(cable - world->cables));
    CHECK(world, cable->link);
    actor->cable = cable;
    player_connected(&actor->player);
}

void network_serve_actor(struct world *world, struct actor *actor)
{
    struct player *player = &actor->player;
    char space[PIPE_SIZE];

    if (actor->cable && due_at(actor->cable, &actor->cable->down) <= world->now) {
        if (actor->cable->down.length > 0)
            player_receive(player, take(world, &actor->cable->down, space));
        else
            player_disconnected(player, "closed");
    }
    if (player->contact.state == CONTACT_DOWN || player->contact.attempt != actor->attempt)
        network_unplug(world, actor);
    if (player->contact.attempt != actor->attempt) {
        actor->attempt = player->contact.attempt;
        dial(world, actor);
    }
    if (actor->cable)
        player_sent(player, put(world, &actor->cable->up, player_output(player)));
}

static void deliver_to_lobby(struct world *world, struct cable *cable)
{
    char space[PIPE_SIZE];

    cable->heard_at = world->now;
    if (cable->up.length > 0) {
        const struct bytes input = take(world, &cable->up, space);
        trace(world, cable, '>', input);
        link_receive(cable->link, input);
    } else {
        cable->up.ended = false;
        link_receive_end(cable->link);
    }
}

/* The oracle hears every line as it is said, whether or not it will arrive. */
static void flush_lobby(struct world *world)
{
    for (struct link *link; (link = lobby_next_pending(world->lobby));) {
        struct cable *cable = &world->cables[link_handle(link)];
        const struct bytes output = link_output(link);

        trace(world, cable, '<', output);
        oracle_hear(world, cable, output);
        if (cable->actor && put(world, &cable->down, output) < output.length)
            cable->severed = true;
        link_sent(link, output.length);
        if (link_state(link) == LINK_EXPIRED)
            close_link(world, cable);
        else if (link_state(link) == LINK_CLOSING)
            end(world, &cable->down);
    }
}

void network_serve_lobby(struct world *world)
{
    flush_lobby(world);
    for (struct cable *cable = world->cables; cable < world->cables + world->cables_used; cable++) {
        if (cable->link && due_at(cable, &cable->up) <= world->now) {
            deliver_to_lobby(world, cable);
            flush_lobby(world);
        }
    }
}

void network_meddle(struct world *world, struct actor *actor)
{
    struct cable *cable = actor->cable;
    if (!cable)
        return;
    switch (roll(world, 5)) {
    case 0:
        cable->up.due = world->now + roll(world, 12000);
        break;
    case 1:
        cable->down.due = world->now + roll(world, 12000);
        break;
    case 2:
        cable->severed = true;
        break;
    case 3: /* a reset that only the client gets */
        cable->severed = true;
        player_disconnected(&actor->player, "reset");
        break;
    default:
        cable->down.length = 0;
        if (cable->link)
            close_link(world, cable);
    }
}

millis network_deadline(const struct world *world)
{
    millis deadline = NEVER;
    for (const struct cable *cable = world->cables; cable < world->cables + world->cables_used;
         cable++) {
        if (cable->link)
            deadline = earlier(deadline, due_at(cable, &cable->up));
        if (cable->actor)
            deadline =
                earlier(deadline, later(due_at(cable, &cable->down), cable->actor->frozen_until));
    }
    return deadline;
}

/* Nothing is on its way in either direction, so both ends should see things alike. */
bool network_is_drained(struct actor *actor)
{
    const struct cable *cable = actor->cable;
    return cable && cable->link && !cable->severed && !is_busy(&cable->up) &&
           !is_busy(&cable->down) && actor->player.contact.state == CONTACT_UP &&
           player_output(&actor->player).length == 0;
}
