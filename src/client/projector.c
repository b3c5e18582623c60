#include "projector.h"

#include "request.h"

#define LOOK_INTERVAL (2 * SECOND)         /* for a race, while there is none on the screen */
#define LONGEST_LOOK_INTERVAL (3 * SECOND) /* so that a look can wait for the tick of a clock */
#define STAY_AT_RESULT (6 * SECOND)

static millis leave_at(const struct scene *scene)
{
    switch (scene->stage) {
    case STAGE_RUNNING:
        return scene->began + FEATURED_STALL +
               later(scene->racers[SEAT_0].stepped_at, scene->racers[SEAT_1].stepped_at);
    case STAGE_OVER:
        return scene->began + scene->result.ms + STAY_AT_RESULT;
    case STAGE_COUNTDOWN:
        return NEVER;
    default:
        return 0;
    }
}

static millis look_at(const struct client *client, millis interval)
{
    if (!client_is_projector(client) || client_is_asking(client) ||
        client->connection.state != CONNECTION_UP)
        return NEVER;
    return later(client->requests.sent_at + interval, leave_at(&client->scene));
}

millis projector_deadline(const struct client *client)
{
    return look_at(client, LONGEST_LOOK_INTERVAL);
}

/* It leaves a race before it looks for the next, so that the standings get the whole screen. */
void projector_tick(struct client *client)
{
    if (client->now >= look_at(client, LOOK_INTERVAL))
        request_ask(client,
                    (struct ask){.intent = client->scene.stage == STAGE_NONE ? INTENT_PROJECT
                                                                             : INTENT_LEAVE});
}
