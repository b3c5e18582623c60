/* The grammar of what a result counts for, of the arena, of the daily maze, and of runs. */
#include "grammar.h"

static const char *const VERDICTS[] = {
    [SCORE_COUNTED] = "counted",     [SCORE_BOT] = "bot",
    [SCORE_ROOM] = "room",           [SCORE_SEED] = "seed",
    [SCORE_SAME_NAME] = "same-name", [SCORE_NO_WINNER] = "no-winner",
    [SCORE_FULL] = "full",           [SCORE_DAILY] = "daily"};
static const char *const ACTIONS[] = {
    [ARENA_JOIN] = "join", [ARENA_PAUSE] = "pause", [ARENA_END] = "end"};
static const char *const PHASES[] = {[ARENA_NONE] = "none",
                                     [ARENA_RUNNING] = "running",
                                     [ARENA_FINISHING] = "finishing",
                                     [ARENA_OVER] = "over"};
static const char *const PARTS[] = {
    [PART_OUT] = "out", [PART_IN] = "in", [PART_PAUSED] = "paused", [PART_IDLE] = "idle"};
static const char *const OUTCOMES[] = {
    [NEWS_WON] = "won", [NEWS_LOST] = "lost", [NEWS_DRAW] = "draw"};

WORDS_END_AT(OUTCOMES, NEWS_UNKNOWN);
WORDS_END_AT(VERDICTS, SCORE_UNKNOWN);
WORDS_END_AT(PHASES, ARENA_UNKNOWN);
WORDS_END_AT(PARTS, PART_UNKNOWN);

static void score(struct codec *codec, struct message *message)
{
    struct score_change *score = &message->score;
    score->verdict = (enum score_verdict)CHOICE(codec, score->verdict, VERDICTS);
    field_nonzero(codec, "place", &score->place);
    field_nonzero(codec, "finishers", &score->finishers);
    if (score->verdict != SCORE_COUNTED)
        return;
    field_count(codec, "rating", &score->rating);
    if (codec_key(codec, "change", true))
        codec_signed(codec, &score->change);
    codec_flag(codec, "provisional", &score->provisional);
    field_nonzero(codec, "points", &score->points);
}

static void ask_arena(struct codec *codec, struct message *message)
{
    struct arena_request *request = &message->arena_request;
    request->action = (enum arena_action)KNOWN_CHOICE(codec, request->action, ACTIONS);
    if (request->action == ARENA_JOIN && codec_key(codec, "length", request->length != 0))
        codec_number_within(codec, &request->length, ARENA_MIN_SECONDS * SECOND,
                            ARENA_MAX_MINUTES * MINUTE,
                            "from " QUOTE(ARENA_MIN_SECONDS) " second to " QUOTE(
                                ARENA_MAX_MINUTES) " minutes, in milliseconds");
    codec_refuse_other_keys(codec);
}

static void podium(struct codec *codec, struct podium_place places[PODIUM_PLACES])
{
    static const struct {
        const char *name, *points;
    } KEYS[PODIUM_PLACES] = {
        {"first", "first-points"}, {"second", "second-points"}, {"third", "third-points"}};

    for (size_t i = 0; i < PODIUM_PLACES; i++) {
        field_player(codec, KEYS[i].name, &places[i].name);
        field_nonzero(codec, KEYS[i].points, &places[i].points);
    }
}

static void arena(struct codec *codec, struct message *message)
{
    struct arena_status *arena = &message->arena;
    arena->phase = (enum arena_phase)CHOICE(codec, arena->phase, PHASES);
    if (arena->phase == ARENA_NONE)
        return;
    field_count(codec, "id", &arena->id);
    field_count(codec, "left", &arena->left);
    field_count(codec, "length", &arena->length);
    field_player(codec, "by", &arena->by);
    field_count(codec, "players", &arena->players);
    if (codec_key(codec, "you", true))
        arena->you = (enum arena_part)CHOICE(codec, arena->you, PARTS);
    codec_flag(codec, "starter", &arena->starter);
    field_nonzero(codec, "place", &arena->place);
    field_nonzero(codec, "points", &arena->points);
    field_nonzero(codec, "streak", &arena->streak);
    podium(codec, arena->podium);
    codec_flag(codec, "old-table", &arena->old_table);
}

static void daily_time(struct codec *codec, const char *name_key, const char *ms_key,
                       struct daily_time *time)
{
    field_player(codec, name_key, &time->name);
    field_nonzero(codec, ms_key, &time->ms);
}

static void daily(struct codec *codec, struct message *message)
{
    struct daily_status *daily = &message->daily;
    struct rules rules = {.mode = daily->mode};

    field_day(codec, &daily->day);
    field_rule(codec, &rules, RULE_MODE, true);
    daily->mode = rules.mode;
    field_count(codec, "left", &daily->left);
    field_count(codec, "finishers", &daily->finishers);
    codec_flag(codec, "tried", &daily->tried);
    field_nonzero(codec, "place", &daily->place);
    field_nonzero(codec, "ms", &daily->ms);
    field_nonzero(codec, "steps", &daily->steps);
    field_nonzero(codec, "yesterday-place", &daily->yesterday_place);
    daily_time(codec, "first", "first-ms", &daily->best[0]);
    daily_time(codec, "second", "second-ms", &daily->best[1]);
    daily_time(codec, "third", "third-ms", &daily->best[2]);
    daily_time(codec, "yesterday", "yesterday-ms", &daily->yesterday);
}

static void runs(struct codec *codec, struct message *message)
{
    field_player(codec, "next", &message->next_run.owner);
    field_date(codec, "ran", &message->next_run.ran);
}

static void news(struct codec *codec, struct message *message)
{
    struct run_news *news = &message->news;
    news->outcome = (enum news_outcome)CHOICE(codec, news->outcome, OUTCOMES);
    codec_name(codec, &news->racer);
    field_nonzero(codec, "number", &news->racer.number);
    field_date(codec, "at", &news->at);
    field_nonzero(codec, "margin", &news->margin);
    field_nonzero(codec, "retry", &news->retry);
}

const struct grammar SCORES_GRAMMAR[] = {
    {VERB_SCORE, "SCORE", " VERDICT", ROLE_SERVER, 2, score},
    {VERB_ASK_ARENA, "ARENA", " join [length=MS]|pause|end", ROLE_REQUEST, 2, ask_arena},
    {VERB_ARENA, "ARENA", " PHASE", ROLE_SERVER, 2, arena},
    {VERB_DAILY, "DAILY", " DATE", ROLE_SERVER, 2, daily},
    {VERB_RUNS, "RUNS", "", ROLE_SERVER, 2, runs},
    {VERB_NEWS, "NEWS", " OUTCOME NAME", ROLE_SERVER, 2, news},
    {0},
};
