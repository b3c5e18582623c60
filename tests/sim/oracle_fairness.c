/* Nobody waits for long, is refused, or loses a series or a name, because of what another did. */
#include <string.h>

#include "sim.h"

#define WAIT_WITHOUT_RUDENESS (10 * SECOND) /* a pause, a poor pairing, and rounds of pairing */
#define RESULT_KEPT (1 * MINUTE)
#define STATUS_DELAY (2 * SECOND)
#define INSPECTION_INTERVAL ((millis)250)

enum { MATCHES_LOST_TO_RUDENESS = 2 };

enum wait { NOT_WAITING, IN_QUEUE, IN_ARENA, WAITS };

/* What one session has said and been told. */
struct told {
    struct player_log player;
    bool is_rude;
    millis arrived_at, first_challenged_at;
    uint64_t challenged, asked; /* whom it has challenged, and tried to since the last answer */
    struct arena_status arena;
    bool has_just_resumed;    /* and has had no ARENA since */
    uint32_t abandoned_arena; /* the one that should give way to what it has just asked for */
    uint32_t conceded_match;
    enum seat series_winner;
    bool awaits_featured; /* its next MATCH is the server's choice for a projector */
    enum wait wait;
    millis waits_since;
};

static struct told told_by_person[MAX_PERSONS];

static struct {
    size_t persons_seen;
    uint32_t last_arena_with_race;
    millis starter_gone_by; /* unless it is seen again, everybody knows by then */
    millis inspects_at;
    bool has_featured_bot; /* in this moment */
} oracle;

static void start(struct world *world)
{
    (void)world;
    memset(&oracle, 0, sizeof oracle);
}

static struct told *told_to(const struct world *world, const struct person_log *person)
{
    return &told_by_person[person - world->persons];
}

/* NULL unless a player is connected on it. */
static struct told *told_on(const struct world *world, const struct channel *channel)
{
    const struct person_log *person = channel->heard_lines.person;
    return person && is_open(channel) ? told_to(world, person) : NULL;
}

/* Sets of people are approximate, which can only excuse too much. */
static uint64_t person_bit(uint32_t id)
{
    return (uint64_t)1 << id % 64;
}

static bool is_entrant(const struct told *told, uint32_t arena)
{
    return told->arena.id == arena && told->arena.you != PART_OUT;
}

/* A connected entrant of that arena, or NULL. With a player, one who is that player. */
static const struct told *find_entrant(const struct world *world, uint32_t arena,
                                       const struct player_log *player)
{
    for (size_t i = 0; i < world->channels_used; i++) {
        const struct told *told = told_on(world, &world->channels[i]);
        if (told && is_entrant(told, arena) &&
            (!player || oracle_is_same_player(player, &told->player)))
            return told;
    }
    return NULL;
}

static void hear_client(struct world *world, struct channel *channel, const struct message *message)
{
    struct told *told = told_on(world, channel);

    if (message->verb == VERB_ASK_CHALLENGE && told)
        told->asked |= person_bit(message->challenge_request.person);
    if (message->verb != VERB_ASK_ARENA || !told)
        return;

    const uint32_t id = told->arena.id;
    const bool gives_way = message->arena_request.length > 0 && id != oracle.last_arena_with_race &&
                           channel->heard_lines.tag_count <= 1 && !find_entrant(world, id, NULL);
    told->abandoned_arena = gives_way ? id : 0;
}

static void hear_welcome(struct world *world, const struct channel *channel, struct told *told)
{
    if (told == told_by_person + oracle.persons_seen) {
        oracle.persons_seen++;
        *told = (struct told){.player = channel->heard_lines.person->player,
                              .is_rude = channel->is_rude,
                              .arrived_at = world->now,
                              .first_challenged_at = NEVER};
    }
    told->has_just_resumed = true;
    told->wait = NOT_WAITING;
}

/*
 * A place is lost only to the same guest, by one who was idle, or by one who was still away when
 * its race was over.
 */
static void hear_arena(struct world *world, const struct heard_lines *heard, struct told *told,
                       const struct arena_status *arena)
{
    if (arena->phase == ARENA_RUNNING && arena->you == PART_OUT && is_entrant(told, arena->id))
        CHECK(world, told->player.guest != 0 || told->arena.you == PART_IDLE ||
                         (told->has_just_resumed && heard->stage == STAGE_OVER));
    if (arena->you == PART_IN)
        CHECK(world, arena->id != told->abandoned_arena);
    if (arena->you != PART_IN && told->wait == IN_ARENA)
        told->wait = NOT_WAITING;
    told->arena = *arena;
    told->has_just_resumed = false;
}

