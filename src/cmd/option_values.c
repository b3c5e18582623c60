/* The values of options: from text into the settings, and the defaults back into text. */
#include <inttypes.h>

#include "guest_folder.h"
#include "options.h"

#define MAX_CLIENTS 1000000
#define MAX_INVITE_BYTES 300
#define MAX_SECONDS 3600
#define MIN_TIMEOUT ((millis)100)

static const char *const VIEWS[] = {[LAYOUT_SHARED] = "shared", [LAYOUT_SPLIT] = "split"};

struct settings settings_default(void)
{
    return (struct settings){.port = PROTOCOL_PORT, .lobby = lobby_defaults()};
}

/* So many units, written "3", "0.25" or ".5". What is finer than a millisecond is dropped. */
static bool parse_duration(const char *text, millis unit, millis min, millis max, millis *duration)
{
    millis total = 0;
    bool fraction = false;
    bool digits = false;

    for (; *text && total <= max; text++) {
        const bool digit = *text >= '0' && *text <= '9';
        if (!digit && (*text != '.' || fraction))
            return false;
        if (digit && fraction)
            unit /= 10;
        if (digit)
            total = (fraction ? total : total * 10) + (*text - '0') * unit;
        fraction = fraction || !digit;
        digits = digits || digit;
    }
    *duration = total;
    return digits && total >= min && total <= max;
}

static bool is_rule(enum option_id option)
{
    return (int)option < RULE_COUNT;
}

static const char *unless(bool valid, const char *allows)
{
    return valid ? NULL : allows;
}

static const char *take_count(const char *value, uint32_t *count)
{
    return unless(text_number(value, MAX_CLIENTS, count) && *count > 0,
                  "a whole number from 1 to " QUOTE(MAX_CLIENTS));
}

static const char *take_port(struct settings *settings, const char *value)
{
    uint32_t port = 0;
    const bool valid = text_number(value, UINT16_MAX, &port);
    settings->port = (uint16_t)port;
    return unless(valid, "a port number from 0 to 65535");
}

static const char *take_pace(struct settings *settings, const char *value)
{
    uint32_t pace = 0;
    const bool valid = text_number(value, MESSAGE_MAX_PACE, &pace);
    settings->lobby.pace = pace;
    return unless(valid, "milliseconds, from 0 to " QUOTE(MESSAGE_MAX_PACE));
}

static const char *take_level(struct settings *settings, const char *value)
{
    for (enum bot_level level = BOT_EASY; level <= BOT_EXPERT; level++) {
        if (text_equal_nocase(value, message_bot_word(level))) {
            settings->level = level;
            return NULL;
        }
    }
    return MESSAGE_BOT_LEVELS;
}

static bool is_identity(const char *value)
{
    size_t length = 0;

    while (value[length] > ' ' && value[length] <= '~')
        length++;
    return length > 0 && length <= GUEST_MAX_IDENTITY && !value[length];
}

/* Each run of spaces becomes one, and none is left at either end. */
static const char *take_invite(struct settings *settings, const char *value)
{
    _Static_assert(MAX_INVITE_BYTES < SCREEN_COMMAND_SIZE, "it is never cut short");
    char text[SCREEN_COMMAND_SIZE];
    size_t length = 0;
    bool after_space = false;

    for (const char *next = value; *next && length <= MAX_INVITE_BYTES;) {
        const uint32_t code = utf8_next(&next);
        if (!is_space(code) && after_space && length > 0)
            text[length++] = ' ';
        after_space = is_space(code);
        if (!after_space)
            length += utf8_encode(is_visible(code) ? code : '?', text + length);
    }
    text_format(settings->screen.invitations[0].command, SCREEN_COMMAND_SIZE, "%.*s", (int)length,
                text);
    return unless(length > 0 && length <= MAX_INVITE_BYTES,
                  "a text of 1 to " QUOTE(MAX_INVITE_BYTES) " bytes");
}

static const char *take_view(struct settings *settings, const char *value)
{
    settings->screen.layout = (enum board_layout)text_find(value, VIEWS, COUNT_OF(VIEWS));
    return unless(settings->screen.layout < COUNT_OF(VIEWS), "shared or split");
}

