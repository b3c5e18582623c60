#include "index.h"

#include "amazeng/rng.h"
#include "amazeng/text.h"

static size_t bucket_of(const struct index *index, const char *key)
{
    struct rng mixer = {index->salt};
    for (; *key; key++)
        mixer.state = rng_next(&mixer) ^ (uint8_t)text_lower(*key);
    return rng_below(&mixer, INDEX_BUCKETS);
}

void index_add(struct index *index, struct index_entry *entry, const char *key, void *owner)
{
    struct index_chain *bucket = &index->buckets[bucket_of(index, key)];
    entry->key = key;
    entry->owner = owner;
    LIST_INSERT_HEAD(bucket, entry, chain);
}

void index_remove(struct index_entry *entry)
{
    if (entry->key)
        LIST_REMOVE(entry, chain);
    entry->key = NULL;
}

void *index_find(const struct index *index, const char *key)
{
    const struct index_entry *entry;
    LIST_FOREACH(entry, &index->buckets[bucket_of(index, key)], chain)
        if (text_equal_nocase(entry->key, key))
            return entry->owner;
    return NULL;
}
