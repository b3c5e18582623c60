/* The grammar: one function for the fields of each verb, and the table that names them. */
#include "fields.h"

#include <string.h>

static const char *const ENDINGS[] = {"exit", "forfeit", "dropped", "draw", "idle", "paired"};
static const char *const ABORTS[] = {"unready", "rival"};
static const char *const BOTS[] = {
    [BOT_EASY] = "easy", [BOT_NORMAL] = "normal", [BOT_HARD] = "hard", [BOT_GHOST] = "ghost"};
static const char *const ERRS[] = {"command", "syntax", "state",  "name",
                                   "option",  "busy",   "resume", "watch"};
static const char *const BYES[] = {"quit",    "version", "length",   "flood",   "slow",
                                   "timeout", "full",    "replaced", "shutdown"};
static const char *const REQUESTS[] = {
    [VERB_PLAY] = "PLAY", [VERB_LEAVE] = "LEAVE", [VERB_WATCH] = "WATCH"};

_Static_assert(COUNT_OF(ENDINGS) == ENDING_UNKNOWN && COUNT_OF(ABORTS) == ABORT_UNKNOWN &&
                   COUNT_OF(ERRS) == ERR_UNKNOWN && COUNT_OF(BYES) == BYE_UNKNOWN,
               "every code has its word, and any other word reads as unknown");

#define CHOICE(codec, value, list) codec_choice(codec, value, list, COUNT_OF(list))

static void hello(struct codec *codec, struct message *message)
{
    codec_number(codec, &message->greeting.version, UINT32_MAX);
    codec_name(codec, &message->greeting.name);
    if (codec_leftover(codec, false))
        codec_fail(codec, ERR_NAME, "a name is " NAME_RULE);
}

static void resume(struct codec *codec, struct message *message)
{
    codec_number(codec, &message->greeting.version, UINT32_MAX);
    field_token(codec, &message->greeting.token);
}

static void welcome(struct codec *codec, struct message *message)
{
    resume(codec, message);
    field_count(codec, "timeout", &message->greeting.timeout);
    field_count(codec, "grace", &message->greeting.grace);
}

/* A mistyped key must not quietly get somebody another race than they asked for. */
static void end_request(struct codec *codec, struct request *request)
{
    codec_flag(codec, "queue", &request->keep_place);
    const char *unknown = codec_leftover(codec, true);
    if (unknown)
        codec_fail(codec, ERR_OPTION, "%.20s is not known; expected %s", unknown, codec->usage);
}

static void play(struct codec *codec, struct message *message)
{
    struct request *request = &message->request;
    field_named(codec, "room", &request->room);
    if (codec_key(codec, "bot", request->bot != BOT_NONE)) {
        request->bot = (enum bot_level)CHOICE(codec, request->bot, BOTS);
        if (request->bot > BOT_GHOST)
            codec_reject(codec, MESSAGE_BOT_LEVELS);
    }
    for (enum rule rule = RULE_SIZE; rule <= RULE_TRIAL; rule++)
        field_rule(codec, &request->rules, rule, rules_has(&request->rules, rule));
    end_request(codec, request);
}

static void watch(struct codec *codec, struct message *message)
{
    if (codec_optional(codec, message->request.race != 0))
        codec_number(codec, &message->request.race, UINT32_MAX);
    field_named(codec, "room", &message->request.room);
    end_request(codec, &message->request);
}

static void ready(struct codec *codec, struct message *message)
{
    if (codec_optional(codec, message->ready_for != 0))
        codec_number(codec, &message->ready_for, UINT32_MAX);
}

static void move(struct codec *codec, struct message *message)
{
    field_steps(codec, &message->move);
}

static void ping(struct codec *codec, struct message *message)
{
    const char *word = codec_word(codec, message->word);
    if (word)
        text_clean(message->word, sizeof message->word, word);
}

static void ok(struct codec *codec, struct message *message)
{
    message->accepted = (enum verb)CHOICE(codec, message->accepted, REQUESTS);
    if (message->accepted >= COUNT_OF(REQUESTS))
        codec_reject(codec, "a request");
}

/* A level from a newer server is still a bot. */
static void bot_in_seat(struct codec *codec, enum bot_level *bot)
{
    if (codec_key(codec, "bot", *bot != BOT_NONE)) {
        const size_t level = CHOICE(codec, *bot, BOTS);
        *bot = level < COUNT_OF(BOTS) ? (enum bot_level)level : BOT_NORMAL;
    }
}

