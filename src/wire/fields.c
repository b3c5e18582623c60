#include "fields.h"

#include <inttypes.h>
#include <string.h>

static const char STEP_LETTERS[DIRECTIONS] = {
    [DIR_UP] = 'U', [DIR_RIGHT] = 'R', [DIR_DOWN] = 'D', [DIR_LEFT] = 'L'};
static const char *const BOTS[] = {[BOT_EASY] = "easy",
                                   [BOT_NORMAL] = "normal",
                                   [BOT_HARD] = "hard",
                                   [BOT_EXPERT] = "expert",
                                   [BOT_GHOST] = "ghost"};

const char *message_bot_word(enum bot_level level)
{
    return BOTS[level];
}

char message_step_letter(enum direction dir)
{
    return STEP_LETTERS[dir];
}

void field_seat(struct codec *codec, enum seat *seat, enum seat last)
{
    static const char *const SEAT_WORDS[] = {[SEAT_0] = "0", [SEAT_1] = "1", [SEAT_NONE] = "-"};
    const size_t choice = codec_choice(codec, *seat, SEAT_WORDS, COUNT_OF(SEAT_WORDS));
    if (choice == SEAT_0 || choice == SEAT_1 || choice == last)
        *seat = (enum seat)choice;
    else
        codec_reject(codec, "a seat");
}

void field_seat_names(struct codec *codec, struct name names[SEATS])
{
    codec_name(codec, &names[SEAT_0]);
    const char *word = codec_word(codec, names[SEAT_1].text);
    if (word && strcmp(word, NAME_OF_EMPTY_SEAT) == 0)
        names[SEAT_1] = (struct name){.text = NAME_OF_EMPTY_SEAT};
    else if (word && !name_parse(word, &names[SEAT_1]))
        codec_fail(codec, ERR_NAME, "a name is " NAME_RULE);
}

/* Only its length is checked: a client just sends it back, and the server looks it up. */
void field_token(struct codec *codec, struct token *token)
{
    const char *word = codec_word(codec, token->text);
    if (word && strlen(word) <= TOKEN_DIGITS)
        text_clean(token->text, sizeof token->text, word);
    else if (word)
        codec_fail(codec, ERR_RESUME, "a token is the one that WELCOME gave");
}

static void read_steps(struct codec *codec, const char *word, struct move *move)
{
    for (; *word; word++) {
        size_t dir = 0;
        while (dir < DIRECTIONS && text_lower(STEP_LETTERS[dir]) != text_lower(*word))
            dir++;
        if (dir == DIRECTIONS || move->count == MESSAGE_MAX_STEPS) {
            codec_reject(codec, "steps");
            return;
        }
        move->dirs[move->count++] = (uint8_t)dir;
    }
}

void field_steps(struct codec *codec, struct move *move)
{
    char letters[MESSAGE_MAX_STEPS + 1];
    for (size_t i = 0; i < move->count; i++)
        letters[i] = STEP_LETTERS[move->dirs[i]];
    letters[move->count] = '\0';

    do {
        const char *word = codec_word(codec, letters);
        if (word)
            read_steps(codec, word, move);
    } while (codec_optional(codec, false));
}

void field_count(struct codec *codec, const char *key, uint32_t *count)
{
    if (codec_key(codec, key, true))
        codec_number(codec, count, UINT32_MAX);
}

void field_nonzero(struct codec *codec, const char *key, uint32_t *number)
{
    if (codec_key(codec, key, *number != 0))
        codec_number(codec, number, UINT32_MAX);
}

static bool is_tag(const char *word)
{
    size_t length = 0;
    while (word[length] >= '!' && word[length] <= '~')
        length++;
    return word[length] == '\0' && length >= 1 && length <= TAG_MAX_CHARS;
}

void field_tag(struct codec *codec, struct tag *tag)
{
    if (codec->version < 2 || !codec_key(codec, "tag", tag->text[0] != '\0'))
        return;
    /* Not what codec_word() returns, which is NULL in a line that has already failed. */
    const char *word = codec->value;
    codec_word(codec, tag->text);
    if (word && is_tag(word))
        memcpy(tag->text, word, strlen(word) + 1);
    else
        codec_reject(codec, "1 to " QUOTE(TAG_MAX_CHARS) " ASCII characters");
    codec->key = NULL;
}

