/* What the player can do besides moving, and when. The screen shows keys by the same rule. */
#include "internal.h"

static bool at_own_result(const struct player *player)
{
    return player->phase == PHASE_MATCH && !player_is_watching(player) && !player_is_racing(player);
}

bool player_may_ever(const struct player *player, enum action action)
{
    if (action == ACTION_BOT || action == ACTION_LEVEL)
        return player->config.level != BOT_GHOST;
    return player->config.venue != VENUE_SOLO ||
           (action != ACTION_NEXT && action != ACTION_WATCH && action != ACTION_FRIEND);
}

bool player_offers(const struct player *player, enum action action)
{
    const struct scene *scene = &player->scene;
    const bool watching = player_is_watching(player);
    const bool at_leisure = player->phase >= PHASE_IDLE && !player_is_racing(player);
    const bool warming_up = player_is_racing(player) && player->queued;

    if (!player_may_ever(player, action))
        return false;
    switch (action) {
    case ACTION_PLAY:
        return warming_up || (at_leisure && player->phase != PHASE_WAITING);
    case ACTION_NEXT:
        return watching ? player->phase == PHASE_MATCH : at_leisure && player->config.room.text[0];
    case ACTION_REMATCH:
        return at_own_result(player) && scene->rematch <= REMATCH_OFFERED;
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
static void ask_to_quit(struct player *player)
{
    const bool racing = player_is_racing(player);
    const bool hosting =
        player->config.venue == VENUE_HOSTING && player->contact.state == CONTACT_UP;

    if (player->quitting != QUIT_NOT_ASKED || (!racing && !hosting)) {
        player_quit(player);
        return;
    }
    player->quitting = racing ? QUIT_ASKED : QUIT_COUNTING;
    player->quit_asked_at = player->now;
    player->has_company = false;
    if (hosting)
        contact_tell(player, VERB_ASK_STATS);
}

void act_on_census(struct player *player, const struct census *census)
{
    const struct scene *scene = &player->scene;
    const bool has_rival = player->phase == PHASE_MATCH && !player_is_watching(player) &&
                           scene->match.bot == BOT_NONE && scene->rematch < REMATCH_DESERTED;

    /* Another race, or another pair who may be between two. */
    player->has_company =
        census->races > player_is_racing(player) || census->clients >= 1U + has_rival + SEATS;
    if (player->quitting == QUIT_COUNTING && !player->has_company)
        player_quit(player);
    else if (player->quitting == QUIT_COUNTING)
        player->quitting = QUIT_ASKED;
}

static void ask_for_rematch(struct player *player)
{
    player->scene.rematch = REMATCH_ASKED;
    errand_aside(player, VERB_AGAIN);
}

void player_act(struct player *player, enum action action)
{
    struct player_config *config = &player->config;
    if (!player_offers(player, action))
        return;
    if (action != ACTION_QUIT)
        player->quitting = QUIT_NOT_ASKED;

    switch (action) {
    case ACTION_PLAY:
        errand_set(player, config->venue == VENUE_SOLO ? ERRAND_BOT : ERRAND_QUEUE);
        break;
    case ACTION_NEXT:
        if (player_is_watching(player))
            stands_look_round(player);
        else
            player_enter_room(player, &(struct name){0}, &config->rules);
        break;
    case ACTION_REMATCH:
        ask_for_rematch(player);
        break;
    case ACTION_BOT:
        errand_set(player, ERRAND_BOT);
        break;
    case ACTION_LEVEL:
        config->level = config->level == BOT_HARD ? BOT_EASY : config->level + 1;
        break;
    case ACTION_WATCH:
        errand_set(player, ERRAND_WATCH);
        break;
    case ACTION_FRIEND:
        break;
    case ACTION_QUIT:
        ask_to_quit(player);
        break;
    }
}

void player_enter_room(struct player *player, const struct name *room, const struct rules *rules)
{
    if (player_is_watching(player)) {
        player->watched_room = *room;
        errand_set(player, ERRAND_WATCH);
    } else {
        player->config.room = *room;
        player->config.rules = *rules;
        errand_set(player, ERRAND_QUEUE);
    }
}
