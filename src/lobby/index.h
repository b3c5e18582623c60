/*
 * Finds things by a word, whatever its letter case, in any script. Entries live in their owners, so
 * adding cannot fail.
 */
#ifndef LOBBY_INDEX_H
#define LOBBY_INDEX_H

#include <stdint.h>

enum { INDEX_BUCKETS = 1024 };

/* Starts as zeros. */
struct index_entry {
    struct index_entry *next;
    struct index_entry **held_by; /* the pointer to this entry; NULL while in no index */
    const char *key;              /* kept by the owner */
    void *owner;
};

/* Starts as zeros, with a random salt so that nobody can choose keys that collide. */
struct index {
    uint64_t salt;
    struct index_entry *buckets[INDEX_BUCKETS];
};

void index_add(struct index *index, struct index_entry *entry, const char *key, void *owner);

/* Does nothing to an entry that is in no index. */
void index_remove(struct index_entry *entry);

/* The owner most lately added under that key, or NULL. */
void *index_find(const struct index *index, const char *key);

#endif
