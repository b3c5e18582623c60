/* A watcher's way from one race to the next. */
#include "internal.h"

#define LINGER_AT_RESULT (10 * SECOND) /* time for a rematch, before looking for another race */
#define LINGER_WHEN_DESERTED (5 * SECOND)
#define REMARK_LIMIT (3 * SECOND)

void watcher_remark(struct client *client, const char *text)
{
    client_notify(client, "%s", text);
    client->notice_until = client->now + REMARK_LIMIT;
}

/* Whoever chose a room stays with it for as long as its table lasts. */
void watcher_linger(struct client *client)
{
    if (client->scene.rematch >= REMATCH_DESERTED)
        client->move_on_at = client->now + LINGER_WHEN_DESERTED;
    else if (!client->watched_room.text[0])
        client->move_on_at = client->now + LINGER_AT_RESULT;
}

void watcher_look_round(struct client *client)
{
    if (!client->listing)
        request_aside(client, VERB_LIST);
    client->listing = true;
}

void watcher_move_on(struct client *client)
{
    if (client->scene.rematch >= REMATCH_DESERTED) {
        request_set(client, INTENT_WATCH);
    } else {
        watcher_linger(client);
        watcher_look_round(client);
    }
}

/* Keeps the race whose id comes soonest after the one on screen, going round. */
void watcher_consider(struct client *client, uint32_t id)
{
    const uint32_t current = client->scene.match.id;
    if (id != current &&
        (client->race_to_watch == 0 || id - current < client->race_to_watch - current))
        client->race_to_watch = id;
}

void watcher_choose(struct client *client)
{
    client->listing = false;
    if (!client_is_watching(client)) {
        client->race_to_watch = 0;
    } else if (client->race_to_watch != 0) {
        client->watched_room = (struct name){0};
        request_set(client, INTENT_WATCH);
    } else {
        watcher_remark(client, "No other race is running.");
    }
}