static const char *take_duration(struct settings *settings, enum option_id option,
                                 const char *value)
{
    struct lobby_config *lobby = &settings->lobby;

    switch (option) {
    case OPT_COUNTDOWN:
        return unless(parse_duration(value, SECOND, 0, MESSAGE_MAX_COUNTDOWN_SECONDS * SECOND,
                                     &lobby->countdown),
                      "seconds, from 0 to " QUOTE(MESSAGE_MAX_COUNTDOWN_SECONDS));
    case OPT_TIMEOUT:
        return unless(
            parse_duration(value, SECOND, MIN_TIMEOUT, MAX_SECONDS * SECOND, &lobby->timeout),
            "seconds, from 0.1 to " QUOTE(MAX_SECONDS));
    case OPT_GRACE:
        return unless(parse_duration(value, SECOND, 0, MAX_SECONDS * SECOND, &lobby->grace),
                      "seconds, from 0 to " QUOTE(MAX_SECONDS));
    default:
        return unless(parse_duration(value, MINUTE, ARENA_MIN_SECONDS * SECOND,
                                     ARENA_MAX_MINUTES * MINUTE, &settings->arena_length),
                      "minutes, from 0.02 to " QUOTE(ARENA_MAX_MINUTES));
    }
}

static const char *take_switch(struct settings *settings, enum option_id option)
{
    bool *const switches[] = {
        [OPT_GUEST] = &settings->screen.guest,  [OPT_DAILY] = &settings->daily,
        [OPT_NO_RECORD] = &settings->no_record, [OPT_PROJECTOR] = &settings->projector,
        [OPT_ALL_TIME] = &settings->all_time,   [OPT_ARENA_TABLE] = &settings->arena_table,
        [OPT_LIST] = &settings->list,           [OPT_CHECK] = &settings->check,
        [OPT_SOLVE] = &settings->solve,         [OPT_RUN] = &settings->screen.run,
        [OPT_ASCII] = &settings->screen.ascii,  [OPT_NO_COLOR] = &settings->screen.no_color,
        [OPT_HELP] = &settings->help,
    };
    *switches[option] = true;
    return NULL;
}

const char *value_take(struct settings *settings, enum option_id option, const char *value)
{
    struct lobby_config *lobby = &settings->lobby;

    if (is_rule(option))
        return unless(rules_set(&lobby->rules, (enum rule)option, value),
                      rule_allows((enum rule)option));
    switch (option) {
    case OPT_BIND:
        settings->bind = value;
        return unless(*value, "an address or a host name");
    case OPT_PORT:
        return take_port(settings, value);
    case OPT_COUNTDOWN:
    case OPT_TIMEOUT:
    case OPT_GRACE:
    case OPT_ARENA:
        return take_duration(settings, option, value);
    case OPT_PACE:
        return take_pace(settings, value);
    case OPT_MAX_CLIENTS:
        return take_count(value, &lobby->max_clients);
    case OPT_MAX_PER_ADDRESS:
        return take_count(value, &lobby->max_per_address);
    case OPT_SCORES:
        settings->scores = value;
        return unless(*value, "the name of a file");
    case OPT_NAME:
        return unless(name_tidy(value, &settings->name), NAME_RULE);
    case OPT_ROOM:
        return unless(name_tidy(value, &settings->room), NAME_RULE);
    case OPT_REMEMBER:
        settings->remember = value;
        return unless(*value, "the name of a folder");
    case OPT_IDENTITY:
        settings->identity = value;
        return unless(is_identity(value), GUEST_IDENTITY_RULE);
    case OPT_BOT:
        return take_level(settings, value);
    case OPT_GHOST:
        settings->ghost = value;
        return unless(*value, "the name of a file");
    case OPT_DATE:
        return unless(day_parse(value, &settings->date), "a day since 1970, such as 2026-12-24");
    case OPT_INVITE:
        return take_invite(settings, value);
    case OPT_VIEW:
        return take_view(settings, value);
    case OPT_KEYS:
        text_format(settings->screen.keys, sizeof settings->screen.keys, "%s", value);
        return screen_check_keys(value);
    default:
        return take_switch(settings, option);
    }
}

struct label value_default(enum option_id option)
{
    const struct lobby_config lobby = lobby_defaults();
    const int64_t numbers[] = {
        [OPT_PORT] = PROTOCOL_PORT,
        [OPT_COUNTDOWN] = lobby.countdown / SECOND,
        [OPT_PACE] = lobby.pace,
        [OPT_TIMEOUT] = lobby.timeout / SECOND,
        [OPT_GRACE] = lobby.grace / SECOND,
        [OPT_MAX_PER_ADDRESS] = lobby.max_per_address,
    };

    if (is_rule(option) && option != OPT_SEED && option != OPT_FIRST_TO)
        return rules_value(&lobby.rules, (enum rule)option);
    if (option == OPT_BOT)
        return label_printf("%s", message_bot_word(BOT_DEFAULT));
    if (option == OPT_VIEW)
        return label_printf("%s", VIEWS[LAYOUT_SHARED]);
    if (option < COUNT_OF(numbers) && numbers[option] > 0)
        return label_printf("%" PRId64, numbers[option]);
    return (struct label){""};
}
