/* The grammar of what one person sends another: challenges and set phrases. */
#include "grammar.h"

static const char *const STATES[] = {
    [CHALLENGE_OPEN] = "open",         [CHALLENGE_ACCEPTED] = "accepted",
    [CHALLENGE_DECLINED] = "declined", [CHALLENGE_WITHDRAWN] = "withdrawn",
    [CHALLENGE_LAPSED] = "lapsed",     [CHALLENGE_LEFT] = "left",
    [CHALLENGE_PAIRED] = "paired"};
static const char *const PHRASE_WORDS[] = {
    [PHRASE_GOOD_LUCK] = "luck", [PHRASE_GOOD_GAME] = "gg",  [PHRASE_WELL_PLAYED] = "praise",
    [PHRASE_ONE_MORE] = "more",  [PHRASE_THANKS] = "thanks", [PHRASE_GOODBYE] = "bye"};
static const char *const PHRASE_TEXTS[] = {
    [PHRASE_GOOD_LUCK] = "good luck",     [PHRASE_GOOD_GAME] = "good game",
    [PHRASE_WELL_PLAYED] = "well played", [PHRASE_ONE_MORE] = "one more?",
    [PHRASE_THANKS] = "thanks",           [PHRASE_GOODBYE] = "got to go"};

WORDS_END_AT(STATES, CHALLENGE_UNKNOWN);
WORDS_END_AT(PHRASE_WORDS, PHRASE_UNKNOWN);
WORDS_END_AT(PHRASE_TEXTS, PHRASE_UNKNOWN);

static void answer(struct codec *codec, struct message *message)
{
    codec_number(codec, &message->challenge_request.person, UINT32_MAX);
}

static void ask_challenge(struct codec *codec, struct message *message)
{
    struct challenge_request *request = &message->challenge_request;
    codec_number(codec, &request->person, UINT32_MAX);
    field_rule(codec, &request->rules, RULE_MODE, rules_has(&request->rules, RULE_MODE));
    field_rule(codec, &request->rules, RULE_FIRST_TO, rules_has(&request->rules, RULE_FIRST_TO));
    codec_refuse_other_keys(codec);
}

static void challenge(struct codec *codec, struct message *message)
{
    static const char *const SIDES[] = {[false] = "from", [true] = "to"};
    struct challenge_status *status = &message->challenge;
    status->state = (enum challenge_state)CHOICE(codec, status->state, STATES);
    status->outgoing = KNOWN_CHOICE(codec, status->outgoing, SIDES);
    codec_number(codec, &status->other.id, UINT32_MAX);
    codec_name(codec, &status->other.name);
    field_nonzero(codec, "number", &status->other.name.number);
    field_rule(codec, &status->rules, RULE_MODE, true);
    field_rule(codec, &status->rules, RULE_FIRST_TO, true);
    field_nonzero(codec, "left", &status->left);
}

static void say(struct codec *codec, struct message *message)
{
    message->said.phrase = (enum phrase)KNOWN_CHOICE(codec, message->said.phrase, PHRASE_WORDS);
}

static void said(struct codec *codec, struct message *message)
{
    field_seat(codec, &message->said.seat, SEAT_1);
    message->said.phrase = (enum phrase)CHOICE(codec, message->said.phrase, PHRASE_WORDS);
}

const struct grammar SOCIAL_GRAMMAR[] = {
    {VERB_ASK_CHALLENGE, "CHALLENGE", " PERSON [mode= first-to=]", ROLE_REQUEST, 2, ask_challenge},
    {VERB_ACCEPT, "ACCEPT", " PERSON", ROLE_REQUEST, 2, answer},
    {VERB_DECLINE, "DECLINE", " PERSON", ROLE_REQUEST, 2, answer},
    {VERB_WITHDRAW, "WITHDRAW", "", ROLE_REQUEST, 2, NULL},
    {VERB_CHALLENGE, "CHALLENGE", " STATE to|from PERSON NAME", ROLE_SERVER, 2, challenge},
    {VERB_SAY, "SAY", " luck|gg|praise|more|thanks|bye", ROLE_REQUEST, 2, say},
    {VERB_SAID, "SAID", " SEAT PHRASE", ROLE_SERVER, 2, said},
    {0},
};

const char *phrase_text(enum phrase phrase)
{
    return phrase == PHRASE_UNKNOWN ? "" : PHRASE_TEXTS[phrase];
}
