/*
 * Lines of "key = value", as the settings file and the home screen's file have them. It takes any
 * line end, a byte order mark, blank lines, # comments, quotes round a value, ":" or a space for
 * "=", and a key spelled like an option: --no-color, No_Color.
 */
#ifndef CMD_SETTINGS_KEY_VALUE_H
#define CMD_SETTINGS_KEY_VALUE_H

#include "amazeng/stored_text.h"

enum { KEY_VALUE_KEY_SIZE = 32, KEY_VALUE_VALUE_SIZE = 512 };

/* Starts with only the text set. */
struct key_value_reader {
    struct bytes text;
    size_t offset;
    unsigned line; /* the number of the last line read */
};

/* A key or a value that is too long is cut, and then is longer than any valid one. */
struct key_value {
    char key[KEY_VALUE_KEY_SIZE]; /* in lower case, with - for _ */
    char value[KEY_VALUE_VALUE_SIZE];
    bool alone;                    /* the line has only a key */
    size_t value_start, value_end; /* in the text, with any quotes */
};

/* False at the end of the text. */
bool key_value_next(struct key_value_reader *reader, struct key_value *entry);

/* False, with the fault, for a text with a NUL in it, as UTF-16 has. */
bool key_value_is_text(struct bytes text, struct stored_fault *fault);

/* What to write before and after a value that has no spaces, so that it is read back as it is. */
const char *key_value_quote(const char *value);

#endif
