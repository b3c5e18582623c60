/* The names are in a hash table, which grows together with the rankings. */
#include "roster.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

static struct scorer **bucket_of(const struct roster *roster, const struct name *name)
{
    return &roster->buckets[text_hash_folded(name->text, roster->salt) % roster->capacity];
}

static void insert(struct roster *roster, struct scorer *scorer)
{
    struct scorer **bucket = bucket_of(roster, &scorer->name);
    scorer->next = *bucket;
    *bucket = scorer;
}

struct scorer *roster_find(const struct roster *roster, const struct name *name)
{
    struct scorer *scorer = roster->count > 0 ? *bucket_of(roster, name) : NULL;
    while (scorer && !name_equal(&scorer->name, name))
        scorer = scorer->next;
    return scorer;
}

/* False without memory. */
static bool rehash(struct roster *roster, uint32_t capacity)
{
    const struct roster old = *roster;
    struct scorer **buckets = calloc(capacity, sizeof(struct scorer *));
    if (!buckets)
        return false;

    roster->buckets = buckets;
    roster->capacity = capacity;
    for (uint32_t i = 0; i < old.capacity; i++) {
        for (struct scorer *scorer = old.buckets[i], *next; scorer; scorer = next) {
            next = scorer->next;
            insert(roster, scorer);
        }
    }
    free(old.buckets);
    return true;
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
    return rehash(roster, capacity);
}

struct scorer *roster_add(struct roster *roster, const struct name *name)
{
    struct scorer *scorer = calloc(1, sizeof *scorer + roster->tables * sizeof(struct tally));
    if (!scorer)
        return NULL;
    scorer->name = *name;
    for (size_t i = 0; i < roster->tables; i++)
        scorer->tallies[i].name = &scorer->name;
    insert(roster, scorer);
    roster->count++;
    return scorer;
}

void roster_clear(struct roster *roster)
{
    for (uint32_t i = 0; i < roster->capacity; i++) {
        for (struct scorer *scorer = roster->buckets[i], *next; scorer; scorer = next) {
            next = scorer->next;
            free(scorer);
        }
    }
    for (size_t i = 0; i < roster->tables; i++)
        ranking_free(&roster->rankings[i]);
    free(roster->buckets);
    *roster = (struct roster){.salt = roster->salt, .tables = roster->tables};
}