static void match(struct codec *codec, struct message *message)
{
    struct match *match = &message->match;
    codec_number(codec, &match->id, UINT32_MAX);
    field_seat(codec, &match->seat, SEAT_NONE);
    field_seat_names(codec, match->names);
    field_rule(codec, &match->rules, RULE_SIZE, true);
    if (match->rules.plan.size.width == 0)
        codec_fail(codec, ERR_SYNTAX, "expected %s", codec->usage);
    if (codec_key(codec, "countdown", true))
        codec_number(codec, &match->countdown, MESSAGE_MAX_COUNTDOWN_SECONDS * SECOND);
    if (codec_key(codec, "pace", true))
        codec_number(codec, &match->pace, MESSAGE_MAX_PACE);
    for (enum rule rule = RULE_MAZE; rule <= RULE_TRIAL; rule++)
        if (rule != RULE_SEED)
            field_rule(codec, &match->rules, rule, rules_needs(&match->rules, rule));
    field_needs(codec, &match->rules);
    codec_flag(codec, "chosen", &match->chosen_seed);
    field_wins(codec, match);
    bot_in_seat(codec, &match->bot);
    if (codec_key(codec, "target", match->target > 0))
        codec_number(codec, &match->target, UINT32_MAX);
}

static void aborted(struct codec *codec, struct message *message)
{
    message->aborted = (enum abort_code)CHOICE(codec, message->aborted, ABORTS);
}

static void go(struct codec *codec, struct message *message)
{
    codec_number(codec, &message->go.seed, UINT32_MAX);
    codec_hex(codec, &message->go.checksum);
    message->go.late = codec_key(codec, "elapsed", message->go.late);
    if (message->go.late)
        codec_number(codec, &message->go.elapsed, UINT32_MAX);
}

static void at(struct codec *codec, struct message *message)
{
    struct step *step = &message->step;
    field_seat(codec, &step->seat, SEAT_1);
    codec_number(codec, &step->x, MAZE_MAX_SIDE - 1);
    codec_number(codec, &step->y, MAZE_MAX_SIDE - 1);
    codec_number(codec, &step->count, UINT32_MAX);
    codec_number(codec, &step->ms, UINT32_MAX);
    codec_flag(codec, "sync", &step->sync);
}

static void back(struct codec *codec, struct message *message)
{
    field_seat(codec, &message->away.seat, SEAT_1);
}

static void away(struct codec *codec, struct message *message)
{
    back(codec, message);
    codec_number(codec, &message->away.ms, UINT32_MAX);
}

static void result(struct codec *codec, struct message *message)
{
    struct result *result = &message->result;
    field_seat(codec, &result->winner, SEAT_NONE);
    result->ending = (enum ending)CHOICE(codec, result->ending, ENDINGS);
    codec_number(codec, &result->ms, UINT32_MAX);
    codec_number(codec, &result->wins[SEAT_0], UINT32_MAX);
    codec_number(codec, &result->wins[SEAT_1], UINT32_MAX);
}

static void lobby(struct codec *codec, struct message *message)
{
    field_count(codec, "waiting", &message->stats.waiting);
    field_count(codec, "races", &message->stats.races);
    field_named(codec, "next", &message->stats.next);
}

static void race(struct codec *codec, struct message *message)
{
    codec_number(codec, &message->match.id, UINT32_MAX);
    field_seat_names(codec, message->match.names);
    bot_in_seat(codec, &message->match.bot);
}

static void waiter(struct codec *codec, struct message *message)
{
    codec_name(codec, &message->waiter);
}

static void stats(struct codec *codec, struct message *message)
{
    field_count(codec, "clients", &message->stats.clients);
    field_count(codec, "waiting", &message->stats.waiting);
    field_count(codec, "races", &message->stats.races);
    field_count(codec, "finished", &message->stats.finished);
    field_count(codec, "uptime", &message->stats.uptime);
}

static void err(struct codec *codec, struct message *message)
{
    message->err.code = (enum err_code)CHOICE(codec, message->err.code, ERRS);
    codec_text(codec, message->err.text);
}

static void bye(struct codec *codec, struct message *message)
{
    message->bye.code = (enum bye_code)CHOICE(codec, message->bye.code, BYES);
    codec_text(codec, message->bye.text);
}

