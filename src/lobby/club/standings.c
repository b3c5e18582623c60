/* Which results count, storing them, and telling racers what they did to their scores. */
#include "standings.h"

#include "amazeng/score_log.h"
#include "lobby/link.h"
#include "lobby/place.h"

#define FLUSH_RETRY (5 * SECOND)

/* Beyond this rate, a guest's new name waits to be stored until the guest's next score or visit. */
enum { RENAMES_A_SECOND = 1, RENAMES_BURST = 100 };

static const enum score_table TABLE_OF[] = {[LIST_TONIGHT] = SCORES_TONIGHT,
                                            [LIST_ALL_TIME] = SCORES_ALL_TIME,
                                            [LIST_ARENA] = SCORES_ARENA};

millis standings_date(const struct lobby *lobby)
{
    const struct score_store *store = &lobby->config.store;
    return store->date ? store->date(store->context) : lobby->now;
}

static void flush_and_set_timer(struct lobby *lobby)
{
    const struct score_store *store = &lobby->config.store;
    struct standings *standings = &lobby->club->standings;
    const millis ends = scores_tonight_ends(standings->scores);
    millis when = NEVER;

    if (!standings->is_flushed)
        standings->is_flushed = !store->flush || store->flush(store->context);
    if (!standings->is_flushed)
        when = lobby->now + FLUSH_RETRY;
    else if (ends != NEVER)
        when = lobby->now + later(1, earlier(ends - standings_date(lobby), DATE_CHECK));
    timer_set(&lobby->timers, &standings->timer, when);
}

static void on_timer(void *owner)
{
    struct lobby *lobby = owner;
    struct standings *standings = &lobby->club->standings;
    const millis date = standings_date(lobby);
    const bool is_behind = scores_are_ahead_of(standings->scores, date);

    if (is_behind && !standings->clock_is_behind)
        lobby_log(lobby, "scores end at a time that is yet to come; the clock looks wrong");
    standings->clock_is_behind = is_behind;
    scores_expire_tonight(standings->scores, date);
    flush_and_set_timer(lobby);
}

bool standings_start(struct lobby *lobby)
{
    const struct lobby_config *config = &lobby->config;
    struct standings *standings = &lobby->club->standings;

    standings->timer = (struct timer){.fire = on_timer, .owner = lobby};
    standings->scores = config->store.scores;
    if (standings->scores) {
        /* The store may have repairs to write, and tonight's table may have expired. */
        timer_set(&lobby->timers, &standings->timer, lobby->now);
    } else {
        uint64_t salt;
        config->entropy(config->context, &salt, sizeof salt);
        standings->scores = scores_new(salt);
    }
    return standings->scores != NULL;
}

void standings_free(struct lobby *lobby)
{
    if (!lobby->config.store.scores)
        scores_free(lobby->club->standings.scores);
}

void standings_flush(struct lobby *lobby)
{
    lobby->club->standings.is_flushed = false;
    flush_and_set_timer(lobby);
}

bool standings_record(struct lobby *lobby, struct score_event event)
{
    const struct score_store *store = &lobby->config.store;
    char space[LINE_MAX_BYTES];

    event.date = standings_date(lobby);
    if (!scores_add(lobby->club->standings.scores, &event))
        return false;
    if (store->append)
        store->append(store->context, score_line_format(&event, space));
    standings_flush(lobby);
    return true;
}

struct owners *standings_owners(const struct lobby *lobby)
{
    return scores_owners(lobby->club->standings.scores);
}

static bool store_guest(struct lobby *lobby, const struct owner *owner, const struct name *claim)
{
    struct score_event event = {.kind = SCORE_EVENT_GUEST};

    if (!owners_line_is_due(standings_owners(lobby), owner, &event.guest))
        return true;
    event.guest.claim = *claim;
    return standings_record(lobby, event);
}

bool standings_store_owner(struct lobby *lobby, const struct owner *owner)
{
    return store_guest(lobby, owner, &(struct name){0});
}

/* Only a claim or a rename is stored here, so a visit with no race adds no guest to the file. */
bool standings_identify(struct player *player, const struct greeting *hello)
{
    struct lobby *lobby = player->lobby;
    struct standings *standings = &lobby->club->standings;
    struct owners *owners = standings_owners(lobby);
    struct score_guest line;

    if (!hello->secret.text[0])
        return true;
    if (!owners_arrive(owners, &hello->secret, &hello->name, &player->owner))
        return false;
    if (!owners_is_stored(owners, &player->owner)) {
        if (scores_can_claim(standings->scores, &hello->claim))
            store_guest(lobby, &player->owner, &hello->claim);
    } else if (owners_line_is_due(owners, &player->owner, &line) &&
               rate_limit_take(&standings->renames, 1, RENAMES_A_SECOND, RENAMES_BURST,
                               lobby->now)) {
        standings_store_owner(lobby, &player->owner);
    }
    return true;
}

