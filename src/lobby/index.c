/* A hash table of words, whose entries live in their owners. */
#include "amazeng/text.h"
#include "containers.h"

static size_t bucket_of(const struct index *index, const char *key)
{
    return (size_t)(text_hash_folded(key, index->salt) % INDEX_BUCKETS);
}

void index_add(struct index *index, struct index_entry *entry, const char *key)
{
    struct index_entry **bucket = &index->buckets[bucket_of(index, key)];
    *entry = (struct index_entry){.next = *bucket, .held_by = bucket, .key = key};
    if (entry->next)
        entry->next->held_by = &entry->next;
    *bucket = entry;
}

void index_remove(struct index_entry *entry)
{
    if (!entry->held_by)
        return;
    *entry->held_by = entry->next;
    if (entry->next)
        entry->next->held_by = entry->held_by;
    entry->held_by = NULL;
}

struct index_entry *index_find(const struct index *index, const char *key)
{
    struct index_entry *entry = index->buckets[bucket_of(index, key)];
    while (entry && text_compare_folded(entry->key, key) != 0)
        entry = entry->next;
    return entry;
}
