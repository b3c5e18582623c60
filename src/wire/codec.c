#include "codec.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { HEX_DIGITS = 8 };

/* The array of words is not cleared, which would take longer than parsing most lines. */
static void start(struct codec *codec, bool reading, char *space)
{
    memset(codec, 0, offsetof(struct codec, words));
    codec->reading = reading;
    codec->version = PROTOCOL_NEWEST_VERSION;
    codec->line = space;
}

void codec_start_reading(struct codec *codec, struct bytes line, char space[LINE_MAX_BYTES],
                         struct err *err)
{
    start(codec, true, space);
    codec->err = err;
    if (line.length >= LINE_MAX_BYTES) {
        codec_fail(codec, ERR_SYNTAX, "a line has at most " QUOTE(LINE_MAX_BYTES) " bytes");
        return;
    }
    for (size_t i = 0; i < line.length; i++) {
        const char byte = line.data[i];
        const bool blank = byte == ' ' || byte == '\t';
        if (byte == '\0')
            codec_fail(codec, ERR_SYNTAX, "a line is text, with no NUL byte");
        space[i] = (char)(blank ? '\0' : byte);
        if (space[i] != '\0' && (i == 0 || space[i - 1] == '\0'))
            codec->words[codec->count++] = space + i;
    }
    space[line.length] = '\0';
}

void codec_start_writing(struct codec *codec, char space[LINE_MAX_BYTES])
{
    start(codec, false, space);
}

void codec_fail(struct codec *codec, enum err_code code, const char *format, ...)
{
    if (codec->failed || !codec->reading)
        return;
    codec->failed = true;

    char text[LINE_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    codec->err->code = code;
    text_clean(codec->err->text, sizeof codec->err->text, text);
}

void codec_fail_usage(struct codec *codec)
{
    codec_fail(codec, ERR_SYNTAX, "expected %s%s", codec->verb, codec->usage);
}

void codec_reject(struct codec *codec, const char *allows)
{
    if (codec->key)
        codec_fail(codec, ERR_OPTION, "%s must be %s", codec->key, allows);
    else
        codec_fail_usage(codec);
}

/* Keeps a byte for the LF. */
static void put(struct codec *codec, const char *text)
{
    while (*text && codec->length < LINE_MAX_BYTES - 1)
        codec->line[codec->length++] = *text++;
}

bool codec_optional(const struct codec *codec, bool present)
{
    if (!codec->reading)
        return present;
    return !codec->failed && codec->next < codec->count && codec->words[codec->next] &&
           !strchr(codec->words[codec->next], '=');
}

/* The value, if the word is key=value. */
static const char *value_of(const char *word, const char *key)
{
    for (; *key; word++, key++)
        if (text_lower(*word) != *key)
            return NULL;
    return *word == '=' ? word + 1 : NULL;
}

bool codec_key(struct codec *codec, const char *key, bool present)
{
    if (!codec->reading) {
        codec->key = present ? key : NULL;
        return present;
    }
    codec->value = NULL;
    for (size_t i = codec->next; i < codec->count; i++) {
        const char *value = codec->words[i] ? value_of(codec->words[i], key) : NULL;
        if (value) {
            codec->key = key;
            codec->value = value;
            codec->words[i] = NULL;
        }
    }
    return codec->value != NULL;
}

bool codec_next_is_key(const struct codec *codec, const char *key)
{
    return !codec->reading || (codec->next < codec->count && codec->words[codec->next] &&
                               value_of(codec->words[codec->next], key));
}

/* A key that does not fit is left out whole: a part of it would be an error, or a wrong value. */
static void put_word(struct codec *codec, const char *word)
{
    if (codec->key &&
        codec->length + strlen(" =\n") + strlen(codec->key) + strlen(word) > LINE_MAX_BYTES)
        return;
    if (codec->length > 0)
        put(codec, " ");
    if (codec->key) {
        put(codec, codec->key);
        put(codec, "=");
    }
    put(codec, word);
}

const char *codec_word(struct codec *codec, const char *word)
{
    if (!codec->reading) {
        put_word(codec, word);
        codec->key = NULL;
        return NULL;
    }

    const char *found = codec->value;
    codec->value = NULL;
    if (!found) {
        codec->key = NULL;
        if (codec->next < codec->count)
            found = codec->words[codec->next++];
    }
    if (!found)
        codec_reject(codec, "given");
    return codec->failed ? NULL : found;
}

/* Avoids printf for speed: every step of a race writes four numbers. */
void codec_number_within(struct codec *codec, uint32_t *number, uint32_t min, uint32_t max,
                         const char *allows)
{
    char digits[sizeof "4294967295"] = "";
    char *first = digits + sizeof digits - 1;
    uint32_t rest = *number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);

    const char *word = codec_word(codec, first);
    if (word && !(text_number(word, max, number) && *number >= min))
        codec_reject(codec, allows);
}

