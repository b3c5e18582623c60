/* A hash table of words in any letter case. An entry lives in its owner, so adding cannot fail. */
#ifndef AMAZENG_INDEX_H
#define AMAZENG_INDEX_H

#include "amazeng/text.h"

enum { INDEX_BUCKETS = 1024 };

/* Starts as zeros. */
struct index_entry {
    struct index_entry *next;
    struct index_entry **held_by; /* the pointer to this entry; NULL while in no index */
    const char *key;              /* kept by the owner */
};

/* Starts as zeros, with a random salt so that nobody can choose keys that collide. */
struct index {
    uint64_t salt;
    struct index_entry *buckets[INDEX_BUCKETS];
    struct index_entry **grown; /* replaces the buckets after index_reserve() */
    size_t grown_size;
};

void index_add(struct index *index, struct index_entry *entry, const char *key);

/* Does nothing to an entry that is in no index. */
void index_remove(struct index_entry *entry);

/* The entry most lately added under that key, or NULL. */
struct index_entry *index_find(const struct index *index, const char *key);

/* Keeps look-ups fast for so many entries. False without memory. */
bool index_reserve(struct index *index, size_t count);

/* Passes every entry to the function, if any, and frees what index_reserve() took. */
void index_clear(struct index *index, void (*release)(void *entry));

#endif
