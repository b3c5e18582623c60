#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "cmd/options.h"

static const struct {
    const char *flag, *variable;
} SETTINGS[SETTING_COUNT] = {
    [SETTING_NAME] = {"--name", "AMAZENG_NAME"},
    [SETTING_KEYS] = {"--keys", NULL},
    [SETTING_RUN] = {"--run", NULL},
    [SETTING_VIEW] = {"--view", NULL},
    [SETTING_NO_COLOR] = {"--no-color", "NO_COLOR"},
    [SETTING_ASCII] = {"--ascii", NULL},
};

static const struct option_row *option_of(enum setting setting)
{
    return options_find(CMD_HOME, SETTINGS[setting].flag + strlen("--"));
}

static bool find_setting(const char *key, enum setting *setting)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        *setting = (enum setting)i;
        if (strcmp(key, option_of(*setting)->name) == 0)
            return true;
    }
    return false;
}

/* Writes the value as struct config holds it. Gives NULL, or what the option allows. */
static const char *take_value(enum setting setting, const struct key_value *entry,
                              char value[SETTING_VALUE_SIZE])
{
    static const char *const YES[] = {"yes", "true", "on", "1"};
    static const char *const NO[] = {"no", "false", "off", "0"};
    const struct option_row *option = option_of(setting);
    struct settings scratch = settings_default();

    value[0] = '\0';
    if (!entry->alone && !entry->value[0])
        return NULL;
    if (!option->value) {
        const bool yes =
            entry->alone || text_find(entry->value, YES, COUNT_OF(YES)) < COUNT_OF(YES);
        text_format(value, SETTING_VALUE_SIZE, "%s", yes ? YES[0] : NO[0]);
        return yes || text_find(entry->value, NO, COUNT_OF(NO)) < COUNT_OF(NO) ? NULL : "yes or no";
    }

    const char *allows = value_take(&scratch, option->id, entry->value);
    text_format(value, SETTING_VALUE_SIZE, "%s",
                setting == SETTING_NAME ? scratch.name.text : entry->value);
    for (char *letter = value; setting == SETTING_VIEW && *letter; letter++)
        *letter = text_lower(*letter);
    return allows;
}

bool config_parse(struct bytes text, struct config *config, struct key_value_fault *fault)
{
    struct key_value_reader reader = {.text = text};
    struct key_value entry;
    enum setting setting;

    *config = (struct config){0};
    if (!key_value_is_text(text, fault))
        return false;
    while (key_value_next(&reader, &entry)) {
        if (!find_setting(entry.key, &setting))
            return key_value_refuse(
                fault, reader.line,
                "\"%s\" is not a setting; they are name, keys, run, view, no-color and ascii",
                entry.key);
        if (!text_is_utf8(entry.value))
            return key_value_refuse(fault, reader.line,
                                    "this is not UTF-8; save the file as UTF-8");
        const char *allows = take_value(setting, &entry, config->values[setting]);
        if (allows)
            return key_value_refuse(fault, reader.line, "%s must be %s, not \"%s\"", entry.key,
                                    allows, entry.value);
    }
    return true;
}

/* That of the text's first line. */
static const char *line_end_of(struct bytes text)
{
    for (size_t i = 0; i < text.length && text.data[i] != '\n'; i++)
        if (text.data[i] == '\r')
            return i + 1 < text.length && text.data[i + 1] == '\n' ? "\r\n" : "\r";
    return "\n";
}

static bool splice(struct bytes text, size_t start, size_t end, const char *insert,
                   struct buffer *edited)
{
    return buffer_append(edited, (struct bytes){text.data, start}, CONFIG_MAX_BYTES) &&
           buffer_append(edited, (struct bytes){insert, strlen(insert)}, CONFIG_MAX_BYTES) &&
           buffer_append(edited, (struct bytes){text.data + end, text.length - end},
                         CONFIG_MAX_BYTES);
}

bool config_edit(struct bytes text, enum setting setting, const char *value, struct buffer *edited)
{
    const char *name = option_of(setting)->name;
    const char *quote = key_value_quote(value);
    struct key_value_reader reader = {.text = text};
    struct key_value last = {0};
    char insert[KEY_VALUE_VALUE_SIZE];

    for (struct key_value entry; key_value_next(&reader, &entry);)
        if (strcmp(entry.key, name) == 0)
            last = entry;

    if (last.key[0]) {
        /* Without the quotes, "run yes" would become "run", and "name = x #y" "name = #y". */
        const bool at_comment = last.value_end < text.length && text.data[last.value_end] == '#';
        quote = *value ? quote : "\"";
        text_format(insert, sizeof insert, "%s%s%s%s%s", last.alone ? " = " : "", quote, value,
                    quote, at_comment ? " " : "");
        return splice(text, last.value_start, last.value_end, insert, edited);
    }

    const char *line_end = line_end_of(text);
    const bool unfinished = text.length > 0 && !strchr("\r\n", text.data[text.length - 1]);
    text_format(insert, sizeof insert, "%s%s = %s%s%s%s", unfinished ? line_end : "", name, quote,
                value, quote, line_end);
    return splice(text, text.length, text.length, insert, edited);
}

const char *config_overridden_by(const struct settings *settings, enum setting setting)
{
    const char *variable = SETTINGS[setting].variable;
    const char *value = variable ? getenv(variable) : NULL;

    if (settings_has_flag(settings, option_of(setting)->id))
        return SETTINGS[setting].flag;
    return value && *value ? variable : NULL;
}

void config_apply(const struct config *config, struct settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        const struct option_row *option = option_of((enum setting)i);
        const char *value = config->values[i];
        if (value[0] && (option->value || strcmp(value, "yes") == 0) &&
            !config_overridden_by(settings, (enum setting)i))
            value_take(settings, option->id, value);
    }
}
