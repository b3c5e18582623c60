/* Text that somebody else wrote: UTF-8, names, numbers and words. None of it uses the locale. */
#ifndef AMAZENG_TEXT_H
#define AMAZENG_TEXT_H

#include <stdbool.h>

#include "amazeng/base.h"

#define NAME_MAX_CHARS 16
#define NAME_RULE                                                                                  \
    "1 to " QUOTE(NAME_MAX_CHARS) " characters, with no space, = or invisible character"
#define NAME_OF_EMPTY_SEAT "-"

enum {
    UTF8_MAX_BYTES = 4,
    UTF8_INVALID = 0x110000, /* past the last code point */
    NAME_SIZE = NAME_MAX_CHARS * UTF8_MAX_BYTES + 1,
};

/* Of a player or a room. A struct, so that it is copied by assignment. */
struct name {
    char text[NAME_SIZE];
};

/* text.c */

/* Decodes one character and moves past it; a byte that is not UTF-8 gives UTF8_INVALID. */
uint32_t utf8_next(const char **text);

/* False for what can steer a terminal or hide: controls, zero widths and direction changes. */
bool is_visible(uint32_t code);

/* Copies as many whole characters as fit, with ? for each that is not visible. */
void text_clean(char *out, size_t size, const char *text);

/* snprintf for text that may be cut short, but never in the middle of a character. */
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* Only ASCII letters have case here. */
char text_lower(char letter);
bool text_equal_nocase(const char *a, const char *b);

/* The word's place in a list, in either case, or count if it is not there. */
size_t text_find(const char *word, const char *const *list, size_t count);

/* Decimal digits and nothing else. */
bool text_number(const char *word, uint32_t max, uint32_t *number);

/* name.c */

/* Takes the word as it is, if it is a valid name. */
bool name_parse(const char *word, struct name *name);

/* Takes a name as a person types it: trims it, and turns inner spaces into _. */
bool name_tidy(const char *typed, struct name *name);

bool name_is_empty_seat(const struct name *name);

#endif
