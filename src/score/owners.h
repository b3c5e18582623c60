/* The part of the scores that knows guests. */
#ifndef SCORE_OWNERS_H
#define SCORE_OWNERS_H

#include "amazeng/index.h"
#include "amazeng/score.h"

struct owners {
    struct index by_id, by_secret;
    struct index by_name; /* only the last guest to take each name */
    uint32_t count, capacity;
    uint32_t stored;
    uint32_t last_id;
};

void owners_start(struct owners *owners, uint64_t salt);
void owners_free(struct owners *owners);

/* For a GUEST event. False if there is no room for the guest. */
bool owners_store(struct owners *owners, const struct score_guest *line);

/*
 * For an owner who is given a score. A guest whose GUEST line an admin has deleted is kept with no
 * secret, so that nobody inherits the score. False if there is no room for the guest.
 */
bool owners_keep(struct owners *owners, const struct owner *owner);

/* No new guest will get this one's id. */
void owners_reserve_id(struct owners *owners, const struct owner *owner);

/* The inverse of owner_key(), for a name on trust or a guest who is kept. */
struct owner owners_from_key(const struct owners *owners, const char *key);

#endif
