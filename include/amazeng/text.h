/* Text that somebody else wrote: UTF-8, numbers and words. */
#ifndef AMAZENG_TEXT_H
#define AMAZENG_TEXT_H

#include <stdarg.h>
#include <stdbool.h>

#include "amazeng/base.h"

enum {
    UTF8_MAX_BYTES = 4,
    UTF8_INVALID = 0x110000, /* past the last code point */
    LABEL_SIZE = 128,
};

/* A few words, passed by value. The text of one that a call returns lasts for that expression. */
struct label {
    char text[LABEL_SIZE];
};

/* text.c */

/* Decodes one character and moves past it; a byte that is not UTF-8 gives UTF8_INVALID. */
uint32_t utf8_next(const char **text);

/* Writes one character and a terminator, and returns the character's length. */
size_t utf8_encode(uint32_t code, char out[UTF8_MAX_BYTES + 1]);

bool text_is_utf8(const char *text);

/* False for what can control a terminal or is not seen: controls, zero widths and direction
 * changes. */
bool is_visible(uint32_t code);

/* Of any width, and the ends of lines. */
bool is_space(uint32_t code);

/* Copies as many whole characters as fit, with ? for each that is not visible. */
void text_clean(char *out, size_t size, const char *text);

/* snprintf for text that may be cut short, but never in the middle of a character. */
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_vformat(char *out, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);
struct label label_printf(const char *format, ...) PRINTF_LIKE(1, 2);

/* For keywords: only ASCII letters have case here. */
char text_lower(char letter);
bool text_equal_nocase(const char *a, const char *b);

/* The word's place in a list, in either case, or count if it is not there. */
size_t text_find(const char *word, const char *const *list, size_t count);

/* Decimal digits and nothing else. */
bool text_number(const char *word, uint32_t max, uint32_t *number);

/* Quotes a word for a shell. Invitations are pasted into one, and a room may hold anything. */
void shell_quote(const char *word, char *quoted, size_t size);

/* letters.c: beyond ASCII, case comes from libc, so a process first calls locale_use_utf8(). */

/* Like utf8_next(), but joins a letter and its accents if Unicode has one code for them. */
uint32_t text_next_composed(const char **text);

uint32_t text_small_letter(uint32_t code);

/* Whether it has both Latin letters and Greek or Cyrillic ones, many of which look the same. */
#define SCRIPTS_RULE "may not mix Latin letters with Greek or Cyrillic ones, which look alike"
bool text_mixes_scripts(const char *text);

/* Like text_next_composed(), but gives the same value for every case of a letter. */
uint32_t text_next_folded(const char **text);

/* Like strcmp(), but ignores case and how accents are spelled. Equal texts hash alike. */
int text_compare_folded(const char *a, const char *b);
uint64_t text_hash_folded(const char *text, uint64_t salt);

#endif
