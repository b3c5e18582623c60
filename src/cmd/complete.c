#include "complete.h"

#include <string.h>

#include "options.h"

enum { WORD_SIZE = 64 };

void complete_offer(const char *typed, const char *candidate, const char *description)
{
    if (strncmp(candidate, typed, strlen(typed)) == 0)
        printf("%s\t%s\n", candidate, description);
}

static bool is_file(const char *placeholder)
{
    return placeholder && strcmp(placeholder, "FILE") == 0;
}

/* The option that a word such as "--maze" or "--maze=dfs" names, if it takes a value. */
static const struct option_row *option_with_value(enum subcommand_id subcommand, const char *word)
{
    char name[WORD_SIZE];

    if (strncmp(word, "--", 2) != 0)
        return NULL;
    text_format(name, sizeof name, "%.*s", (int)strcspn(word + 2, "="), word + 2);
    const struct option_row *row = options_find(subcommand, name);
    return row && row->value ? row : NULL;
}

static bool takes_keywords(enum option_id option)
{
    return option == OPT_MODE || option == OPT_SIZE || option == OPT_MAZE || option == OPT_BOT ||
           option == OPT_VIEW;
}

/* An option's keywords are the words in its line of help that it accepts as a value. */
static void offer_keywords(const struct option_row *row, const char *typed, int prefix_length)
{
    static const char SEPARATORS[] = " ,:";

    for (const char *next = row->help; *next; next += strspn(next, SEPARATORS)) {
        const size_t length = strcspn(next, SEPARATORS);
        struct settings scratch = settings_default();
        char word[WORD_SIZE];

        text_format(word, sizeof word, "%.*s%.*s", prefix_length, typed, (int)length, next);
        if (!value_take(&scratch, row->id, word + prefix_length))
            complete_offer(typed, word, "");
        next += length;
    }
}

static void offer_options(enum subcommand_id subcommand, const char *typed)
{
    for (const struct option_row *row = NULL; (row = options_next(subcommand, row));) {
        char word[WORD_SIZE];
        text_format(word, sizeof word, "--%s", row->name);
        complete_offer(typed, word, row->help);
    }
}

bool complete_argument(const struct subcommand *subcommand, const char *previous, const char *typed)
{
    const char *equals = strchr(typed, '=');
    const struct option_row *row = NULL;

    if (equals)
        row = option_with_value(subcommand->id, typed);
    else if (!strchr(previous, '='))
        row = option_with_value(subcommand->id, previous);

    if (row && takes_keywords(row->id))
        offer_keywords(row, typed, equals ? (int)(equals + 1 - typed) : 0);
    if (row)
        return !is_file(row->value);
    if (*typed != '-' && is_file(subcommand->operand))
        return false;
    offer_options(subcommand->id, typed);
    return true;
}
