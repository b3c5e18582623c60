/* Whose a score is, and the guests that a server knows by their secrets. */
#ifndef AMAZENG_OWNER_H
#define AMAZENG_OWNER_H

#include "amazeng/message.h"

enum { GUEST_ID_SIZE = sizeof "=4294967295" };

/* A guest, whose name is only a label; or else a name on trust, in any letter case. */
struct owner {
    struct name name;
    char guest[GUEST_ID_SIZE]; /* such as "=12", which no name can be; empty for a name on trust */
};

/* An owner in a stored file: "ana=12" for a guest, and "ana" for a name on trust. */
struct label owner_word(const struct owner *owner);
bool owner_parse(const char *word, struct owner *owner);

bool owner_is_guest(const struct owner *owner);

/* What to index an owner by. It points into the owner. */
const char *owner_key(const struct owner *owner);
bool owner_equal(const struct owner *a, const struct owner *b);

/* Unlike one guest, one name on trust may be two people. */
bool owner_is_same_guest(const struct owner *a, const struct owner *b);

/* The guests who are connected or in the scores file. See scores_owners(). */
struct owners;

/*
 * A guest has connected, and from now on has that name. An unknown secret makes a new guest, who
 * is forgotten after the last owners_depart() unless stored by then. False without memory.
 */
bool owners_arrive(struct owners *owners, const struct secret *secret, const struct name *name,
                   struct owner *owner);

/* Does nothing for a name on trust. */
void owners_depart(struct owners *owners, const struct owner *owner);

/* Whether the scores file has this guest, and whether it has no room for another. */
bool owners_is_stored(const struct owners *owners, const struct owner *owner);
bool owners_is_full(const struct owners *owners);

/* A GUEST line, which ties a guest's id to a secret and a name. */
struct score_guest {
    struct owner owner;
    struct secret secret;
    struct name claim; /* the name on trust whose scores the guest takes over, or empty */
};

/* Whether the owner is a guest who is not stored under their present name. Gives the line. */
bool owners_line_is_due(const struct owners *owners, const struct owner *owner,
                        struct score_guest *line);

/*
 * The owner's present name, with its number. Of the guests who have one name, the last to arrive
 * has no number. The earlier ones come next, and then the name on trust.
 */
struct name owners_name(const struct owners *owners, const struct owner *owner);

#endif
