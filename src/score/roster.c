#include "roster.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

struct scorer *roster_find(const struct roster *roster, const struct owner *owner)
{
    return (struct scorer *)index_find(&roster->keys, owner_key(owner));
}

bool roster_make_room(struct roster *roster, uint32_t more)
{
    if (roster->count + more > SCORES_MAX_NAMES)
        return false;
    if (roster->count + more <= roster->capacity)
        return true;

    const uint32_t capacity = (uint32_t)larger(FIRST_CAPACITY, 2 * (int)roster->capacity);
    for (size_t i = 0; i < roster->tables; i++)
        if (!ranking_reserve(&roster->rankings[i], capacity))
            return false;
    if (!index_reserve(&roster->keys, capacity))
        return false;
    roster->capacity = capacity;
    return true;
}

static void set_key(struct roster *roster, struct scorer *scorer, const struct owner *owner)
{
    index_remove(&scorer->by_key);
    memcpy(scorer->key, owner_key(owner), strlen(owner_key(owner)) + 1);
    index_add(&roster->keys, &scorer->by_key, scorer->key);
}

struct scorer *roster_add(struct roster *roster, const struct owner *owner, bool predates_guests)
{
    const size_t size = sizeof(struct scorer) + roster->tables * sizeof(struct tally);
    struct scorer *scorer = owners_keep(roster->owners, owner) ? calloc(1, size) : NULL;

    if (!scorer)
        return NULL;
    scorer->can_be_claimed = predates_guests && !owner_is_guest(owner);
    set_key(roster, scorer, owner);
    roster->count++;
    return scorer;
}

struct owner roster_owner_at(struct roster *roster, uint32_t table, uint32_t index)
{
    const char *tallies = (const char *)(ranking_at(&roster->rankings[table], index) - table);
    const struct scorer *scorer = (const void *)(tallies - offsetof(struct scorer, tallies));

    return owners_from_key(roster->owners, scorer->key);
}

bool roster_can_claim(const struct roster *roster, const struct name *name)
{
    const struct scorer *scorer = roster_find(roster, &(struct owner){.name = *name});
    return scorer && scorer->can_be_claimed;
}

void roster_claim(struct roster *roster, const struct score_guest *guest)
{
    if (!roster_can_claim(roster, &guest->claim) || roster_find(roster, &guest->owner))
        return;

    struct scorer *scorer = roster_find(roster, &(struct owner){.name = guest->claim});
    scorer->can_be_claimed = false;
    set_key(roster, scorer, &guest->owner);
}

void roster_clear(struct roster *roster)
{
    if (roster->capacity == 0 && !roster->rankings->rows)
        return;
    index_clear(&roster->keys, free);
    for (size_t i = 0; i < roster->tables; i++)
        free(roster->rankings[i].rows);
    *roster = (struct roster){
        .keys.salt = roster->keys.salt, .owners = roster->owners, .tables = roster->tables};
}
