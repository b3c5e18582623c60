#include "amazeng/text.h"

#include <stdio.h>
#include <string.h>

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

uint32_t utf8_next(const char **text)
{
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000}; /* or a shorter form exists */
    const char *bytes = (*text)++;
    const uint8_t lead = (uint8_t)bytes[0];

    if (lead < 0x80)
        return lead;
    if (lead < 0xc0 || lead >= 0xf8)
        return UTF8_INVALID;

    const int more = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code = lead & (0x3fU >> more);
    for (int i = 1; i <= more; i++) {
        if (!is_continuation(bytes[i]))
            return UTF8_INVALID;
        code = code << 6 | ((uint8_t)bytes[i] & 0x3fU);
    }
    if (code < LEAST[more] || code >= UTF8_INVALID || (code >= 0xd800 && code <= 0xdfff))
        return UTF8_INVALID;
    *text += more;
    return code;
}

size_t utf8_encode(uint32_t code, char out[UTF8_MAX_BYTES + 1])
{
    static const uint8_t LEADS[] = {0x00, 0xc0, 0xe0, 0xf0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);

    out[more + 1] = '\0';
    for (int i = more; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3f));
    out[0] = (char)(LEADS[more] | code);
    return (size_t)more + 1;
}

bool text_is_utf8(const char *text)
{
    while (*text)
        if (utf8_next(&text) == UTF8_INVALID)
            return false;
    return true;
}

bool is_visible(uint32_t code)
{
    /* Unicode's controls, line separators and default-ignorable code points, in order. */
    static const struct {
        uint32_t first, last;
    } HIDDEN[] = {
        {0x0000, 0x001f},   {0x007f, 0x009f},   {0x00ad, 0x00ad},   {0x034f, 0x034f},
        {0x061c, 0x061c},   {0x115f, 0x1160},   {0x17b4, 0x17b5},   {0x180b, 0x180f},
        {0x200b, 0x200f},   {0x2028, 0x202e},   {0x2060, 0x206f},   {0x3164, 0x3164},
        {0xfe00, 0xfe0f},   {0xfeff, 0xfeff},   {0xffa0, 0xffa0},   {0xfff0, 0xfffb},
        {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff}, {UTF8_INVALID, UTF8_INVALID},
    };
    for (size_t i = 0; i < COUNT_OF(HIDDEN) && code >= HIDDEN[i].first; i++)
        if (code <= HIDDEN[i].last)
            return false;
    return true;
}

bool is_space(uint32_t code)
{
    return code == ' ' || code == '\t' || code == '\r' || code == '\n' || code == 0xa0 ||
           code == 0x1680 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f ||
           code == 0x205f || code == 0x3000;
}

void text_clean(char *out, size_t size, const char *text)
{
    size_t length = 0;
    while (*text) {
        const char *start = text;
        const bool visible = is_visible(utf8_next(&text));
        const size_t bytes = visible ? (size_t)(text - start) : 1;
        if (length + bytes >= size)
            break;
        memcpy(out + length, visible ? start : "?", bytes);
        length += bytes;
    }
    out[length] = '\0';
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out, size, format, arguments);
    va_end(arguments);
}

void text_vformat(char *out, size_t size, const char *format, va_list arguments)
{
    const int wanted = vsnprintf(out, size, format, arguments);
    if (wanted < 0 || (size_t)wanted < size || size < 2)
        return;

    size_t last = size - 2;
    while (last > 0 && is_continuation(out[last]))
        last--;
    const char *character = out + last;
    if (utf8_next(&character) == UTF8_INVALID)
        out[last] = '\0';
}

struct label label_printf(const char *format, ...)
{
    struct label label;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

char text_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool text_equal_nocase(const char *a, const char *b)
{
    for (; text_lower(*a) == text_lower(*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

size_t text_find(const char *word, const char *const *list, size_t count)
{
    size_t place = 0;
    while (place < count && !(list[place] && text_equal_nocase(word, list[place])))
        place++;
    return place;
}

bool text_number(const char *word, uint32_t max, uint32_t *number)
{
    uint64_t value = 0;
    do {
        if (*word < '0' || *word > '9')
            return false;
        value = value * 10 + (uint64_t)(*word - '0');
        if (value > max)
            return false;
    } while (*++word);
    *number = (uint32_t)value;
    return true;
}

static bool is_shell_safe(char byte)
{
    const char letter = text_lower(byte);
    return (uint8_t)byte >= 0x80 || (letter >= 'a' && letter <= 'z') ||
           strchr("0123456789_-+.,:/@%", byte);
}

void shell_quote(const char *word, char *quoted, size_t size)
{
    bool plain = true;
    for (const char *next = word; *next; next++)
        plain = plain && is_shell_safe(*next);

    const char *mark = plain ? "" : "'";
    text_format(quoted, size, "%s", mark);
    while (*word) {
        const size_t run = strcspn(word, "'");
        const size_t length = strlen(quoted);
        text_format(quoted + length, size - length, "%.*s%s", (int)run, word,
                    word[run] ? "'\\''" : "");
        word += run + (word[run] != '\0');
    }
    text_format(quoted + strlen(quoted), size - strlen(quoted), "%s", mark);
}