static enum score_verdict judge(const struct race_report *report)
{
    const struct match *match = report->match;

    if (report->origin == ORIGIN_BOT)
        return SCORE_BOT;
    if (report->origin == ORIGIN_ROOM)
        return SCORE_ROOM;
    if (match->chosen_seed)
        return SCORE_SEED;
    if (owner_equal(&report->players[SEAT_0]->owner, &report->players[SEAT_1]->owner))
        return SCORE_SAME_NAME;
    if (report->result.winner == SEAT_NONE && report->result.ending != ENDING_DRAW)
        return SCORE_NO_WINNER;
    return SCORE_COUNTED;
}

static enum score_ending ending_of(const struct race_report *report)
{
    const struct result *result = &report->result;

    if (result->ending == ENDING_DRAW)
        return SCORE_BY_DRAW;
    if (result->ending == ENDING_EXIT)
        return SCORE_BY_EXIT;
    if (report->walked_out || report->steps[other_seat(result->winner)] == 0)
        return SCORE_BY_WALKOUT;
    return result->ending == ENDING_FORFEIT ? SCORE_BY_FORFEIT : SCORE_BY_DROP;
}

/* An owner's rating and arena points as they stand. */
static struct score_change figures_of(const struct lobby *lobby, const struct owner *owner)
{
    const struct score_row all_time = standings_of(lobby, LIST_ALL_TIME, owner);
    return (struct score_change){.verdict = SCORE_COUNTED,
                                 .rating = all_time.rating,
                                 .provisional = all_time.provisional,
                                 .points = standings_of(lobby, LIST_ARENA, owner).points};
}

static void count(struct lobby *lobby, const struct race_report *report,
                  struct score_change changes[SEATS])
{
    const struct owner owners[SEATS] = {report->players[SEAT_0]->owner,
                                        report->players[SEAT_1]->owner};
    const enum seat first = report->result.winner == SEAT_1 ? SEAT_1 : SEAT_0;
    const struct score_race race = {.owners = {owners[first], owners[other_seat(first)]},
                                    .ending = ending_of(report),
                                    .ms = report->result.ms,
                                    .arena = report->match->arena};
    const struct score_change before[SEATS] = {figures_of(lobby, &owners[SEAT_0]),
                                               figures_of(lobby, &owners[SEAT_1])};

    if (!standings_store_owner(lobby, &owners[SEAT_0]) ||
        !standings_store_owner(lobby, &owners[SEAT_1]) ||
        !standings_record(lobby, (struct score_event){.kind = SCORE_EVENT_RACE, .race = race})) {
        changes[SEAT_0].verdict = changes[SEAT_1].verdict = SCORE_FULL;
        return;
    }
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        changes[seat] = figures_of(lobby, &owners[seat]);
        changes[seat].change = (int32_t)changes[seat].rating - (int32_t)before[seat].rating;
        changes[seat].points -= before[seat].points;
    }
}

static void send_score(const struct player *player)
{
    player_send(player, &(struct message){.verb = VERB_SCORE, .score = player->club->score});
}

void standings_tell(struct player *player, struct score_change score)
{
    player->club->score = score;
    send_score(player);
}

void standings_result(struct lobby *lobby, const struct race_report *report)
{
    const enum score_verdict verdict = judge(report);
    struct score_change changes[SEATS] = {{.verdict = verdict}, {.verdict = verdict}};

    if (verdict == SCORE_COUNTED)
        count(lobby, report, changes);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (report->players[seat])
            standings_tell(report->players[seat], changes[seat]);
}

void standings_arrived(const struct player *player)
{
    const struct table *table = place_seat_table(player);
    if (table && table->phase == TABLE_OVER)
        send_score(player);
}

uint32_t standings_count(const struct lobby *lobby, enum list_kind list)
{
    return scores_count(lobby->club->standings.scores, TABLE_OF[list]);
}

uint32_t standings_arena_scorers(const struct lobby *lobby)
{
    return scores_arena_has_result(lobby->club->standings.scores)
               ? standings_count(lobby, LIST_ARENA)
               : 0;
}

struct score_row standings_row(const struct lobby *lobby, enum list_kind list, uint32_t index)
{
    return scores_row(lobby->club->standings.scores, TABLE_OF[list], index);
}

struct owner standings_owner_at(const struct lobby *lobby, enum list_kind list, uint32_t index)
{
    return scores_owner_at(lobby->club->standings.scores, TABLE_OF[list], index);
}

struct score_row standings_of(const struct lobby *lobby, enum list_kind list,
                              const struct owner *owner)
{
    return scores_row_of(lobby->club->standings.scores, TABLE_OF[list], owner);
}
