/* The grammar of finding a race: asking to play or watch, the STATE line, and who else is on. */
#include "grammar.h"

static const char *const PLACES[] = {[PLACE_IDLE] = "idle",
                                     [PLACE_WAITING] = "waiting",
                                     [PLACE_SEATED] = "seated",
                                     [PLACE_WATCHING] = "watching"};
static const char *const HOLDS[] = {[HOLD_NONE] = "-", [HOLD_BUSY] = "busy", [HOLD_BACK] = "back"};

WORDS_END_AT(PLACES, PLACE_UNKNOWN);
WORDS_END_AT(HOLDS, HOLD_UNKNOWN);

/* A later day would give its maze away, so no other can be asked for. */
static void day_of_try(struct codec *codec, bool *yesterday)
{
    static const char *const DAYS[] = {"yesterday"};

    if (!codec_key(codec, "day", *yesterday))
        return;
    *yesterday = true;
    if (CHOICE(codec, 0, DAYS) == COUNT_OF(DAYS))
        codec_reject(codec, DAYS[0]);
}

static void play(struct codec *codec, struct message *message)
{
    struct request *request = &message->request;
    field_named(codec, "room", &request->room);
    field_bot_request(codec, &request->bot);
    field_given_rules(codec, &request->rules);
    codec_flag(codec, "queue", &request->keep_place);
    if (codec->version >= 2) {
        codec_flag(codec, "hold", &request->hold);
        codec_flag(codec, "daily", &request->daily);
        codec_flag(codec, "practice", &request->practice);
        day_of_try(codec, &request->yesterday);
        codec_flag(codec, "run", &request->run);
        field_nonzero(codec, "best", &request->best);
        if (codec_key(codec, "retry", request->retry != 0))
            codec_number_within(codec, &request->retry, 1, UINT32_MAX, "the id from a NEWS line");
    }
    codec_refuse_other_keys(codec);
}

static void watch(struct codec *codec, struct message *message)
{
    if (codec_optional(codec, message->request.race != 0))
        codec_number(codec, &message->request.race, UINT32_MAX);
    field_named(codec, "room", &message->request.room);
    if (codec->version >= 2)
        codec_flag(codec, "featured", &message->request.featured);
    codec_flag(codec, "queue", &message->request.keep_place);
    codec_refuse_other_keys(codec);
}

static void leave(struct codec *codec, struct message *message)
{
    if (codec->version >= 2)
        codec_flag(codec, "queue", &message->request.keep_place);
}

static void hold(struct codec *codec, struct message *message)
{
    message->hold = (enum hold)KNOWN_CHOICE(codec, message->hold, HOLDS);
    if (message->hold == HOLD_NONE)
        codec_fail_usage(codec);
}

static void state(struct codec *codec, struct message *message)
{
    struct place *place = &message->place;
    place->kind = (enum place_kind)CHOICE(codec, place->kind, PLACES);
    field_named(codec, "room", &place->room);
    field_given_rules(codec, &place->rules);
    if (place->kind == PLACE_WAITING) {
        place->queued = true;
        place->queue_room = place->room;
    } else {
        codec_flag(codec, "queue", &place->queued);
        field_named(codec, "queue-room", &place->queue_room);
    }
    if (codec_key(codec, "hold", place->hold != HOLD_NONE))
        place->hold = (enum hold)CHOICE(codec, place->hold, HOLDS);
    codec_flag(codec, "from-queue", &place->from_queue);
}

static void delay(struct codec *codec, struct message *message)
{
    codec_number(codec, &message->delay, UINT32_MAX);
}

static void lobby(struct codec *codec, struct message *message)
{
    field_count(codec, "waiting", &message->stats.waiting);
    field_count(codec, "races", &message->stats.races);
    field_player(codec, "next", &message->stats.next);
    field_player(codec, "rival", &message->stats.rival);
    field_named(codec, "room", &message->stats.rival_room);
    codec_flag(codec, "held", &message->stats.rival_is_held);
}

static void race(struct codec *codec, struct message *message)
{
    codec_number(codec, &message->match.id, UINT32_MAX);
    field_seat_names(codec, message->match.names);
    field_bot(codec, &message->match.bot);
    field_date(codec, "ran", &message->match.ran);
    field_seat_numbers(codec, message->match.names);
}

static void waiter(struct codec *codec, struct message *message)
{
    codec_name(codec, &message->waiter);
    field_nonzero(codec, "number", &message->waiter.number);
}

static const char *const UNSAVED[] = {
    [UNSAVED_NONE] = "-",    [UNSAVED_NO_FOLDER] = "no-folder", [UNSAVED_DENIED] = "denied",
    [UNSAVED_FULL] = "full", [UNSAVED_IN_USE] = "in-use",       [UNSAVED_FAILED] = "failed"};

WORDS_END_AT(UNSAVED, UNSAVED_UNKNOWN);

static void stats(struct codec *codec, struct message *message)
{
    field_count(codec, "clients", &message->stats.clients);
    field_count(codec, "waiting", &message->stats.waiting);
    field_count(codec, "races", &message->stats.races);
    field_count(codec, "finished", &message->stats.finished);
    field_count(codec, "uptime", &message->stats.uptime);
    if (codec_key(codec, "unsaved", message->stats.unsaved != UNSAVED_NONE))
        message->stats.unsaved = (enum unsaved_cause)CHOICE(codec, message->stats.unsaved, UNSAVED);
}

const struct grammar LOBBY_GRAMMAR[] = {
    {VERB_PLAY, "PLAY", " [room=NAME|bot=LEVEL] [size= maze= loops= fog= seed=]", ROLE_REQUEST, 1,
     play},
    {VERB_WATCH, "WATCH", " [ID|room=NAME]", ROLE_REQUEST, 1, watch},
    {VERB_AGAIN, "AGAIN", "", ROLE_REQUEST, 1, NULL},
    {VERB_LEAVE, "LEAVE", "", ROLE_REQUEST, 1, leave},
    {VERB_HOLD, "HOLD", " busy|back", ROLE_REQUEST, 2, hold},
    {VERB_STATE, "STATE", " PLACE", ROLE_SERVER, 2, state},
    {VERB_WAIT, "WAIT", "", ROLE_SERVER, 1, NULL},
    {VERB_DELAY, "DELAY", " MS", ROLE_SERVER, 2, delay},
    {VERB_OFFER, "OFFER", "", ROLE_SERVER, 1, NULL},
    {VERB_LEFT, "LEFT", "", ROLE_SERVER, 1, NULL},
    {VERB_LOBBY, "LOBBY", "", ROLE_SERVER, 1, lobby},
    {VERB_LIST, "LIST", "", ROLE_REQUEST, 1, NULL},
    {VERB_RACE, "RACE", " ID NAME0 NAME1", ROLE_SERVER, 1, race},
    {VERB_WAITER, "WAITER", " NAME", ROLE_SERVER, 1, waiter},
    {VERB_END, "END", "", ROLE_SERVER, 1, NULL},
    {VERB_ASK_STATS, "STATS", "", ROLE_COMMAND, 1, NULL},
    {VERB_STATS, "STATS", "", ROLE_SERVER, 1, stats},
    {0},
};
