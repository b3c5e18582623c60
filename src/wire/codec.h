/*
 * Each function here reads its field from a line or writes it to one, as the
 * codec was started, so a message is described once and parsing cannot drift from formatting.
 * After a fault the rest do nothing.
 */
#ifndef WIRE_CODEC_H
#define WIRE_CODEC_H

#include "amazeng/message.h"

enum { CODEC_MAX_WORDS = LINE_MAX_BYTES / 2 };

struct codec {
    bool reading, failed;
    uint32_t version; /* of the protocol; keys that came later are not read */
    char *line;       /* LINE_MAX_BYTES: being cut into words, or being written */
    size_t length;
    const char *key; /* set by codec_key() for the field that follows */

    /* only for reading */
    const char *verb, *usage; /* for error messages */
    struct err *err;
    const char *value;
    size_t next, count;
    const char *words[CODEC_MAX_WORDS]; /* NULL once used */
};

void codec_start_reading(struct codec *codec, struct bytes line, char space[LINE_MAX_BYTES],
                         struct err *err);
void codec_start_writing(struct codec *codec, char space[LINE_MAX_BYTES]);
void codec_fail(struct codec *codec, enum err_code code, const char *format, ...) PRINTF_LIKE(3, 4);
void codec_fail_usage(struct codec *codec);

/* Fails with the key's name and what it allows, or for a plain field with the verb's usage. */
void codec_reject(struct codec *codec, const char *allows);

/* Whether an optional part is there: in the line when reading, else as the caller says. */
bool codec_optional(const struct codec *codec, bool present);
bool codec_key(struct codec *codec, const char *key, bool present);

/* Whether the very next word is that key. Always true when writing. */
bool codec_next_is_key(const struct codec *codec, const char *key);

/* The one primitive: writes the word and returns NULL, or returns the word read, or fails. */
const char *codec_word(struct codec *codec, const char *word);

void codec_number(struct codec *codec, uint32_t *number, uint32_t max);
void codec_number_within(struct codec *codec, uint32_t *number, uint32_t min, uint32_t max,
                         const char *allows);
void codec_signed(struct codec *codec, int32_t *number);
void codec_hex(struct codec *codec, uint32_t *number);
void codec_name(struct codec *codec, struct name *name);
void codec_flag(struct codec *codec, const char *key, bool *flag);

/* One of a list, by its place. A word that is not in it gives count, for the caller to judge. */
size_t codec_choice(struct codec *codec, size_t choice, const char *const *list, size_t count);

/* The same, but a word that is not in the list is a fault. */
size_t codec_known_choice(struct codec *codec, size_t choice, const char *const *list,
                          size_t count);

#define KNOWN_CHOICE(codec, value, list) codec_known_choice(codec, value, list, COUNT_OF(list))
#define CHOICE(codec, value, list) codec_choice(codec, value, list, COUNT_OF(list))

/* Checks that every code before the unknown one has a word, so any other word reads as unknown. */
#define WORDS_END_AT(list, unknown)                                                                \
    _Static_assert(COUNT_OF(list) == (unknown), #list " is complete")

/* The rest of the line, as text for a person. */
void codec_text(struct codec *codec, char text[MESSAGE_TEXT_SIZE]);

/* The first word that nothing has used, among the keys or among the plain fields, or NULL. */
const char *codec_leftover(const struct codec *codec, bool keys);

/* For a request in which a mistyped key would get somebody another race than they asked for. */
void codec_refuse_other_keys(struct codec *codec);

#endif
