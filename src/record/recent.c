#include "amazeng/recent.h"

#include <inttypes.h>
#include <string.h>

#include "amazeng/stored_text.h"

#define MAGIC "AMAZENG-RECENT"

struct record_name record_name_make(const char date[RECORD_DATE_SIZE], uint32_t microseconds,
                                    uint32_t random)
{
    const char *time = date + RECORD_DAY_SIZE;
    struct record_name name;
    text_format(name.text, sizeof name.text,
                "%.10sT%.2s%.2s%.2s-%06" PRIu32 "-%08" PRIx32 RECORD_ENDING, date, time,
                time + strlen("00:"), time + strlen("00:00:"), microseconds, random);
    return name;
}

bool record_name_parse(const char *text, struct record_name *name)
{
    static const char FORM[] = RECORD_NAME_FORM;
    for (size_t i = 0; i < sizeof FORM; i++) {
        const bool is_hex = text[i] && strchr("0123456789abcdefABCDEF", text[i]);
        if (FORM[i] == '#' ? !is_hex : text[i] != FORM[i])
            return false;
    }
    memcpy(name->text, text, sizeof name->text);
    return true;
}

bool recent_has(const struct recent *recent, const char *name)
{
    for (size_t i = 0; i < recent->count; i++)
        if (strcmp(recent->names[i].text, name) == 0)
            return true;
    return false;
}

bool recent_push(struct recent *recent, const struct record_name *name, struct record_name *oldest)
{
    const bool full = recent->count == RECORD_NEWEST_KEPT;
    if (full) {
        *oldest = recent->names[0];
        memmove(recent->names, recent->names + 1, --recent->count * sizeof *recent->names);
    }
    recent->names[recent->count++] = *name;
    return full;
}

bool recent_write(const struct recent *recent, struct buffer *text)
{
    bool written = stored_print(text, RECENT_MAX_BYTES, MAGIC " %d %" PRIu32 " %s %zu\n",
                                RECENT_VERSION, recent->races, recent->stamp, recent->count);
    for (size_t i = 0; written && i < recent->count; i++)
        written = stored_print(text, RECENT_MAX_BYTES, "%s\n", recent->names[i].text);
    return written;
}

/* The first line gives the number of names, so that a file that was cut short is noticed. */
bool recent_read(struct bytes text, struct recent *recent)
{
    char space[LINE_MAX_BYTES];
    char word[LINE_MAX_BYTES];
    struct bytes line = stored_line(&text, space);
    uint32_t count;

    if (stored_header(&line, MAGIC, RECENT_VERSION) != HEADER_OK)
        return false;
    stored_word(&line, word, sizeof word);
    if (!text_number(word, UINT32_MAX, &recent->races))
        return false;
    stored_word(&line, word, sizeof word);
    if (strlen(word) >= sizeof recent->stamp || strspn(word, "0123456789.-") < strlen(word))
        return false;
    memcpy(recent->stamp, word, sizeof recent->stamp);
    stored_word(&line, word, sizeof word);
    if (!text_number(word, RECORD_NEWEST_KEPT, &count))
        return false;

    for (recent->count = 0; recent->count < count; recent->count++) {
        line = stored_line(&text, space);
        stored_word(&line, word, sizeof word);
        if (!record_name_parse(word, &recent->names[recent->count]))
            return false;
    }
    return true;
}
