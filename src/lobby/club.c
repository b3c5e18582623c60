#include "club.h"

#include "state.h"

bool club_start(struct lobby *lobby)
{
    (void)lobby;
    return true;
}

void club_stop(struct lobby *lobby)
{
    (void)lobby;
}

void club_free(struct lobby *lobby)
{
    (void)lobby;
}

void club_arrived(struct player *player)
{
    (void)player;
}

void club_moved(struct player *player)
{
    (void)player;
}

void club_left(struct player *player)
{
    (void)player;
}

void club_match_begins(struct table *table)
{
    (void)table;
}

void club_no_show(struct player *player)
{
    (void)player;
}

void club_result(struct lobby *lobby, const struct race_report *report)
{
    (void)lobby;
    (void)report;
}