/* It has challenged that person, or the same player had before this session. */
static bool may_have_been_refused(const struct told *told)
{
    for (const struct told *other = told_by_person; other < told; other++)
        if (other->first_challenged_at <= told->arrived_at &&
            oracle_is_same_player(&other->player, &told->player) &&
            (other->challenged & told->asked))
            return true;
    return (told->challenged & told->asked) != 0;
}

static void hear_refusal(struct world *world, struct told *told, const struct message *message)
{
    told->abandoned_arena = 0;
    if (message->err.code == ERR_NAME) {
        const struct told *holder = find_entrant(world, told->arena.id, &told->player);
        CHECK(world, holder && holder->arena.you != PART_IDLE);
    } else if (message->err.code == ERR_BUSY) {
        CHECK(world, strcmp(message->tag.text, "PLAY") != 0);
        CHECK(world, strcmp(message->tag.text, "CHALLENGE") != 0 || may_have_been_refused(told));
    }
}

static bool faces_rude_player(struct world *world, const struct match *match)
{
    if (match->seat == SEAT_NONE)
        return false;

    const struct person_log *rival =
        oracle_match_log(world, match->id)->persons[other_seat(match->seat)];
    return rival && told_to(world, rival)->is_rude;
}

/* One who was ready is never blamed, and gets the series. */
static void hear_abort(struct world *world, const struct match *match, struct told *told,
                       enum abort_code code)
{
    const struct match_log *log = oracle_match_log(world, match->id);

    if (!faces_rude_player(world, match) || code != ABORT_RIVAL)
        told->wait = NOT_WAITING;
    if (match->seat == SEAT_NONE || !log->lags[match->seat].ready ||
        log->resumed_seats[match->seat])
        return;
    CHECK(world, code == ABORT_RIVAL);
    CHECK(world, told->conceded_match != match->id || told->series_winner == match->seat);
}

/* Whether the line shows that a wait is over, or was given up. */
static bool ends_wait(struct world *world, const struct heard_lines *heard, const struct told *told,
                      const struct message *message)
{
    if (message->verb == VERB_GO)
        return races_person(heard);
    if (message->verb == VERB_WAIT)
        return !faces_rude_player(world, &heard->match);
    if (message->verb == VERB_CHALLENGE)
        return message->challenge.state == CHALLENGE_ACCEPTED;
    return changes_place(message) && told->wait == IN_QUEUE && !heard->queued;
}

/* The starter is given by name, which does not show which guest it is. */
static bool may_be_starter(const struct told *told)
{
    return told->arena.you != PART_OUT &&
           (told->player.guest != 0 || oracle_is_called(&told->player, &told->arena.by));
}

static void note_if_starter(const struct world *world, const struct heard_lines *heard,
                            const struct told *told)
{
    const bool may_resume = heard->place.kind == PLACE_SEATED;

    if (may_be_starter(told))
        oracle.starter_gone_by =
            later(oracle.starter_gone_by,
                  world->now + STATUS_DELAY + (may_resume ? world->config.grace + RESULT_KEPT : 0));
}

static void note_if_featured(const struct heard_lines *heard, struct told *told,
                             const struct message *message)
{
    if (changes_place(message)) {
        told->awaits_featured = message->accepted == VERB_WATCH && heard->request.featured;
    } else if (message->verb == VERB_MATCH && told->awaits_featured) {
        told->awaits_featured = false;
        oracle.has_featured_bot |= message->match.bot != BOT_NONE;
    }
}

