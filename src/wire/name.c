#include "amazeng/name.h"

#include <string.h>

static bool is_space(uint32_t code)
{
    return code == ' ' || code == '\t' || code == '\r' || code == '\n' || code == 0xa0 ||
           code == 0x1680 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f ||
           code == 0x205f || code == 0x3000;
}

bool name_parse(const char *word, struct name *name)
{
    const char *end = word;
    for (int characters = 1; *end; characters++) {
        const uint32_t code = utf8_next(&end);
        if (characters > NAME_MAX_CHARS || code == '=' || is_space(code) || !is_visible(code))
            return false;
    }
    if (end == word || strcmp(word, NAME_OF_EMPTY_SEAT) == 0)
        return false;
    *name = (struct name){0};
    memcpy(name->text, word, (size_t)(end - word));
    return true;
}

bool name_tidy(const char *typed, struct name *name)
{
    char word[NAME_SIZE];
    size_t length = 0;
    bool gap = false;

    while (*typed) {
        const char *start = typed;
        if (is_space(utf8_next(&typed))) {
            gap = length > 0;
            continue;
        }
        const size_t bytes = (size_t)(typed - start);
        if (length + gap + bytes >= sizeof word)
            return false;
        if (gap)
            word[length++] = '_';
        memcpy(word + length, start, bytes);
        length += bytes;
        gap = false;
    }
    word[length] = '\0';
    return name_parse(word, name);
}

bool name_is_empty_seat(const struct name *name)
{
    return strcmp(name->text, NAME_OF_EMPTY_SEAT) == 0;
}
