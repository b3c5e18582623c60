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
};

/* Takes the word as it is, if it is a valid name. */
bool name_parse(const char *word, struct name *name);

/* Takes a name as a person types it: trims it, and turns inner spaces into _. */
bool name_tidy(const char *typed, struct name *name);

bool name_is_empty_seat(const struct name *name);

#endif
