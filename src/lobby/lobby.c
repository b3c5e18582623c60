/* The lobby's life, from lobby_new() to lobby_free(). */
#include <stdlib.h>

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
    TAILQ_INIT(&lobby->pending);
    TAILQ_INIT(&lobby->admitted);
    TAILQ_INIT(&lobby->spare);
    TAILQ_INIT(&lobby->audience);
    TAILQ_INIT(&lobby->kept);
    TAILQ_INIT(&lobby->live);
    TAILQ_INIT(&lobby->idle_addresses);
    lobby_status_start(lobby);

    struct index *const indexes[] = {&lobby->tokens,  &lobby->addresses,     &lobby->waiters,
                                     &lobby->seekers, &lobby->public_tables, &lobby->room_tables};
    for (size_t i = 0; i < COUNT_OF(indexes); i++)
        config->entropy(config->context, &indexes[i]->salt, sizeof indexes[i]->salt);
    return lobby;
}

/* With the links gone, all that remains is held by a timer. Letting them run out frees it. */
void lobby_free(struct lobby *lobby)
{
    lobby->config.log = NULL;
    while (lobby_deadline(lobby) != NEVER)
        lobby_tick(lobby, lobby_deadline(lobby));
    address_limits_free(lobby);
    buffer_clear(&lobby->listing);
    free(lobby);
}

void lobby_tick(struct lobby *lobby, millis now)
{
    lobby->now = now;
    timers_run(&lobby->timers, now);
}

millis lobby_deadline(const struct lobby *lobby)
{
    return timers_next(&lobby->timers);
}

void lobby_shut_down(struct lobby *lobby)
{
    static const char TEXT[] = "the server is shutting down";
    struct link *link;

    lobby->shutting_down = true;
    while ((link = TAILQ_FIRST(&lobby->admitted)))
        link_bye(link, BYE_SHUTDOWN, TEXT);
    TAILQ_FOREACH(link, &lobby->spare, roster) {
        link_bye(link, BYE_SHUTDOWN, TEXT);
        timer_set_by(&lobby->timers, &link->timer, lobby->now + SHUTDOWN_LINGER_LIMIT);
    }
}

uint32_t lobby_link_count(const struct lobby *lobby)
{
    return lobby->count.links;
}
