/* Who is paired with whom, and how soon, by the rule of the protocol page. */
#include "sim.h"

#define POOR_WAIT (5 * SECOND)
#define WALK_OUT (5 * SECOND)

enum { BREAKS_WITHOUT_PENALTY = 2, MOST_DOUBLINGS = 6, SOMEWHERE = 3 };

static bool just_raced(const struct person_log *a, const struct person_log *b)
{
    return a->last_rival == b && b->last_rival == a;
}

static bool is_poor(const struct person_log *a, const struct person_log *b)
{
    return a->spoiled || b->spoiled || just_raced(a, b);
}

void oracle_queue_record(struct match_log *log, const struct match *match)
{
    const struct result *result = &log->result;
    const struct maze_size size = match->rules.plan.size;
    const int somewhere = smaller(SOMEWHERE, (size.width + size.height - 2) / 2);
    const bool walk_out = result->ms < WALK_OUT &&
                          (result->ending == ENDING_FORFEIT || result->ending == ENDING_DROPPED);

    for (enum seat seat = SEAT_0; seat <= SEAT_1 && match->bot == BOT_NONE; seat++) {
        struct person_log *person = log->persons[seat];
        person->last_rival = log->persons[other_seat(seat)];
        person->wins = rules_is_series(&match->rules) ? 0 : result->wins[seat];
        if (log->is_public && walk_out && result->winner != seat)
            person->spoiled = true;
        else if (log->is_public && !walk_out)
            person->spoiled = log->farthest[seat] < somewhere;
    }
}

/* Once both racers have been told of a new match. */
static void check_pairing(struct world *world, const struct match_log *log,
                          const struct match *match)
{
    const struct person_log *first = log->persons[SEAT_0];
    const struct person_log *second = log->persons[SEAT_1];

    for (enum seat seat = SEAT_0; seat <= SEAT_1 && !rules_is_series(&match->rules); seat++)
        CHECK(world,
              match->wins[seat] == (just_raced(first, second) ? log->persons[seat]->wins : 0));
    if (log->is_public && log->asked_at != NEVER && world->now < log->asked_at + POOR_WAIT &&
        is_poor(first, second) && match->arena == 0 && world->challenge_at != world->now)
        world->hasty = log;
}

static void hear_own_match(struct world *world, struct heard_lines *heard,
                           const struct match *match)
{
    struct match_log *log = oracle_match_log(world, match->id);
    const struct name *room = heard->version > 1 ? &heard->place.room : &heard->person->room;
    const bool is_new = !log->persons[match->seat];

    log->persons[match->seat] = heard->person;
    if (match->bot != BOT_NONE)
        return;
    if (is_new) {
        heard->person->open_match = match->id;
        log->is_public = room->text[0] == '\0';
        const millis asked_at = heard->kept_its_turn ? NEVER : heard->asked_at;
        log->asked_at =
            log->persons[other_seat(match->seat)] ? later(log->asked_at, asked_at) : asked_at;
    }
    if (is_new && log->persons[other_seat(match->seat)])
        check_pairing(world, log, match);
    heard->queued = heard->kept_its_turn = false;
    heard->asked_at = NEVER;
}

static void hear_ok(const struct world *world, struct heard_lines *heard, enum verb accepted)
{
    const struct request *request = &heard->request;

    heard->queued = heard->queued && accepted != VERB_LEAVE && request->keep_place;
    if (accepted == VERB_PLAY && is_for_a_person(request)) {
        heard->person->room = request->room;
        heard->asked_at = world->now;
    }
}

static void hear_state(const struct world *world, struct heard_lines *heard,
                       const struct place *place)
{
    const bool is_held = place->hold != HOLD_NONE;

    if (heard->kept_its_turn && !heard->queued) /* the bounds on its wait count from its release */
        heard->asked_at = world->now;
    heard->queued = place->queued && !is_held;
    heard->kept_its_turn =
        is_held || (heard->kept_its_turn && (place->queued || place->from_queue));
}

/* In the public queue, in a public race between people, or at its result. */
static bool is_prospect(struct world *world, const struct heard_lines *heard)
{
    const struct match *match = &heard->match;
    if (heard->queued)
        return heard->person->room.text[0] == '\0';
    return heard->stage != STAGE_NONE && match->seat != SEAT_NONE && match->bot == BOT_NONE &&
           oracle_match_log(world, match->id)->is_public;
}

