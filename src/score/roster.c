#include "roster.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

struct scorer *roster_find(const struct roster *roster, const struct name *name)
{
    return (struct scorer *)index_find(&roster->names, name->text);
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
    if (!index_reserve(&roster->names, capacity))
        return false;
    roster->capacity = capacity;
    return true;
}

struct scorer *roster_add(struct roster *roster, const struct name *name)
{
    struct scorer *scorer = calloc(1, sizeof *scorer + roster->tables * sizeof(struct tally));
    if (!scorer)
        return NULL;
    scorer->name = *name;
    for (size_t i = 0; i < roster->tables; i++)
        scorer->tallies[i].name = &scorer->name;
    index_add(&roster->names, &scorer->by_name, scorer->name.text);
    roster->count++;
    return scorer;
}

void roster_clear(struct roster *roster)
{
    if (roster->capacity == 0 && !roster->rankings->rows)
        return;
    index_clear(&roster->names, free);
    for (size_t i = 0; i < roster->tables; i++)
        ranking_free(&roster->rankings[i]);
    *roster = (struct roster){.names.salt = roster->names.salt, .tables = roster->tables};
}
