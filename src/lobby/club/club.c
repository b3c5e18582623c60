#include "club.h"

#include "challenge.h"
#include "challengers.h"
#include "lists.h"
#include "lobby/state.h"

void club_disconnected(struct player *player)
{
    lists_unsubscribe(player);
    challenge_on_disconnect(player);
    people_remove(player);
}

bool club_start(struct lobby *lobby)
{
    lists_start(lobby);
    if (!standings_start(lobby))
        return false;
    arena_start(lobby);
    return true;
}

void club_stop(struct lobby *lobby)
{
    arena_stop(lobby);
    standings_stop(lobby);
}

void club_free(struct lobby *lobby)
{
    standings_free(lobby);
}

void club_arrived(struct player *player)
{
    people_add(player);
    standings_arrived(player);
    arena_status_arrived(player);
}

void club_moved(struct player *player)
{
    if (!player->link)
        club_disconnected(player);
    entrant_moved(player);
}

void club_left(struct player *player)
{
    club_disconnected(player);
    challengers_free(player);
    entrant_left(player);
}

void club_match_begins(struct table *table)
{
    challenge_on_match(table);
    arena_match_begins(table);
}

void club_no_show(struct player *player)
{
    entrant_no_show(player);
}

void club_result(struct lobby *lobby, const struct race_report *report)
{
    standings_result(lobby, report);
    entrants_result(report);
}
