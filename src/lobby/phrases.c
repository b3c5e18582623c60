#include "phrases.h"

#include <string.h>

#include "link.h"
#include "place.h"
#include "player.h"
#include "state.h"

static const char TOO_MANY[] =
    "at most " QUOTE(PHRASES_AT_ONCE) " phrases in " QUOTE(PHRASE_WINDOW_SECONDS) " seconds";

/* Counts one more, if the limit allows it. */
static bool afford_phrase(struct recent_phrases *recent, millis now)
{
    millis *until = recent->count_until;

    if (until[0] > now)
        return false;
    memmove(until, until + 1, (PHRASES_AT_ONCE - 1) * sizeof *until);
    until[PHRASES_AT_ONCE - 1] = now + PHRASE_WINDOW_SECONDS * SECOND;
    return true;
}

void request_say(struct link *link, const struct message *message)
{
    struct player *player = link->player;
    const struct table *table = place_seat_table(player);
    const enum seat seat = place_seat(player);
    const struct player *rival = table ? table->seats[other_seat(seat)].player : NULL;
    const struct message said = {.verb = VERB_SAID, .said = {seat, message->said.phrase}};

    if (!rival || !rival->link) {
        link_refuse(link, message, ERR_STATE, "nobody is at your table to hear it");
    } else if (rival->version < message_verb_version(VERB_SAID)) {
        link_refuse(link, message, ERR_STATE, "your rival has amazeng 1.0, which shows no phrases");
    } else if (!afford_phrase(&player->club.phrases, link->lobby->now)) {
        link_refuse(link, message, ERR_BUSY, TOO_MANY);
    } else {
        link_accept(link, message);
        player_send(player, &said);
        player_send(rival, &said);
    }
}