static void hear(struct world *world, struct channel *channel, const struct message *message)
{
    const struct heard_lines *heard = &channel->heard_lines;
    if (!heard->person)
        return;

    struct told *told = told_to(world, heard->person);
    if (message->verb == VERB_WELCOME) {
        hear_welcome(world, channel, told);
    } else if (message->verb == VERB_ARENA) {
        hear_arena(world, heard, told, &message->arena);
    } else if (message->verb == VERB_ERR) {
        hear_refusal(world, told, message);
    } else if (message->verb == VERB_ABORT) {
        hear_abort(world, &heard->match, told, message->aborted);
    } else if (message->verb == VERB_DELAY) {
        CHECK(world, message->delay <= oracle_longest_penalty(heard->person));
    } else if (message->verb == VERB_SERIES) {
        told->conceded_match = heard->match.id;
        told->series_winner = message->series.winner;
    } else if (message->verb == VERB_GO && heard->match.arena > oracle.last_arena_with_race) {
        oracle.last_arena_with_race = heard->match.arena;
    } else if (message->verb == VERB_CHALLENGE && message->challenge.outgoing) {
        told->first_challenged_at = earlier(told->first_challenged_at, world->now);
        told->challenged |= person_bit(message->challenge.other.id);
    }
    note_if_featured(heard, told, message);
    if (heard->tag_count == 0)
        told->asked = 0;
    if (message->verb == VERB_ARENA || message->verb == VERB_STATE)
        note_if_starter(world, heard, told);
    if (ends_wait(world, heard, told, message))
        told->wait = NOT_WAITING;
}

static enum wait wait_of(struct world *world, const struct heard_lines *heard,
                         const struct told *told)
{
    if (told->is_rude || oracle_longest_penalty(heard->person) > 0)
        return NOT_WAITING;
    if (races_person(heard)) /* a countdown against the rude player is still a wait */
        return faces_rude_player(world, &heard->match) ? told->wait : NOT_WAITING;
    if (heard->queued && heard->person->room.text[0] == '\0')
        return IN_QUEUE;
    return told->arena.phase == ARENA_RUNNING && told->arena.you == PART_IN ? IN_ARENA
                                                                            : NOT_WAITING;
}

/* Two who could race each other do not both wait for longer than amazeng-server(8) says. */
static void check_waits(struct world *world)
{
    const struct lobby_config *config = &world->config;
    const millis longest = WAIT_WITHOUT_RUDENESS +
                           MATCHES_LOST_TO_RUDENESS * later(config->countdown, config->timeout / 3);
    const struct told *overdue[WAITS] = {0};

    for (size_t i = 0; i < world->channels_used; i++) {
        struct told *told = told_on(world, &world->channels[i]);
        if (!told)
            continue;

        const enum wait wait = wait_of(world, &world->channels[i].heard_lines, told);
        if (wait != told->wait)
            told->waits_since = world->now;
        told->wait = wait;
        if (wait == NOT_WAITING || world->now <= told->waits_since + longest)
            continue;
        CHECK(world, !overdue[wait] || oracle_is_same_guest(&overdue[wait]->player, &told->player));
        overdue[wait] = told;
    }
}

/* Once its starter can no longer resume, those who are left know that they may end the arena. */
static void check_starter(struct world *world)
{
    bool somebody_may_not = false;

    for (size_t i = 0; i < world->channels_used; i++) {
        const struct told *told = told_on(world, &world->channels[i]);
        if (!told || told->arena.phase != ARENA_RUNNING || told->arena.you == PART_OUT)
            continue;
        note_if_starter(world, &world->channels[i].heard_lines, told);
        somebody_may_not = somebody_may_not || !told->arena.starter;
    }
    CHECK(world, !somebody_may_not || world->now <= oracle.starter_gone_by);
}

/* A projector is given a bot race only if no public race between people has recently begun. */
static void check_featured_bot(struct world *world)
{
    for (size_t i = 0; i < world->channels_used; i++) {
        const struct heard_lines *heard = &world->channels[i].heard_lines;
        if (is_open(&world->channels[i]) && races_person(heard) && heard->matched_at < world->now &&
            !oracle_match_log(world, heard->match.id)->resumed)
            CHECK(world, !oracle_match_log(world, heard->match.id)->is_public ||
                             world->now >= heard->matched_at + FEATURED_STALL);
    }
}

static void inspect(struct world *world)
{
    if (oracle.has_featured_bot)
        check_featured_bot(world);
    oracle.has_featured_bot = false;
    if (world->now < oracle.inspects_at)
        return;
    oracle.inspects_at = world->now + INSPECTION_INTERVAL;
    check_waits(world);
    check_starter(world);
}

const struct sim_part FAIRNESS_PART = {
    .start = start, .hear_client = hear_client, .hear = hear, .inspect = inspect};