void codec_number(struct codec *codec, uint32_t *number, uint32_t max)
{
    codec_number_within(codec, number, 0, max, "a whole number within its limit");
}

void codec_signed(struct codec *codec, int32_t *number)
{
    const char *word = codec_word(codec, label_printf("%" PRId32, *number).text);
    if (!word)
        return;
    const bool negative = word[0] == '-';
    uint32_t size = 0;
    if (text_number(word + negative, INT32_MAX, &size))
        *number = negative ? -(int32_t)size : (int32_t)size;
    else
        codec_reject(codec, "a whole number, with - if it is negative");
}

void codec_hex(struct codec *codec, uint32_t *number)
{
    const char *word = codec_word(codec, label_printf("%08" PRIx32, *number).text);
    if (!word)
        return;
    if (strlen(word) == HEX_DIGITS && strspn(word, "0123456789abcdefABCDEF") == HEX_DIGITS)
        *number = (uint32_t)strtoul(word, NULL, 16);
    else
        codec_reject(codec, "hex digits");
}

void codec_name(struct codec *codec, struct name *name)
{
    const char *word = codec_word(codec, name->text);
    if (word && !name_parse(word, name))
        codec_fail(codec, ERR_NAME, "a name is " NAME_RULE);
}

void codec_flag(struct codec *codec, const char *key, bool *flag)
{
    static const char *const BITS[] = {"0", "1"};
    if (!codec_key(codec, key, *flag))
        return;
    const size_t bit = codec_choice(codec, 1, BITS, COUNT_OF(BITS));
    if (bit == COUNT_OF(BITS))
        codec_reject(codec, "0 or 1");
    *flag = bit == 1;
}

size_t codec_choice(struct codec *codec, size_t choice, const char *const *list, size_t count)
{
    const char *word = codec_word(codec, choice < count && list[choice] ? list[choice] : "unknown");
    return word ? text_find(word, list, count) : choice;
}

size_t codec_known_choice(struct codec *codec, size_t choice, const char *const *list, size_t count)
{
    const size_t found = codec_choice(codec, choice, list, count);
    if (found < count)
        return found;
    codec_fail_usage(codec);
    return choice;
}

void codec_text(struct codec *codec, char text[MESSAGE_TEXT_SIZE])
{
    if (!codec->reading) {
        if (*text)
            codec_word(codec, text);
        return;
    }
    size_t length = 0;
    for (; codec->next < codec->count && length + 2 < MESSAGE_TEXT_SIZE; codec->next++) {
        if (!codec->words[codec->next])
            continue;
        if (length > 0)
            text[length++] = ' ';
        text_clean(text + length, MESSAGE_TEXT_SIZE - length, codec->words[codec->next]);
        length += strlen(text + length);
    }
}

const char *codec_leftover(const struct codec *codec, bool keys)
{
    for (size_t i = codec->next; i < codec->count; i++)
        if (codec->words[i] && (strchr(codec->words[i], '=') != NULL) == keys)
            return codec->words[i];
    return NULL;
}

void codec_refuse_other_keys(struct codec *codec)
{
    const char *unknown = codec_leftover(codec, true);
    if (unknown)
        codec_fail(codec, ERR_OPTION, "%.20s is not known; expected %s%s", unknown, codec->verb,
                   codec->usage);
}
