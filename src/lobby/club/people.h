/* The list of people: who is connected, what each is doing, and which is which. */
#ifndef LOBBY_PEOPLE_H
#define LOBBY_PEOPLE_H

#include "amazeng/lobby.h"

struct player;

/* In struct club. Starts as zeros. */
struct people {
    struct people_entry *entries; /* in order of id, so that a page or a person is found at once */
    uint32_t count, capacity;
};

/* Leaves out an unlisted player, and anybody when memory has run out. */
void people_add(struct player *player);

/* Does nothing to one who is not in the list. */
void people_remove(struct player *player);

uint32_t people_count(const struct lobby *lobby);
struct person people_row(struct lobby *lobby, uint32_t index);

/* NULL if nobody in the list has that id. */
struct player *people_find(const struct lobby *lobby, uint32_t id);

struct identity people_identity(const struct player *player);

/* The same for names that differ only in case. */
uint32_t people_name_hash(const struct player *player);

/* Why it cannot be challenged now, as words to follow its name, or NULL if it can. */
const char *people_why_not_free(const struct player *player);

#endif