/* An unknown level, from a newer server, is read as the default one. */
void field_bot(struct codec *codec, enum bot_level *bot)
{
    if (codec_key(codec, "bot", *bot != BOT_NONE)) {
        const size_t level = CHOICE(codec, *bot, BOTS);
        *bot = level < COUNT_OF(BOTS) ? (enum bot_level)level : BOT_DEFAULT;
    }
}

void field_bot_request(struct codec *codec, enum bot_level *bot)
{
    if (!codec_key(codec, "bot", *bot != BOT_NONE))
        return;
    const size_t level = CHOICE(codec, *bot, BOTS);
    if (level < COUNT_OF(BOTS))
        *bot = (enum bot_level)level;
    else
        codec_reject(codec, MESSAGE_BOT_LEVELS);
}

void field_named(struct codec *codec, const char *key, struct name *name)
{
    if (codec_key(codec, key, name->text[0] != '\0'))
        codec_name(codec, name);
}

void field_player(struct codec *codec, const char *key, struct name *name)
{
    field_named(codec, key, name);
    field_nonzero(codec, label_printf("%s-number", key).text, &name->number);
}

void field_seat_numbers(struct codec *codec, struct name names[SEATS])
{
    field_nonzero(codec, "number0", &names[SEAT_0].number);
    field_nonzero(codec, "number1", &names[SEAT_1].number);
}

void field_day(struct codec *codec, struct day *day)
{
    const char *word = codec_word(codec, day->text);
    if (word && !day_parse(word, day))
        codec_reject(codec, "a date, as in 2026-12-25");
}

void field_date(struct codec *codec, const char *key, millis *date)
{
    if (!codec_key(codec, key, *date != 0))
        return;
    const char *word = codec_word(codec, timestamp_format(*date).text);
    if (word && !timestamp_parse(word, date))
        codec_reject(codec, "a time like " TIMESTAMP_EXAMPLE);
}

void field_rule(struct codec *codec, struct rules *rules, enum rule rule, bool present)
{
    if (codec->version < rule_version(rule) || !codec_key(codec, rule_name(rule), present))
        return;
    const char *word = codec_word(codec, rules_value(rules, rule).text);
    if (word && !rules_set(rules, rule, word))
        codec_reject(codec, rule_allows(rule));
}

void field_given_rules(struct codec *codec, struct rules *rules)
{
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        field_rule(codec, rules, rule, rules_has(rules, rule));
}

/* Copies the next item of a comma-separated list, and returns what follows it. */
static const char *next_item(const char *list, char item[LINE_MAX_BYTES])
{
    const size_t length = strcspn(list, ",");
    memcpy(item, list, length);
    item[length] = '\0';
    return list + length + (list[length] == ',');
}

static bool is_rule(const char *word)
{
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (text_equal_nocase(word, rule_name(rule)))
            return true;
    return false;
}

void field_needs(struct codec *codec, const struct rules *rules)
{
    char needs[LABEL_SIZE] = "";
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        const size_t length = strlen(needs);
        if (rules_needs(rules, rule))
            text_format(needs + length, sizeof needs - length, "%s%s", length ? "," : "",
                        rule_name(rule));
    }
    if (!codec_key(codec, "needs", needs[0] != '\0'))
        return;

    char item[LINE_MAX_BYTES];
    for (const char *list = codec_word(codec, needs); list && *list;) {
        list = next_item(list, item);
        if (!is_rule(item))
            codec_fail(codec, ERR_OPTION, "the race needs \"%.20s\", from a newer amazeng", item);
    }
}

void field_wins(struct codec *codec, struct match *match)
{
    match->rematch = codec_key(codec, "wins", match->rematch);
    if (!match->rematch)
        return;
    char text[LINE_MAX_BYTES];
    text_format(text, sizeof text, "%" PRIu32 ",%" PRIu32, match->wins[0], match->wins[1]);
    const char *word = codec_word(codec, text);
    if (word && !(text_number(next_item(word, text), UINT32_MAX, &match->wins[1]) &&
                  text_number(text, UINT32_MAX, &match->wins[0])))
        codec_reject(codec, "two scores, as in 2,1");
}
