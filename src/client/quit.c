/* What the player can do besides moving, and when. The screen shows keys by the same rule. */
#include "internal.h"

static bool at_own_result(const struct client *client)
{
    return client->phase == PHASE_MATCH && !client_is_watching(client) && !client_is_racing(client);
}

bool client_may_ever(const struct client *client, enum action action)
{
    if (action == ACTION_BOT || action == ACTION_LEVEL)
        return client->config.level != BOT_GHOST;
    return client->config.launch_mode != LAUNCH_SOLO ||
           (action != ACTION_NEXT && action != ACTION_WATCH && action != ACTION_FRIEND);
}

bool client_offers(const struct client *client, enum action action)
{
    const struct scene *scene = &client->scene;
    const bool watching = client_is_watching(client);
    const bool at_leisure = client->phase >= PHASE_IDLE && !client_is_racing(client);
    const bool warming_up = client_is_racing(client) && client->queued;

    if (!client_may_ever(client, action))
        return false;
    switch (action) {
    case ACTION_PLAY:
        return warming_up || (at_leisure && client->phase != PHASE_WAITING);
    case ACTION_NEXT:
        return watching ? client->phase == PHASE_MATCH : at_leisure && client->config.room.text[0];
    case ACTION_REMATCH:
        return at_own_result(client) && scene->rematch <= REMATCH_OFFERED;
    case ACTION_BOT:
    case ACTION_LEVEL:
    case ACTION_FRIEND:
        return at_leisure;
    case ACTION_WATCH:
        return at_leisure && !watching;
    case ACTION_QUIT:
        break;
    }
    return true;
}

/* q lies beside the movement keys, and a host takes the server with it. */
static void ask_to_quit(struct client *client)
{
    const bool racing = client_is_racing(client);
    const bool hosting =
        client->config.launch_mode == LAUNCH_HOSTING && client->connection.state == CONNECTION_UP;

    if (client->quitting != QUIT_NOT_ASKED || (!racing && !hosting)) {
        client_quit(client);
        return;
    }
    client->quitting = racing ? QUIT_ASKED : QUIT_COUNTING;
    client->quit_asked_at = client->now;
    client->has_company = false;
    if (hosting)
        connection_tell(client, VERB_ASK_STATS);
}

void act_on_census(struct client *client, const struct stats *stats)
{
    const struct scene *scene = &client->scene;
    const bool has_rival = client->phase == PHASE_MATCH && !client_is_watching(client) &&
                           scene->match.bot == BOT_NONE && scene->rematch < REMATCH_DESERTED;

    /* Another race, or another pair who may be between two. */
    client->has_company =
        stats->races > client_is_racing(client) || stats->clients >= 1U + has_rival + SEATS;
    if (client->quitting == QUIT_COUNTING && !client->has_company)
        client_quit(client);
    else if (client->quitting == QUIT_COUNTING)
        client->quitting = QUIT_ASKED;
}

static void ask_for_rematch(struct client *client)
{
    client->scene.rematch = REMATCH_ASKED;
    request_aside(client, VERB_AGAIN);
}

void client_act(struct client *client, enum action action)
{
    struct client_config *config = &client->config;
    if (!client_offers(client, action))
        return;
    if (action != ACTION_QUIT)
        client->quitting = QUIT_NOT_ASKED;

    switch (action) {
    case ACTION_PLAY:
        request_set(client, config->launch_mode == LAUNCH_SOLO ? INTENT_BOT : INTENT_QUEUE);
        break;
    case ACTION_NEXT:
        if (client_is_watching(client))
            watcher_look_round(client);
        else
            client_enter_room(client, &(struct name){0}, &config->rules);
        break;
    case ACTION_REMATCH:
        ask_for_rematch(client);
        break;
    case ACTION_BOT:
        request_set(client, INTENT_BOT);
        break;
    case ACTION_LEVEL:
        config->level = config->level == BOT_HARD ? BOT_EASY : config->level + 1;
        break;
    case ACTION_WATCH:
        request_set(client, INTENT_WATCH);
        break;
    case ACTION_FRIEND:
        break;
    case ACTION_QUIT:
        ask_to_quit(client);
        break;
    }
}

void client_enter_room(struct client *client, const struct name *room, const struct rules *rules)
{
    if (client_is_watching(client)) {
        client->watched_room = *room;
        request_set(client, INTENT_WATCH);
    } else {
        client->config.room = *room;
        client->config.rules = *rules;
        request_set(client, INTENT_QUEUE);
    }
}
