/* The grammar of a connection: opening it, keeping it alive, refusing requests, and closing it. */
#include <string.h>

#include "grammar.h"

static const char *const ERRS[] = {
    [ERR_COMMAND] = "command", [ERR_SYNTAX] = "syntax", [ERR_STATE] = "state",
    [ERR_NAME] = "name",       [ERR_OPTION] = "option", [ERR_BUSY] = "busy",
    [ERR_RESUME] = "resume",   [ERR_WATCH] = "watch",   [ERR_RUN] = "run"};
static const char *const BYES[] = {
    [BYE_QUIT] = "quit",   [BYE_VERSION] = "version",   [BYE_LENGTH] = "length",
    [BYE_FLOOD] = "flood", [BYE_SLOW] = "slow",         [BYE_TIMEOUT] = "timeout",
    [BYE_FULL] = "full",   [BYE_REPLACED] = "replaced", [BYE_SHUTDOWN] = "shutdown"};

WORDS_END_AT(ERRS, ERR_UNKNOWN);
WORDS_END_AT(BYES, BYE_UNKNOWN);

bool secret_parse(const char *word, struct secret *secret)
{
    if (strlen(word) != SECRET_DIGITS || strspn(word, "0123456789abcdefABCDEF") != SECRET_DIGITS)
        return false;
    for (size_t i = 0; i <= SECRET_DIGITS; i++)
        secret->text[i] = text_lower(word[i]);
    return true;
}

static void field_secret(struct codec *codec, struct secret *secret)
{
    if (!codec_key(codec, "secret", secret->text[0] != '\0'))
        return;
    const char *word = codec_word(codec, secret->text);
    if (word && !secret_parse(word, secret))
        codec_reject(codec, SECRET_RULE);
}

static void hello(struct codec *codec, struct message *message)
{
    codec_number(codec, &message->greeting.version, UINT32_MAX);
    codec_name(codec, &message->greeting.name);
    if (message->greeting.version >= 2) {
        codec_flag(codec, "unlisted", &message->greeting.unlisted);
        codec_flag(codec, "daily", &message->greeting.daily);
        codec_flag(codec, "runs", &message->greeting.runs);
        codec_flag(codec, "rivals", &message->greeting.rivals);
        field_secret(codec, &message->greeting.secret);
        field_named(codec, "claim", &message->greeting.claim);
    }
    if (codec_leftover(codec, false))
        codec_fail(codec, ERR_NAME, "a name is " NAME_RULE);
}

static void resume(struct codec *codec, struct message *message)
{
    codec_number(codec, &message->greeting.version, UINT32_MAX);
    field_token(codec, &message->greeting.token);
    field_nonzero(codec, "attempt", &message->greeting.attempt);
}

static void welcome(struct codec *codec, struct message *message)
{
    codec_number(codec, &message->greeting.version, UINT32_MAX);
    field_token(codec, &message->greeting.token);
    field_count(codec, "timeout", &message->greeting.timeout);
    field_count(codec, "grace", &message->greeting.grace);
    field_nonzero(codec, "person", &message->greeting.person);
    codec_flag(codec, "arena", &message->greeting.arena);
}

static void ping(struct codec *codec, struct message *message)
{
    const char *word = codec_word(codec, message->word);
    if (word)
        text_clean(message->word, sizeof message->word, word);
}

static void err(struct codec *codec, struct message *message)
{
    message->err.code = (enum err_code)CHOICE(codec, message->err.code, ERRS);
    /* tag= counts only straight after the code, because the text may contain it too. */
    if (codec_next_is_key(codec, "tag"))
        field_tag(codec, &message->tag);
    codec_text(codec, message->err.text);
}

static void bye(struct codec *codec, struct message *message)
{
    message->bye.code = (enum bye_code)CHOICE(codec, message->bye.code, BYES);
    codec_text(codec, message->bye.text);
}

const struct grammar CONNECTION_GRAMMAR[] = {
    {VERB_HELLO, "HELLO", " VERSION NAME", ROLE_COMMAND, 1, hello},
    {VERB_RESUME, "RESUME", " VERSION TOKEN", ROLE_COMMAND, 1, resume},
    {VERB_WELCOME, "WELCOME", " VERSION TOKEN", ROLE_SERVER, 1, welcome},
    {VERB_PING, "PING", " WORD", ROLE_EITHER, 1, ping},
    {VERB_PONG, "PONG", " WORD", ROLE_EITHER, 1, ping},
    {VERB_ERR, "ERR", " CODE text", ROLE_SERVER, 1, err},
    {VERB_QUIT, "QUIT", "", ROLE_COMMAND, 1, NULL},
    {VERB_BYE, "BYE", " CODE text", ROLE_SERVER, 1, bye},
    {0},
};

const char *message_bye_word(enum bye_code code)
{
    return code == BYE_UNKNOWN ? "unknown" : BYES[code];
}
