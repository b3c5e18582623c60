/* One line of text that the player edits with the usual keys. */
#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

#include "amazeng/keys.h"
#include "flow.h"

enum { TEXT_FIELD_MAX_CHARS = 1000, TEXT_FIELD_SIZE = TEXT_FIELD_MAX_CHARS * UTF8_MAX_BYTES + 1 };

/* The caller owns the text, which has room for TEXT_FIELD_SIZE bytes. */
struct text_field {
    char *text;
    size_t cursor; /* in bytes */
    int max_chars;
    bool takes_spaces;
};

/* False for a key that has nothing to do with editing. */
bool text_field_key(struct text_field *field, const struct key *key);

/* Writes what fits in so many columns, keeping the cursor in sight. */
void text_field_write(struct flow *line, const char *text, const char *cursor, int columns);

#endif
