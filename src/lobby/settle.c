#include "settle.h"

#include "lobby_status.h"
#include "pairing.h"
#include "place.h"
#include "session.h"
#include "state.h"

static void settle_player(struct player *player)
{
    if (!player->link && !session_settle_away(player))
        return;
    if (player->ticket.room)
        pairing_run(player->lobby, player->ticket.room);
    place_announce(player);
    lobby_status_update(player);
    club_moved(player);
}

void settle(struct lobby *lobby)
{
    while (lobby->moved.count > 0) {
        struct player *player = FIRST_OF(&lobby->moved, struct player, moved);

        list_remove(&lobby->moved, &player->moved);
        player->has_moved = false;
        settle_player(player);
        /* A poor pairing may have been waiting for somebody who has now gone. */
        if (lobby->moved.count == 0)
            pairing_run(lobby, &lobby->public_room);
    }
}
