/* The grammar of the club: lists, challenges, phrases, scores, arena, daily maze and runs. */
#include "grammar.h"

/* ---- Paged lists: the people who are here, and the tables of scores ---- */

static const char *const LISTS[] = {
    [LIST_PEOPLE] = "people", [LIST_TONIGHT] = "tonight", [LIST_ALL_TIME] = "all-time",
    [LIST_ARENA] = "arena",   [LIST_DAILY] = "daily",     [LIST_NONE] = "none"};
static const char *const ACTIVITIES[] = {[ACTIVITY_IDLE] = "idle",
                                         [ACTIVITY_WAITING] = "waiting",
                                         [ACTIVITY_RACING] = "racing",
                                         [ACTIVITY_WATCHING] = "watching",
                                         [ACTIVITY_ROOM] = "room"};

WORDS_END_AT(LISTS, LIST_UNKNOWN);
WORDS_END_AT(ACTIVITIES, ACTIVITY_UNKNOWN);

static void show(struct codec *codec, struct message *message)
{
    struct list_page *page = &message->page;
    page->list = (enum list_kind)KNOWN_CHOICE(codec, page->list, LISTS);
    field_nonzero(codec, "from", &page->from);
    if (codec_key(codec, "count", page->count != 0))
        codec_number_within(codec, &page->count, 1, PAGE_MAX_ROWS,
                            "from 1 to " QUOTE(PAGE_MAX_ROWS));
    codec_flag(codec, "once", &page->once);
}

static void page(struct codec *codec, struct message *message)
{
    struct list_page *page = &message->page;
    page->list = (enum list_kind)CHOICE(codec, page->list, LISTS);
    codec_number(codec, &page->from, UINT32_MAX);
    codec_number(codec, &page->count, PAGE_MAX_ROWS);
    codec_number(codec, &page->total, UINT32_MAX);
}

static void person(struct codec *codec, struct message *message)
{
    struct person *person = &message->person;
    codec_number(codec, &person->who.id, UINT32_MAX);
    codec_name(codec, &person->who.name);
    person->activity = (enum activity)CHOICE(codec, person->activity, ACTIVITIES);
    codec_number(codec, &person->wins, UINT32_MAX);
    codec_number(codec, &person->losses, UINT32_MAX);
    field_nonzero(codec, "number", &person->who.name.number);
    field_player(codec, "rival", &person->rival);
    field_nonzero(codec, "race", &person->race);
    field_date(codec, "ran", &person->ran);
    codec_flag(codec, "free", &person->free);
    codec_flag(codec, "daily", &person->daily);
    codec_flag(codec, "yesterday", &person->yesterday);
}

static void row(struct codec *codec, struct message *message)
{
    struct score_row *row = &message->row;
    codec_number(codec, &row->rank, UINT32_MAX);
    codec_name(codec, &row->name);
    codec_number(codec, &row->wins, UINT32_MAX);
    codec_number(codec, &row->losses, UINT32_MAX);
    codec_number(codec, &row->draws, UINT32_MAX);
    field_nonzero(codec, "rating", &row->rating);
    codec_flag(codec, "provisional", &row->provisional);
    field_nonzero(codec, "points", &row->points);
    field_nonzero(codec, "streak", &row->streak);
    field_nonzero(codec, "ms", &row->ms);
    field_nonzero(codec, "steps", &row->steps);
    field_nonzero(codec, "number", &row->name.number);
    codec_flag(codec, "you", &row->is_own);
}

/* ---- Challenges and set phrases ---- */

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

const char *phrase_text(enum phrase phrase)
{
    return phrase == PHRASE_UNKNOWN ? "" : PHRASE_TEXTS[phrase];
}

/* ---- What a result counts for, the arena, the daily maze, and runs ---- */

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

const struct grammar CLUB_GRAMMAR[] = {
    {VERB_SHOW, "SHOW", " people|tonight|all-time|arena|daily|none [from= count= once=1]",
     ROLE_REQUEST, 2, show},
    {VERB_PAGE, "PAGE", " LIST FROM COUNT TOTAL", ROLE_SERVER, 2, page},
    {VERB_PERSON, "PERSON", " ID NAME ACTIVITY WINS LOSSES", ROLE_SERVER, 2, person},
    {VERB_ROW, "ROW", " RANK NAME WINS LOSSES DRAWS", ROLE_SERVER, 2, row},
    {VERB_ASK_CHALLENGE, "CHALLENGE", " PERSON [mode= first-to=]", ROLE_REQUEST, 2, ask_challenge},
    {VERB_ACCEPT, "ACCEPT", " PERSON", ROLE_REQUEST, 2, answer},
    {VERB_DECLINE, "DECLINE", " PERSON", ROLE_REQUEST, 2, answer},
    {VERB_WITHDRAW, "WITHDRAW", "", ROLE_REQUEST, 2, NULL},
    {VERB_CHALLENGE, "CHALLENGE", " STATE to|from PERSON NAME", ROLE_SERVER, 2, challenge},
    {VERB_SAY, "SAY", " luck|gg|praise|more|thanks|bye", ROLE_REQUEST, 2, say},
    {VERB_SAID, "SAID", " SEAT PHRASE", ROLE_SERVER, 2, said},
    {VERB_SCORE, "SCORE", " VERDICT", ROLE_SERVER, 2, score},
    {VERB_ASK_ARENA, "ARENA", " join [length=MS]|pause|end", ROLE_REQUEST, 2, ask_arena},
    {VERB_ARENA, "ARENA", " PHASE", ROLE_SERVER, 2, arena},
    {VERB_DAILY, "DAILY", " DATE", ROLE_SERVER, 2, daily},
    {VERB_RUNS, "RUNS", "", ROLE_SERVER, 2, runs},
    {VERB_NEWS, "NEWS", " OUTCOME NAME", ROLE_SERVER, 2, news},
    {0},
};
