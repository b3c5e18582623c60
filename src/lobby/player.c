#include "player.h"

#include "link.h"
#include "state.h"

void player_send(const struct player *player, const struct message *message)
{
    if (player->link)
        link_send(player->link, message);
}

void player_tell(const struct player *player, enum verb verb)
{
    player_send(player, &(struct message){.verb = verb});
}

bool version_can_play(uint32_t version, const struct rules *rules)
{
    return version > PROTOCOL_OLDEST_VERSION || rules->mode == MODE_CLASSIC;
}
