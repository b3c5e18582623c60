/* The daily maze as the player sees it: the server's day, and what a try would count for. */
#include "client_club.h"

millis client_server_date(const struct client *client)
{
    const struct client_club *club = &client->club;

    if (!client_has_daily(client))
        return 0;
    return (day_number(club->daily.day) + 1) * DAY - (club->daily_ends_at - client->now);
}

enum daily_try client_daily_try(const struct client *client)
{
    const struct client_club *club = &client->club;

    if (!client_has_server(client))
        return TRY_ALONE;
    if (club->standing.is_unknown)
        return TRY_UNREMEMBERED;
    if (club->standing.has_seen)
        return TRY_SEEN;
    return club->daily.tried ? TRY_USED : TRY_RANKS;
}

bool client_is_at_daily(const struct client *client)
{
    return client->scene.stage != STAGE_NONE && match_is_daily(&client->scene.match);
}

bool client_is_at_yesterday(const struct client *client)
{
    return client_is_at_daily(client) && client->requests.chose_yesterday;
}

void client_read_daily_log(struct client *client)
{
    const struct daily_log_reader *log = &client->config->daily_log;

    if (log->read && client_has_daily(client))
        client->club.standing = log->read(log->context, &client->club.daily);
}

void client_daily_on_status(struct client *client, const struct message *message)
{
    client->club.daily = message->daily;
    client->club.daily_ends_at = client->now + message->daily.left;
    client_read_daily_log(client);
}

/*
 * The server names the new day some seconds after midnight. The client turns the day by itself, so
 * that a try which is asked for in between is not practice.
 */
void client_daily_tick(struct client *client)
{
    struct daily_status *daily = &client->club.daily;

    if (client->now < client->club.daily_ends_at)
        return;
    *daily = (struct daily_status){.day = day_at((day_number(daily->day) + 1) * DAY),
                                   .mode = daily->mode,
                                   .yesterday = daily->best[0],
                                   .yesterday_place = daily->place};
    client->club.daily_ends_at += DAY;
    client_read_daily_log(client);
}
