/* Finds things by a word, in either case. Entries live in their owners, so adding cannot fail. */
#ifndef LOBBY_INDEX_H
#define LOBBY_INDEX_H

#include <stdint.h>
#include <sys/queue.h>

enum { INDEX_BUCKETS = 1024 };

/* Starts as zeros. */
struct index_entry {
    LIST_ENTRY(index_entry) chain;
    const char *key; /* kept by the owner; NULL while in no index */
    void *owner;
};

/* Starts as zeros, with a random salt so that nobody can choose keys that collide. */
struct index {
    uint64_t salt;
    LIST_HEAD(index_chain, index_entry) buckets[INDEX_BUCKETS];
};

void index_add(struct index *index, struct index_entry *entry, const char *key, void *owner);

/* Does nothing to an entry that is in no index. */
void index_remove(struct index_entry *entry);

/* The owner most lately added under that key, or NULL. */
void *index_find(const struct index *index, const char *key);

#endif
