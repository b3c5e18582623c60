#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool config_parse(struct bytes text, struct config *config, struct stored_fault *fault)
{
    struct key_value_reader reader = {.text = text};
    struct key_value entry;
    enum setting setting;

    *config = (struct config){0};
    if (!key_value_is_text(text, fault))
        return false;
    while (key_value_next(&reader, &entry)) {
        if (!find_setting(entry.key, &setting))
            return stored_refuse(
                fault, reader.line,
                "\"%s\" is not a setting; they are name, keys, run, view, no-color and ascii",
                entry.key);
        if (!text_is_utf8(entry.value))
            return stored_refuse(fault, reader.line, "this is not UTF-8; save the file as UTF-8");
        const char *allows = take_value(setting, &entry, config->values[setting]);
        if (allows)
            return stored_refuse(fault, reader.line, "%s must be %s, not \"%s\"", entry.key, allows,
                                 entry.value);
    }
    return true;
}

/* The line end that the text's first line has. */
static const char *line_end_of(struct bytes text)
{
    const struct bytes end = stored_raw_line(&text).end;
    if (end.length == 2)
        return "\r\n";
    return end.length == 1 && *end.data == '\r' ? "\r" : "\n";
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

/* The flag or the environment variable that wins over a setting, or NULL. */
static const char *overridden_by(const struct settings *settings, enum setting setting)
{
    const char *variable = SETTINGS[setting].variable;
    const char *value = variable ? getenv(variable) : NULL;

    if (settings_has_flag(settings, option_of(setting)->id))
        return SETTINGS[setting].flag;
    return value && *value ? variable : NULL;
}

void config_attach(struct preferences *preferences, struct settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        preferences->overridden_by[i] = overridden_by(settings, (enum setting)i);
    settings->screen.preferences = preferences;
}

void config_apply(const struct config *config, struct settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        const struct option_row *option = option_of((enum setting)i);
        const char *value = config->values[i];
        if (value[0] && (option->value || strcmp(value, "yes") == 0) &&
            !overridden_by(settings, (enum setting)i))
            value_take(settings, option->id, value);
    }
}

void config_file_path(char path[OS_PATH_SIZE])
{
    const char *folder = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");

    /* The XDG specification says to ignore a relative path. */
    const bool found = folder && *folder == '/'
                           ? file_join(folder, "amazeng/config", path)
                           : home && *home && file_join(home, ".config/amazeng/config", path);
    if (!found)
        path[0] = '\0';
}

/* The caller frees the text, which is left NULL if there is no file. */
static bool load(const char *path, char **text, size_t *length, struct config *config,
                 struct exit_report *report)
{
    struct stored_fault fault;

    *config = (struct config){0};
    if (access(path, F_OK) != 0)
        return true;
    *text = file_read(path, CONFIG_MAX_BYTES + 1, length);
    if (!*text)
        return FAIL(report, EXIT_FAILED, "cannot read %s: %s", path, strerror(errno));
    if (*length > CONFIG_MAX_BYTES)
        return FAIL(report, EXIT_USAGE, "%s has more than %d bytes, so it is no settings file",
                    path, CONFIG_MAX_BYTES);
    if (!config_parse((struct bytes){*text, *length}, config, &fault))
        return FAIL(report, EXIT_USAGE, "%s:%u: %s", path, fault.line, fault.reason);
    return true;
}

bool config_file_read(const char *path, struct config *config, struct exit_report *report)
{
    char *text = NULL;
    size_t length = 0;

    const bool loaded = load(path, &text, &length, config, report);
    free(text);
    return loaded;
}

/* Cuts a path at its last slash, which it must have. Gives the file's name. */
static const char *split_path(char *path)
{
    char *slash = strrchr(path, '/');
    *slash = '\0';
    return slash + 1;
}

/* Opening it proves that it may be written, and makes it if need be, also at the end of a link. */
static const char *make_writable(const char *path, struct stat *status)
{
    char folder[OS_PATH_SIZE];

    text_format(folder, sizeof folder, "%s", path);
    split_path(folder);
    /* Checked by hand, because open() would let root write a file that its owner has protected. */
    if (stat(path, status) == 0 && !(status->st_mode & S_IWUSR))
        return "it is read-only";

    const int fd = folder_make(folder) ? open(path, O_WRONLY | O_CREAT | O_NONBLOCK, 0666) : -1;
    if (fd < 0)
        return strerror(errno);
    const bool plain = fstat(fd, status) == 0 && S_ISREG(status->st_mode);
    close(fd);
    return plain ? NULL : "it is not a plain file";
}

/* Replaces the file that any links lead to, and keeps its permissions. Gives NULL, or the cause. */
static const char *replace(const char *path, struct bytes content)
{
    char target[OS_PATH_SIZE];
    struct stat status;

    const char *cause = make_writable(path, &status);
    if (cause)
        return cause;
    if (!realpath(path, target))
        return strerror(errno);
    const char *name = split_path(target);
    if (!file_write(target[0] ? target : "/", name, content))
        return strerror(errno);
    chmod(path, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    return NULL;
}

bool config_file_save(const char *path, enum setting setting, const char *value,
                      struct exit_report *report)
{
    struct buffer edited = {0};
    struct config config;
    char *text = NULL;
    size_t length = 0;

    if (!path[0])
        return FAIL(report, EXIT_FAILED,
                    "neither XDG_CONFIG_HOME nor HOME names a folder for settings");
    bool saved = load(path, &text, &length, &config, report);
    if (saved) {
        const char *cause =
            config_edit((struct bytes){text ? text : "", length}, setting, value, &edited)
                ? replace(path, buffer_bytes(&edited))
                : "it would be too long";
        if (cause)
            saved = FAIL(report, EXIT_FAILED, "cannot write %s: %s", path, cause);
    }
    buffer_clear(&edited);
    free(text);
    return saved;
}

/* One that cannot be saved holds until the program ends. */
static bool save_preference(void *path, enum setting setting, const char *value,
                            char message[HOME_TEXT_SIZE])
{
    struct exit_report report = {0};

    config_file_save(path, setting, value, &report);
    text_format(message, HOME_TEXT_SIZE, "%s", report.message);
    return true;
}

bool config_file_open(char *path, struct preferences *preferences, struct settings *settings,
                      struct exit_report *report)
{
    *preferences = (struct preferences){.path = path[0] ? path : NULL, .save = save_preference};
    preferences->context = path;
    config_attach(preferences, settings);
    return config_file_read(path, &preferences->config, report);
}