static const struct {
    const char *word, *usage;
    void (*fields)(struct codec *codec, struct message *message);
} GRAMMAR[VERB_UNKNOWN] = {
#define VERB(word, usage, fields)                                                                  \
    {                                                                                              \
        word, word usage, fields                                                                   \
    }
    [VERB_HELLO] = VERB("HELLO", " VERSION NAME", hello),
    [VERB_RESUME] = VERB("RESUME", " VERSION TOKEN", resume),
    [VERB_PLAY] = VERB("PLAY", " [room=NAME|bot=LEVEL] [size= maze= loops= fog= seed=]", play),
    [VERB_READY] = VERB("READY", " [ID]", ready),
    [VERB_MOVE] = VERB("MOVE", " STEPS, each of them U, R, D or L", move),
    [VERB_AGAIN] = VERB("AGAIN", "", NULL),
    [VERB_LEAVE] = VERB("LEAVE", "", NULL),
    [VERB_WATCH] = VERB("WATCH", " [ID|room=NAME]", watch),
    [VERB_LIST] = VERB("LIST", "", NULL),
    [VERB_ASK_STATS] = VERB("STATS", "", NULL),
    [VERB_QUIT] = VERB("QUIT", "", NULL),
    [VERB_PING] = VERB("PING", " WORD", ping),
    [VERB_PONG] = VERB("PONG", " WORD", ping),
    [VERB_AT] = VERB("AT", " SEAT X Y STEPS MS", at),
    [VERB_WELCOME] = VERB("WELCOME", " VERSION TOKEN", welcome),
    [VERB_OK] = VERB("OK", " VERB", ok),
    [VERB_WAIT] = VERB("WAIT", "", NULL),
    [VERB_MATCH] = VERB("MATCH", " ID SEAT NAME0 NAME1 size=WxH", match),
    [VERB_ABORT] = VERB("ABORT", " WHY", aborted),
    [VERB_GO] = VERB("GO", " SEED CHECKSUM", go),
    [VERB_AWAY] = VERB("AWAY", " SEAT MS", away),
    [VERB_BACK] = VERB("BACK", " SEAT", back),
    [VERB_RESULT] = VERB("RESULT", " WINNER WHY MS WINS0 WINS1", result),
    [VERB_OFFER] = VERB("OFFER", "", NULL),
    [VERB_LEFT] = VERB("LEFT", "", NULL),
    [VERB_LOBBY] = VERB("LOBBY", "", lobby),
    [VERB_RACE] = VERB("RACE", " ID NAME0 NAME1", race),
    [VERB_WAITER] = VERB("WAITER", " NAME", waiter),
    [VERB_END] = VERB("END", "", NULL),
    [VERB_STATS] = VERB("STATS", "", stats),
    [VERB_ERR] = VERB("ERR", " CODE text", err),
    [VERB_BYE] = VERB("BYE", " CODE text", bye),
#undef VERB
};

static enum verb find_verb(const char *word, enum sender sender)
{
    const enum verb last = sender == FROM_CLIENT ? VERB_PONG : VERB_BYE;
    for (enum verb verb = sender == FROM_CLIENT ? VERB_HELLO : VERB_PING; verb <= last; verb++)
        if (text_equal_nocase(word, GRAMMAR[verb].word))
            return verb;
    return VERB_UNKNOWN;
}

enum parse_status message_parse(struct bytes line, enum sender sender, struct message *message,
                                struct err *err)
{
    struct codec codec;
    char space[LINE_MAX_BYTES];

    memset(message, 0, sizeof *message);
    message->verb = VERB_UNKNOWN;
    codec_start_reading(&codec, line, space, err);
    if (codec.failed)
        return PARSE_BAD;
    if (codec.count == 0)
        return PARSE_BLANK;

    message->verb = find_verb(codec_word(&codec, NULL), sender);
    if (message->verb == VERB_UNKNOWN) {
        codec_fail(&codec, ERR_COMMAND, "no such command; see amazeng-protocol(7)");
        return PARSE_UNKNOWN;
    }
    codec.usage = GRAMMAR[message->verb].usage;
    if (GRAMMAR[message->verb].fields)
        GRAMMAR[message->verb].fields(&codec, message);
    /* Trailing fields are how the server's side of version 1 grows; from a client they are a slip.
     */
    if (sender == FROM_CLIENT && codec_leftover(&codec, false))
        codec_fail(&codec, ERR_SYNTAX, "expected %s", codec.usage);
    return codec.failed ? PARSE_BAD : PARSE_OK;
}

struct bytes message_format(const struct message *message, char space[LINE_MAX_BYTES])
{
    struct codec codec;
    struct message copy = *message;

    codec_start_writing(&codec, space);
    codec_word(&codec, GRAMMAR[copy.verb].word);
    if (GRAMMAR[copy.verb].fields)
        GRAMMAR[copy.verb].fields(&codec, &copy);
    space[codec.length++] = '\n';
    return (struct bytes){space, codec.length};
}

const char *message_ending_word(enum ending ending)
{
    return ending < ENDING_UNKNOWN ? ENDINGS[ending] : "unknown";
}

const char *message_bye_word(enum bye_code code)
{
    return code < BYE_UNKNOWN ? BYES[code] : "unknown";
}

const char *message_bot_word(enum bot_level level)
{
    return BOTS[level];
}
