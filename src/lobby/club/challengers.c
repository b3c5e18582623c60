#include "challengers.h"

#include <stdlib.h>

#include "lobby/state.h"
#include "people.h"

#define WAIT_AFTER_NO_ANSWER (10 * SECOND)
#define WAIT_AFTER_DECLINED (30 * SECOND)

/* While this many must wait, so must everybody, which bounds one who keeps changing its name. */
enum { CHALLENGERS_REMEMBERED = 4, MAX_WAIT_DOUBLINGS = 5 };

struct challenger {
    uint32_t id; /* 0 for an unused entry */
    uint32_t name_hash;
    enum challenge_state ending;
    int doublings; /* of its next wait */
    millis waits_until;
};

bool challengers_prepare(struct player *receiver)
{
    if (!receiver->club.challengers)
        receiver->club.challengers = calloc(CHALLENGERS_REMEMBERED, sizeof(struct challenger));
    return receiver->club.challengers != NULL;
}

void challengers_free(struct player *receiver)
{
    free(receiver->club.challengers);
    receiver->club.challengers = NULL;
}

/* The entry for that name, or else the one whose wait ends first. */
static struct challenger *entry_for(struct challenger *entries, uint32_t name_hash)
{
    struct challenger *soonest = entries;

    for (struct challenger *entry = entries; entry < entries + CHALLENGERS_REMEMBERED; entry++) {
        if (entry->id != 0 && entry->name_hash == name_hash)
            return entry;
        if (entry->waits_until < soonest->waits_until)
            soonest = entry;
    }
    return soonest;
}

void challengers_record(struct player *receiver, const struct player *sender,
                        enum challenge_state ending)
{
    const millis now = receiver->lobby->now;
    const uint32_t name_hash = people_name_hash(sender);
    struct challenger *entry = entry_for(receiver->club.challengers, name_hash);
    const bool repeats = entry->name_hash == name_hash && ending != CHALLENGE_ACCEPTED &&
                         now - entry->waits_until < PENALTIES_REMEMBERED;

    *entry =
        (struct challenger){sender->id, name_hash, ending, repeats ? entry->doublings : 0, now};
    if (ending == CHALLENGE_ACCEPTED || ending == CHALLENGE_PAIRED)
        return;
    entry->waits_until +=
        (ending == CHALLENGE_DECLINED ? WAIT_AFTER_DECLINED : WAIT_AFTER_NO_ANSWER)
        << entry->doublings;
    entry->doublings = smaller(entry->doublings + 1, MAX_WAIT_DOUBLINGS);
}

millis challengers_wait(const struct player *receiver, const struct player *sender)
{
    struct challenger *entries = receiver->club.challengers;
    return entries
               ? entry_for(entries, people_name_hash(sender))->waits_until - receiver->lobby->now
               : 0;
}

enum challenge_state challengers_ending(const struct player *receiver, uint32_t id)
{
    const struct challenger *entries = receiver->club.challengers;

    for (size_t i = 0; entries && id != 0 && i < CHALLENGERS_REMEMBERED; i++)
        if (entries[i].id == id)
            return entries[i].ending;
    return CHALLENGE_UNKNOWN;
}
