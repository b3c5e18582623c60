#include "option_values.h"

#include <inttypes.h>
#include <string.h>

#define MOST_CLIENTS 1000000
#define MOST_SECONDS 3600
#define LEAST_TIMEOUT ((millis)100)

/* "3", "0.25" or ".5". Digits beyond milliseconds are dropped. */
static bool parse_seconds(const char *text, millis least, millis most, millis *span)
{
    millis total = 0;
    millis unit = SECOND;
    bool fraction = false;
    bool digits = false;

    for (; *text && total <= most; text++) {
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
    *span = total;
    return digits && total >= least && total <= most;
}

static const char *unless(bool valid, const char *allows)
{
    return valid ? NULL : allows;
}

static const char *take_count(const char *value, uint32_t *count)
{
    return unless(text_number(value, MOST_CLIENTS, count) && *count > 0,
                  "a whole number from 1 to " QUOTE(MOST_CLIENTS));
}

static const char *take_port(struct settings *settings, const char *value)
{
    uint32_t port = 0;
    settings->port_given = text_number(value, UINT16_MAX, &port);
    settings->port = (uint16_t)port;
    return unless(settings->port_given, "a port number from 0 to 65535");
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
    for (settings->level = BOT_EASY; settings->level <= BOT_HARD; settings->level++)
        if (text_equal_nocase(value, message_bot_word(settings->level)))
            return NULL;
    return MESSAGE_BOT_LEVELS;
}

static const char *take_view(struct screen_options *screen, const char *value)
{
    screen->view = text_equal_nocase(value, "split") ? VIEW_SPLIT : VIEW_SHARED;
    return unless(screen->view == VIEW_SPLIT || text_equal_nocase(value, "shared"),
                  "shared or split");
}

static const char *take_switch(struct settings *settings, enum option_id option)
{
    bool *const switches[] = {
        [OPT_GUEST] = &settings->screen.guest,
        [OPT_DAILY] = &settings->daily,
        [OPT_NO_RECORD] = &settings->no_record,
        [OPT_LIST] = &settings->list,
        [OPT_CHECK] = &settings->check,
        [OPT_SOLVE] = &settings->solve,
        [OPT_RUN] = &settings->screen.run,
        [OPT_ASCII] = &settings->screen.ascii,
        [OPT_NO_COLOR] = &settings->screen.no_color,
        [OPT_HELP] = &settings->help,
    };
    *switches[option] = true;
    return NULL;
}

const char *value_take(struct settings *settings, enum option_id option, const char *value)
{
    struct lobby_config *lobby = &settings->lobby;

    if (option <= OPT_SEED)
        return unless(rules_set(&lobby->rules, (enum rule)option, value),
                      rule_allows((enum rule)option));
    switch (option) {
    case OPT_BIND:
        settings->bind = value;
        return unless(*value, "an address or a host name");
    case OPT_PORT:
        return take_port(settings, value);
    case OPT_COUNTDOWN:
        return unless(
            parse_seconds(value, 0, MESSAGE_MAX_COUNTDOWN_SECONDS * SECOND, &lobby->countdown),
            "seconds, from 0 to " QUOTE(MESSAGE_MAX_COUNTDOWN_SECONDS));
    case OPT_PACE:
        return take_pace(settings, value);
    case OPT_TIMEOUT:
        return unless(parse_seconds(value, LEAST_TIMEOUT, MOST_SECONDS * SECOND, &lobby->timeout),
                      "seconds, from 0.1 to " QUOTE(MOST_SECONDS));
    case OPT_GRACE:
        return unless(parse_seconds(value, 0, MOST_SECONDS * SECOND, &lobby->grace),
                      "seconds, from 0 to " QUOTE(MOST_SECONDS));
    case OPT_MAX_CLIENTS:
        settings->max_clients_given = true;
        return take_count(value, &lobby->max_clients);
    case OPT_MAX_PER_ADDRESS:
        return take_count(value, &lobby->max_per_address);
    case OPT_NAME:
        return unless(name_tidy(value, &settings->name), NAME_RULE);
    case OPT_ROOM:
        return unless(name_tidy(value, &settings->room), NAME_RULE);
    case OPT_BOT:
        return take_level(settings, value);
    case OPT_GHOST:
        settings->ghost = value;
        return NULL;
    case OPT_VIEW:
        return take_view(&settings->screen, value);
    case OPT_KEYS:
        text_format(settings->screen.keys, sizeof settings->screen.keys, "%s", value);
        return screen_check_keys(value);
    default:
        return take_switch(settings, option);
    }
}

bool value_default(enum option_id option, char text[RULE_VALUE_SIZE])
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

    text[0] = '\0';
    if (option < OPT_SEED)
        rules_value(&lobby.rules, (enum rule)option, text);
    else if (option == OPT_BOT)
        text_format(text, RULE_VALUE_SIZE, "%s", message_bot_word(BOT_DEFAULT));
    else if (option < COUNT_OF(numbers) && numbers[option] > 0)
        text_format(text, RULE_VALUE_SIZE, "%" PRId64, numbers[option]);
    return text[0] != '\0';
}
