/* Invitations get pasted into shells, and a room or a path may hold anything. */
#include <string.h>

#include "amazeng/text.h"

static bool is_plain(char byte)
{
    const char letter = text_lower(byte);
    return (uint8_t)byte >= 0x80 || (letter >= 'a' && letter <= 'z') ||
           strchr("0123456789_-+.,:/@%", byte);
}

void shell_quote(const char *word, char *quoted, size_t size)
{
    bool plain = true;
    for (const char *next = word; *next; next++)
        plain = plain && is_plain(*next);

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
