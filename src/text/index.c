#include "amazeng/index.h"

#include <stdlib.h>

static size_t size_of(const struct index *index)
{
    return index->grown ? index->grown_size : INDEX_BUCKETS;
}

static struct index_entry **buckets_of(struct index *index)
{
    return index->grown ? index->grown : index->buckets;
}

static size_t bucket_of(const struct index *index, const char *key)
{
    return (size_t)(text_hash_folded(key, index->salt) % size_of(index));
}

void index_add(struct index *index, struct index_entry *entry, const char *key)
{
    struct index_entry **bucket = &buckets_of(index)[bucket_of(index, key)];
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
    struct index_entry *entry =
        (index->grown ? index->grown : index->buckets)[bucket_of(index, key)];
    while (entry && text_compare_folded(entry->key, key) != 0)
        entry = entry->next;
    return entry;
}

bool index_reserve(struct index *index, size_t count)
{
    struct index_entry **old = buckets_of(index);
    const size_t old_size = size_of(index);
    if (count <= old_size)
        return true;

    struct index_entry **grown = calloc(count, sizeof(struct index_entry *));
    if (!grown)
        return false;
    index->grown = grown;
    index->grown_size = count;
    for (size_t i = 0; i < old_size; i++) {
        for (struct index_entry *entry; (entry = old[i]);) {
            index_remove(entry);
            index_add(index, entry, entry->key);
        }
    }
    if (old != index->buckets)
        free(old);
    return true;
}

void index_clear(struct index *index, void (*release)(void *entry))
{
    for (size_t i = 0; i < size_of(index); i++) {
        for (struct index_entry *entry; (entry = buckets_of(index)[i]);) {
            index_remove(entry);
            if (release)
                release(entry);
        }
    }
    free(index->grown);
    index->grown = NULL;
}
