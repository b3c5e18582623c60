/* The lobby's life, from lobby_new() to lobby_free(). */
#include <stdlib.h>

#include "address_limits.h"
#include "link.h"
#include "lobby_status.h"
#include "match.h"
#include "pairing.h"
#include "session.h"
#include "settle.h"
#include "start_queue.h"
#include "state.h"

struct lobby_config lobby_defaults(void)
{
    return (struct lobby_config){
        .rules = rules_default(),
        .countdown = DEFAULT_COUNTDOWN,
        .pace = RACE_DEFAULT_PACE,
        .grace = DEFAULT_GRACE,
        .timeout = DEFAULT_TIMEOUT,
        .max_clients = UINT32_MAX - LOBBY_DEFAULT_SPARE,
        .max_per_address = LOBBY_DEFAULT_PER_ADDRESS,
        .max_spare = LOBBY_DEFAULT_SPARE,
    };
}

struct lobby *lobby_new(const struct lobby_config *config, millis now)
{
    struct lobby *lobby = calloc(1, sizeof *lobby);
    if (!lobby)
        return NULL;
    lobby->config = *config;
    lobby->now = lobby->started = now;
    lobby_status_start(lobby);
    pairing_start(lobby);

    struct index *const indexes[] = {&lobby->tokens, &lobby->addresses, &lobby->rooms,
                                     &lobby->public_tables};
    for (size_t i = 0; i < COUNT_OF(indexes); i++)
        config->entropy(config->context, &indexes[i]->salt, sizeof indexes[i]->salt);
    if (club_start(lobby))
        return lobby;
    free(lobby);
    return NULL;
}

/* With the links gone, all that remains belongs to players who are away. */
void lobby_free(struct lobby *lobby)
{
    lobby->shutting_down = true;
    club_stop(lobby);
    lobby->config.log = NULL;
    session_give_up_all(lobby);
    settle(lobby);
    club_free(lobby);
    address_limits_free(lobby);
    for (size_t i = 0; i < COUNT_OF(lobby->listings); i++)
        buffer_clear(&lobby->listings[i]);
    free(lobby);
}

void lobby_tick(struct lobby *lobby, millis now)
{
    lobby->now = now;
    match_start_waiting_races(lobby);
    do
        settle(lobby);
    while (timers_fire_next(&lobby->timers, now));
}

millis lobby_deadline(const struct lobby *lobby)
{
    if (!start_queue_is_empty(lobby))
        return lobby->now;
    return earlier(timers_next(&lobby->timers), link_deferred_deadline(lobby));
}

void lobby_shut_down(struct lobby *lobby)
{
    static const char TEXT[] = "the server is shutting down";

    lobby->shutting_down = true;
    club_stop(lobby);
    while (lobby->admitted.count > 0)
        session_bye(FIRST_OF(&lobby->admitted, struct link, roster), BYE_SHUTDOWN, TEXT);
    FOR_EACH(link, &lobby->spare, struct link, roster) {
        link_bye(link, BYE_SHUTDOWN, TEXT);
        timer_set_by(&lobby->timers, &link->timer, lobby->now + SHUTDOWN_LINGER_LIMIT);
    }
    settle(lobby);
}

uint32_t lobby_link_count(const struct lobby *lobby)
{
    return lobby->count.links;
}
