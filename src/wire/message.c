/* Parses and formats a line, by finding its verb in the grammar. */
#include "grammar.h"

#include <string.h>

static void ok(struct codec *codec, struct message *message);

/* OK is here because its field is another verb, which it looks up in all the tables. */
static const struct grammar OK_GRAMMAR[] = {
    {VERB_OK, "OK", " VERB", ROLE_SERVER, 1, ok},
    {0},
};

/* Searched in this order, so that the commonest verbs, MOVE and AT, are found first. */
static const struct grammar *const TABLES[] = {RACE_GRAMMAR, CONNECTION_GRAMMAR, OK_GRAMMAR,
                                               LOBBY_GRAMMAR, CLUB_GRAMMAR};

static bool is_sent_by(enum role role, enum sender sender)
{
    return role == ROLE_EITHER || (role == ROLE_SERVER) == (sender == FROM_SERVER);
}

/* The verb that the word means from that sender, or NULL. */
static const struct grammar *grammar_find(const char *word, enum sender sender)
{
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        for (const struct grammar *row = TABLES[i]; row->word; row++)
            if (is_sent_by(row->role, sender) && text_equal_nocase(word, row->word))
                return row;
    return NULL;
}

static const struct grammar *grammar_of(enum verb verb)
{
    static const struct grammar UNKNOWN = {VERB_UNKNOWN, "UNKNOWN",  "",
                                           ROLE_EITHER,  UINT32_MAX, NULL};
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        for (const struct grammar *row = TABLES[i]; row->word; row++)
            if (row->verb == verb)
                return row;
    return &UNKNOWN;
}

static void ok(struct codec *codec, struct message *message)
{
    const char *word = codec_word(codec, message_verb_word(message->accepted));
    const struct grammar *request = word ? grammar_find(word, FROM_CLIENT) : NULL;
    if (request && request->role == ROLE_REQUEST)
        message->accepted = request->verb;
    else
        codec_reject(codec, "a request");
    field_tag(codec, &message->tag);
}

enum parse_status message_parse_version(struct bytes line, enum sender sender, uint32_t version,
                                        struct message *message, struct err *err)
{
    struct codec codec;
    char space[LINE_MAX_BYTES];

    memset(message, 0, sizeof *message);
    message->verb = VERB_UNKNOWN;
    codec_start_reading(&codec, line, space, err);
    codec.version = version;
    if (codec.count == 0)
        return codec.failed ? PARSE_BAD : PARSE_BLANK;

    const struct grammar *row = grammar_find(codec.words[codec.next++], sender);
    const bool known = row && row->version <= version;
    /* The tag is read first, so that whatever else is wrong with the line, the ERR can carry it. */
    if (sender == FROM_CLIENT && (!known || row->role == ROLE_REQUEST))
        field_tag(&codec, &message->tag);
    if (codec.failed)
        return PARSE_BAD;
    if (!known) {
        codec_fail(&codec, ERR_COMMAND, "no such command; see amazeng-protocol(7)");
        return PARSE_UNKNOWN;
    }

    message->verb = row->verb;
    codec.verb = row->word;
    codec.usage = row->usage;
    if (row->fields)
        row->fields(&codec, message);
    /* A newer server may add fields. From a client, an extra field is a typing mistake. */
    if (sender == FROM_CLIENT && codec_leftover(&codec, false))
        codec_fail_usage(&codec);
    return codec.failed ? PARSE_BAD : PARSE_OK;
}

enum parse_status message_parse(struct bytes line, enum sender sender, struct message *message,
                                struct err *err)
{
    return message_parse_version(line, sender, PROTOCOL_NEWEST_VERSION, message, err);
}

struct bytes message_format(const struct message *message, char space[LINE_MAX_BYTES])
{
    const struct grammar *row = grammar_of(message->verb);
    struct codec codec;
    struct message copy = *message;

    codec_start_writing(&codec, space);
    codec_word(&codec, row->word);
    if (row->fields)
        row->fields(&codec, &copy);
    if (row->role == ROLE_REQUEST)
        field_tag(&codec, &copy.tag);
    space[codec.length++] = '\n';
    return (struct bytes){space, codec.length};
}

uint32_t message_verb_version(enum verb verb)
{
    return grammar_of(verb)->version;
}

const char *message_verb_word(enum verb verb)
{
    return grammar_of(verb)->word;
}
