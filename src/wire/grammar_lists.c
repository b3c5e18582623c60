/* The grammar of paged lists: the people who are here, and the tables of scores. */
#include "grammar.h"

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

const struct grammar LISTS_GRAMMAR[] = {
    {VERB_SHOW, "SHOW", " people|tonight|all-time|arena|daily|none [from= count= once=1]",
     ROLE_REQUEST, 2, show},
    {VERB_PAGE, "PAGE", " LIST FROM COUNT TOTAL", ROLE_SERVER, 2, page},
    {VERB_PERSON, "PERSON", " ID NAME ACTIVITY WINS LOSSES", ROLE_SERVER, 2, person},
    {VERB_ROW, "ROW", " RANK NAME WINS LOSSES DRAWS", ROLE_SERVER, 2, row},
    {0},
};
