#include "fields.h"

#include <inttypes.h>
#include <string.h>

static const char STEP_LETTERS[DIRECTIONS] = {'U', 'R', 'D', 'L'};

char message_step_letter(enum direction dir)
{
    return STEP_LETTERS[dir];
}

void field_seat(struct codec *codec, enum seat *seat, enum seat last)
{
    static const char *const SEAT_WORDS[] = {[SEAT_0] = "0", [SEAT_1] = "1", [SEAT_NONE] = "-"};
    const size_t choice = codec_choice(codec, *seat, SEAT_WORDS, COUNT_OF(SEAT_WORDS));
    if (choice <= last)
        *seat = (enum seat)choice;
    else
        codec_reject(codec, "a seat");
}

void field_seat_names(struct codec *codec, struct name names[SEATS])
{
    codec_name(codec, &names[SEAT_0]);
    const char *word = codec_word(codec, names[SEAT_1].text);
    if (word && strcmp(word, NAME_OF_EMPTY_SEAT) == 0)
        names[SEAT_1] = (struct name){NAME_OF_EMPTY_SEAT};
    else if (word && !name_parse(word, &names[SEAT_1]))
        codec_fail(codec, ERR_NAME, "a name is " NAME_RULE);
}

/* Opaque to a client, which only hands it back. The server knows its own. */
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
        enum direction dir = DIR_UP;
        while (dir <= DIR_LEFT && text_lower(STEP_LETTERS[dir]) != text_lower(*word))
            dir++;
        if (dir > DIR_LEFT || move->count == MESSAGE_MAX_STEPS) {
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

void field_named(struct codec *codec, const char *key, struct name *name)
{
    if (codec_key(codec, key, name->text[0] != '\0'))
        codec_name(codec, name);
}

void field_rule(struct codec *codec, struct rules *rules, enum rule rule, bool present)
{
    if (!codec_key(codec, rule_name(rule), present))
        return;
    char value[RULE_VALUE_SIZE];
    rules_value(rules, rule, value);
    const char *word = codec_word(codec, value);
    if (word && !rules_set(rules, rule, word))
        codec_reject(codec, rule_allows(rule));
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
    for (enum rule rule = RULE_SIZE; rule <= RULE_TRIAL; rule++)
        if (text_equal_nocase(word, rule_name(rule)))
            return true;
    return false;
}

void field_needs(struct codec *codec, const struct rules *rules)
{
    char needs[RULES_TEXT_SIZE] = "";
    for (enum rule rule = RULE_SIZE; rule <= RULE_TRIAL; rule++) {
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
