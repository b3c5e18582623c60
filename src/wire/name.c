#include "amazeng/name.h"

#include <inttypes.h>
#include <string.h>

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

/* What keyboards, emoji pickers and editors add to text without the writer seeing it. */
static bool is_unseen_addition(uint32_t code)
{
    return (code >= 0x200c && code <= 0x200f) ||   /* joiners and direction marks */
           (code >= 0xfe00 && code <= 0xfe0f) ||   /* variation selectors */
           (code >= 0x180b && code <= 0x180f) ||   /* those for Mongolian */
           (code >= 0xe0100 && code <= 0xe01ef) || /* those for Chinese and Japanese */
           (code >= 0xe0020 && code <= 0xe007f) || /* the tags in a region's flag */
           code == 0x061c ||                       /* the Arabic direction mark */
           code == 0x2060 || code == 0xfeff;       /* the word joiner, and its older form the BOM */
}

static bool tidy_once(const char *typed, char word[NAME_SIZE])
{
    int characters = 0;
    bool gap = false;

    *word = '\0';
    while (*typed) {
        const uint32_t code = text_next_composed(&typed);
        if (is_space(code)) {
            gap = characters > 0;
        } else if (!is_unseen_addition(code)) {
            characters += gap + 1;
            if (characters > NAME_MAX_CHARS)
                return false;
            if (gap)
                *word++ = '_';
            word += utf8_encode(code, word);
            gap = false;
        }
    }
    return true;
}

/*
 * Tidies as much as a name can hold. False if there was more. The second pass joins a letter and
 * an accent that a dropped character had kept apart.
 */
static bool tidy(const char *typed, char word[NAME_SIZE])
{
    char first[NAME_SIZE];
    const bool fits = tidy_once(typed, first);

    tidy_once(first, word);
    return fits;
}

bool name_tidy(const char *typed, struct name *name)
{
    char word[NAME_SIZE];
    return tidy(typed, word) && name_parse(word, name);
}

bool name_tidy_and_cut(const char *typed, struct name *name)
{
    char word[NAME_SIZE];
    tidy(typed, word);
    return name_parse(word, name);
}

bool name_equal(const struct name *a, const struct name *b)
{
    return a->number == b->number && text_compare_folded(a->text, b->text) == 0;
}

struct label name_label(const struct name *name)
{
    return label_printf(name->number ? "%s (%" PRIu32 ")" : "%s", name->text, name->number);
}

bool name_is_empty_seat(const struct name *name)
{
    return strcmp(name->text, NAME_OF_EMPTY_SEAT) == 0;
}