/* It has broken the match if it left, was not ready, or lost its place to its other window. */
static void close_match(const struct heard_lines *heard, const struct message *message)
{
    struct person_log *person = heard->person;
    const enum verb verb = message->verb;
    const bool is_replaced = verb == VERB_ARENA && message->arena.phase == ARENA_RUNNING &&
                             message->arena.you == PART_OUT && heard->match.arena != 0;
    const bool broke = changes_place(message) || is_replaced ||
                       (verb == VERB_STATE && message->place.hold != HOLD_NONE) ||
                       (verb == VERB_ABORT && message->aborted != ABORT_RIVAL);

    person->broken_matches += broke;
    if (broke || verb == VERB_ABORT || verb == VERB_WAIT || verb == VERB_GO)
        person->open_match = 0;
}

void oracle_queue_hear(struct world *world, struct channel *channel, const struct message *message)
{
    struct heard_lines *heard = &channel->heard_lines;

    if (!heard->person)
        return;
    if (heard->person->open_match != 0)
        close_match(heard, message);
    if (changes_place(message)) {
        hear_ok(world, heard, message->accepted);
    } else if (message->verb == VERB_WAIT) {
        heard->queued = true;
        if (heard->asked_at == NEVER) /* a match fell through, which counts as the whole wait */
            heard->asked_at = world->now - POOR_WAIT;
    } else if (message->verb == VERB_STATE) {
        hear_state(world, heard, &message->place);
    } else if (message->verb == VERB_ABORT && heard->match.seat != SEAT_NONE) {
        heard->queued = false;
    } else if (message->verb == VERB_MATCH && message->match.seat != SEAT_NONE) {
        hear_own_match(world, heard, &message->match);
    }
    heard->prospect_since =
        is_prospect(world, heard) ? earlier(heard->prospect_since, world->now) : NEVER;
}

/* Since when some third person has been there for a poor pairing to wait for, or NEVER. */
static millis third_person_since(const struct world *world, const struct person_log *a,
                                 const struct person_log *b)
{
    millis since = NEVER;
    for (size_t i = 0; i < world->channels_used; i++) {
        const struct heard_lines *heard = &world->channels[i].heard_lines;
        if (is_open(&world->channels[i]) && heard->person != a && heard->person != b)
            since = earlier(since, heard->prospect_since);
    }
    return since;
}

millis oracle_longest_penalty(const struct person_log *person)
{
    const int penalised = person->broken_matches - BREAKS_WITHOUT_PENALTY;
    return penalised > 0 ? SECOND << smaller(penalised - 1, MOST_DOUBLINGS) : 0;
}

static bool just_raced_other_window(const struct person_log *a, const struct person_log *b)
{
    return a->last_rival && oracle_is_same_guest(&a->last_rival->player, &b->player);
}

/* Two players may wait in one queue only while a rule keeps them apart. */
static void inspect_waiters(struct world *world, const struct channel *one,
                            const struct channel *other)
{
    const struct heard_lines *a = &one->heard_lines;
    const struct heard_lines *b = &other->heard_lines;
    const millis since = later(a->asked_at, b->asked_at);
    const millis penalty =
        later(oracle_longest_penalty(a->person), oracle_longest_penalty(b->person));

    if (a->person->room.text[0] == '\0' &&
        oracle_is_same_guest(&a->person->player, &b->person->player))
        return;
    if (penalty > 0) {
        CHECK(world, world->now <= since + penalty + POOR_WAIT);
        return;
    }
    CHECK(world, a->person->room.text[0] == '\0');
    CHECK(world, is_poor(a->person, b->person) || just_raced_other_window(a->person, b->person) ||
                     just_raced_other_window(b->person, a->person));
    CHECK(world, world->now < since + POOR_WAIT);
    CHECK(world, third_person_since(world, a->person, b->person) != NEVER);
}

void oracle_queue_inspect(struct world *world)
{
    const struct channel *end = world->channels + world->channels_used;

    if (world->hasty)
        CHECK(world, third_person_since(world, world->hasty->persons[SEAT_0],
                                        world->hasty->persons[SEAT_1]) >= world->now);
    world->hasty = NULL;
    for (const struct channel *one = world->channels; one < end; one++) {
        if (!is_open(one) || !one->heard_lines.queued)
            continue;
        for (const struct channel *other = world->channels; other < one; other++)
            if (is_open(other) && other->heard_lines.queued &&
                name_equal(&one->heard_lines.person->room, &other->heard_lines.person->room))
                inspect_waiters(world, one, other);
    }
}
