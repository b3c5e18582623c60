/* The grammar of one race, from MATCH to RESULT. */
#include "grammar.h"

static const char *const ENDINGS[] = {
    [ENDING_EXIT] = "exit", [ENDING_FORFEIT] = "forfeit", [ENDING_DROPPED] = "dropped",
    [ENDING_DRAW] = "draw", [ENDING_IDLE] = "idle",       [ENDING_PAIRED] = "paired",
    [ENDING_BELL] = "bell"};
static const char *const ABORTS[] = {[ABORT_UNREADY] = "unready", [ABORT_RIVAL] = "rival"};
static const char *const SERIES_ENDINGS[] = {
    [SERIES_WON] = "won", [SERIES_CONCEDED] = "conceded", [SERIES_IDLE] = "idle"};

WORDS_END_AT(ENDINGS, ENDING_UNKNOWN);
WORDS_END_AT(ABORTS, ABORT_UNKNOWN);
WORDS_END_AT(SERIES_ENDINGS, SERIES_UNKNOWN);

static void match(struct codec *codec, struct message *message)
{
    struct match *match = &message->match;
    codec_number(codec, &match->id, UINT32_MAX);
    field_seat(codec, &match->seat, SEAT_NONE);
    field_seat_names(codec, match->names);
    field_rule(codec, &match->rules, RULE_SIZE, true);
    if (match->rules.plan.size.width == 0)
        codec_fail_usage(codec);
    if (codec_key(codec, "countdown", true))
        codec_number(codec, &match->countdown, MESSAGE_MAX_COUNTDOWN_SECONDS * SECOND);
    if (codec_key(codec, "pace", true))
        codec_number(codec, &match->pace, MESSAGE_MAX_PACE);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule != RULE_SIZE && rule != RULE_SEED)
            field_rule(codec, &match->rules, rule, !rules_is_plain(&match->rules, rule));
    field_needs(codec, &match->rules);
    codec_flag(codec, "chosen", &match->chosen_seed);
    field_wins(codec, match);
    field_bot(codec, &match->bot);
    field_nonzero(codec, "target", &match->target);
    field_date(codec, "ran", &match->ran);
    field_nonzero(codec, "arena", &match->arena);
    if (codec_key(codec, "daily", match_is_daily(match)))
        field_day(codec, &match->daily);
    codec_flag(codec, "ranked", &match->ranked);
    field_seat_numbers(codec, match->names);
}

static void ready(struct codec *codec, struct message *message)
{
    if (codec_optional(codec, message->ready.id != 0))
        codec_number(codec, &message->ready.id, UINT32_MAX);
    if (codec->version >= 2)
        field_nonzero(codec, "lag", &message->ready.lag);
}

static void start(struct codec *codec, struct message *message)
{
    codec_number(codec, &message->start_in, UINT32_MAX);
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

static void move(struct codec *codec, struct message *message)
{
    field_steps(codec, &message->move);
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
    field_nonzero(codec, "lead", &result->lead);
    if (codec_key(codec, "led", result->lead > 0))
        field_seat(codec, &result->led, SEAT_1);
    field_nonzero(codec, "next", &result->next);
}

static void series(struct codec *codec, struct message *message)
{
    field_seat(codec, &message->series.winner, SEAT_NONE);
    message->series.ending =
        (enum series_ending)CHOICE(codec, message->series.ending, SERIES_ENDINGS);
}

/* Tables are searched from the top, so the verbs of a step come first. */
const struct grammar RACE_GRAMMAR[] = {
    {VERB_AT, "AT", " SEAT X Y STEPS MS", ROLE_SERVER, 1, at},
    {VERB_MOVE, "MOVE", " STEPS, each of them U, R, D or L", ROLE_COMMAND, 1, move},
    {VERB_MATCH, "MATCH", " ID SEAT NAME0 NAME1 size=WxH", ROLE_SERVER, 1, match},
    {VERB_READY, "READY", " [ID]", ROLE_COMMAND, 1, ready},
    {VERB_START, "START", " MS", ROLE_SERVER, 2, start},
    {VERB_ABORT, "ABORT", " WHY", ROLE_SERVER, 1, aborted},
    {VERB_GO, "GO", " SEED CHECKSUM", ROLE_SERVER, 1, go},
    {VERB_AWAY, "AWAY", " SEAT MS", ROLE_SERVER, 1, away},
    {VERB_BACK, "BACK", " SEAT", ROLE_SERVER, 1, back},
    {VERB_RESULT, "RESULT", " WINNER WHY MS WINS0 WINS1", ROLE_SERVER, 1, result},
    {VERB_SERIES, "SERIES", " WINNER WHY", ROLE_SERVER, 2, series},
    {0},
};

const char *message_ending_word(enum ending ending)
{
    return ending == ENDING_UNKNOWN ? "unknown" : ENDINGS[ending];
}
