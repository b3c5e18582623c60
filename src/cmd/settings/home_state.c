#include "home_state.h"

#include <string.h>

#include "cmd/options.h"

#define MAGIC "AMAZENG-HOME"
#define VERSION 1

static bool is_one_visible_word(const char *text)
{
    if (strchr(text, ' ') || strstr(text, "\xc2\xa0"))
        return false;
    while (*text)
        if (!is_visible(utf8_next(&text)))
            return false;
    return true;
}

/* Gives NULL, or what the key allows. A key that a later release added is skipped. */
static const char *take_entry(const struct key_value *entry, struct home_choices *choices)
{
    if (strcmp(entry->key, "level") == 0) {
        struct settings scratch = {.level = choices->level};
        const char *allows = value_take(&scratch, OPT_BOT, entry->value);
        choices->level = scratch.level;
        return allows;
    }
    if (strcmp(entry->key, "server") == 0) {
        if (strlen(entry->value) >= sizeof choices->server || !is_one_visible_word(entry->value))
            return "an address";
        text_format(choices->server, sizeof choices->server, "%s", entry->value);
        return NULL;
    }

    const enum rule rule = strcmp(entry->key, rule_name(RULE_MODE)) == 0 ? RULE_MODE : RULE_SIZE;
    if (strcmp(entry->key, rule_name(rule)) == 0 && !rules_set(&choices->rules, rule, entry->value))
        return rule_allows(rule);
    return NULL;
}

enum home_state_status home_state_parse(struct bytes text, struct home_choices *choices,
                                        struct stored_fault *fault)
{
    struct key_value_reader reader = {.text = text};
    struct key_value entry;
    uint32_t version = 0;

    *choices = (struct home_choices){.level = BOT_DEFAULT, .rules = rules_default()};
    if (!key_value_is_text(text, fault))
        return HOME_STATE_BAD;
    if (!key_value_next(&reader, &entry))
        return HOME_STATE_OK;
    if (!text_equal_nocase(entry.key, MAGIC) || !text_number(entry.value, UINT32_MAX, &version)) {
        stored_refuse(fault, reader.line, "it must start with " MAGIC " " QUOTE(VERSION));
        return HOME_STATE_BAD;
    }
    if (version > VERSION)
        return HOME_STATE_NEWER;

    bool valid = true;
    while (key_value_next(&reader, &entry)) {
        const char *allows = take_entry(&entry, choices);
        if (allows && valid)
            valid = stored_refuse(fault, reader.line, "%s must be %s, not \"%s\"", entry.key,
                                  allows, entry.value);
    }
    return valid ? HOME_STATE_OK : HOME_STATE_BAD;
}

void home_state_format(const struct home_choices *choices, char text[HOME_STATE_MAX_BYTES])
{
    const char *server = is_one_visible_word(choices->server) ? choices->server : "";
    const char *quote = key_value_quote(server);

    text_format(text, HOME_STATE_MAX_BYTES,
                MAGIC " %d\nlevel = %s\nmode = %s\nsize = %s\nserver = %s%s%s\n", VERSION,
                message_bot_word(choices->level), rules_value(&choices->rules, RULE_MODE).text,
                rules_value(&choices->rules, RULE_SIZE).text, quote, server, quote);
}
