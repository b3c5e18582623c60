/* The names of players and rooms. */
#ifndef AMAZENG_NAME_H
#define AMAZENG_NAME_H

#include "amazeng/text.h"

#define NAME_MAX_CHARS 16
#define NAME_RULE                                                                                  \
    "1 to " QUOTE(NAME_MAX_CHARS) " characters, with no space, = or invisible character"
#define NAME_OF_EMPTY_SEAT "-"

enum { NAME_SIZE = NAME_MAX_CHARS * UTF8_MAX_BYTES + 1 };

/* Of a player or a room. A struct, so that it is copied by assignment. */
struct name {
    char text[NAME_SIZE];
    uint32_t number; /* from 2, given by the server to tell players of one name apart; else 0 */
};

/* Takes the word as it is, if it is a valid name. */
bool name_parse(const char *word, struct name *name);

/*
 * Takes a name as a person types it: trims it, turns inner spaces into _, joins accents to their
 * letters, and drops the joiners, variation selectors and direction marks that keyboards add.
 */
bool name_tidy(const char *typed, struct name *name);

/* The same, for a name that its owner did not choose: one that is too long is cut, not refused. */
bool name_tidy_and_cut(const char *typed, struct name *name);

/* The same number, and the same text in any letter case: see text_compare_folded(). */
bool name_equal(const struct name *a, const struct name *b);

/* For people to read: "ana", or "ana (2)". */
struct label name_label(const struct name *name);

bool name_is_empty_seat(const struct name *name);

#endif
