/* What must hold, judged from the lines on the wire and the players' minds, never the lobby's. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "amazeng/record.h"
#include "sim.h"

#define LONGEST_PENALTY (64 * SECOND)

enum { BREAKS_WITHOUT_PENALTY = 2, BURST = 32 };

void oracle_fail(const struct world *world, const char *condition, const char *file, int line)
{
    (void)fflush(stdout);
    (void)fprintf(stderr,
                  "%s:%d: at %" PRId64 " ms, failed: %s\nreplay it with: sim --seed %" PRIu64 "\n",
                  file, line, world->now, condition, world->seed);
    _Exit(EXIT_FAILURE);
}

static struct saga *saga_of(struct world *world, uint32_t id)
{
    CHECK(world, id < MAX_MATCHES);
    return &world->sagas[id];
}

static bool is_seated(const struct earshot *earshot, enum stage stage)
{
    return earshot->stage == stage && earshot->match.seat != SEAT_NONE;
}

/* Counts both racers of a match that fell through, which is more than the lobby blames. */
static void leave_match(struct world *world, struct cable *cable, enum stage next)
{
    CHECK(world, !is_seated(&cable->earshot, STAGE_RUNNING)); /* its RESULT comes first */
    if (is_seated(&cable->earshot, STAGE_COUNTDOWN) && cable->earshot.match.bot == BOT_NONE)
        cable->broken_matches++;
    cable->earshot.stage = next;
}

static void hear_go(struct world *world, struct earshot *earshot, const struct go *go)
{
    struct saga *saga = saga_of(world, earshot->match.id);

    CHECK(world, earshot->stage == STAGE_COUNTDOWN);
    earshot->stage = STAGE_RUNNING;
    if (!saga->maze) {
        struct maze_plan plan = earshot->match.rules.plan;
        plan.seed = go->seed;
        saga->maze = maze_build(&plan);
        saga->began = world->now;
        world->races++;
        CHECK(world, saga->maze && !go->late);
    }
    CHECK(world, go->checksum == maze_checksum(saga->maze));
    CHECK(world, go->late || saga->began == world->now);
}

/* Steps that nobody was there to hear are taken on trust from the next snapshot. */
static void hear_step(struct world *world, const struct earshot *earshot, const struct step *step)
{
    struct saga *saga = saga_of(world, earshot->match.id);
    struct racer *racer = &saga->racers[step->seat];
    const millis pace = earshot->match.pace;
    enum direction way;

    CHECK(world, earshot->stage == STAGE_RUNNING);
    CHECK(world, maze_contains(saga->maze, (int)step->x, (int)step->y));
    CHECK(world, step->ms >= step->count * pace && step->ms <= world->now - saga->began);
    const room_id room = maze_room(saga->maze, (int)step->x, (int)step->y);
    if (step->count == racer->steps)
        CHECK(world, room == racer->room && step->ms == racer->stepped_at);
    if (step->count <= racer->steps)
        return;
    if (!step->sync) {
        CHECK(world, !saga->over && step->count == racer->steps + 1);
        CHECK(world, maze_door_between(saga->maze, racer->room, room, &way));
        saga->due[step->seat] = later(saga->due[step->seat], step->ms - BURST * pace) + pace;
        CHECK(world, step->ms >= saga->due[step->seat]);
    }
    *racer = (struct racer){room, step->count, step->ms};
}

static void hear_result(struct world *world, struct earshot *earshot, const struct result *result)
{
    struct saga *saga = saga_of(world, earshot->match.id);
    millis out_at[SEATS];

    CHECK(world, earshot->stage == STAGE_RUNNING);
    earshot->stage = STAGE_OVER;
    CHECK(world, !saga->over || memcmp(result, &saga->result, sizeof *result) == 0);
    saga->over = true;
    saga->result = *result;

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        out_at[seat] = saga->racers[seat].room == maze_exit(saga->maze)
                           ? saga->racers[seat].stepped_at
                           : NEVER;
    if (result->ending == ENDING_EXIT)
        CHECK(world, result->winner != SEAT_NONE &&
                         out_at[result->winner] < out_at[other_seat(result->winner)]);
    else if (result->ending == ENDING_DRAW)
        CHECK(world, out_at[SEAT_0] == out_at[SEAT_1] && out_at[SEAT_0] != NEVER);
    else
        CHECK(world,
              out_at[SEAT_0] == NEVER && (out_at[SEAT_1] == NEVER || earshot->match.rules.trial));
}

static void hear_line(struct world *world, struct cable *cable, struct bytes line)
{
    struct earshot *earshot = &cable->earshot;
    struct message message;
    struct refusal refusal;

    CHECK(world, message_parse(line, FROM_SERVER, &message, &refusal) == PARSE_OK);
    if (message.verb == VERB_MATCH) {
        leave_match(world, cable, STAGE_COUNTDOWN);
        earshot->match = message.match;
        earshot->matched_at = world->last_match_at = world->now;
        world->last_match = (uint32_t)later(world->last_match, message.match.id);
        if (message.match.bot == BOT_NONE && message.match.seat != SEAT_NONE)
            world->broken_matches[cable->network]++; /* until GO proves otherwise */
    } else if (message.verb == VERB_GO) {
        if (earshot->match.bot == BOT_NONE && earshot->match.seat != SEAT_NONE)
            world->broken_matches[cable->network]--;
        hear_go(world, earshot, &message.go);
    } else if (message.verb == VERB_AT) {
        hear_step(world, earshot, &message.step);
    } else if (message.verb == VERB_RESULT) {
        hear_result(world, earshot, &message.result);
    } else if (message.verb == VERB_OK || message.verb == VERB_WAIT || message.verb == VERB_ABORT) {
        leave_match(world, cable, STAGE_NONE);
    } else if (message.verb == VERB_ERR) {
        CHECK(world, message.refusal.code >= ERR_STATE && message.refusal.code != ERR_NAME);
    }
}

void oracle_hear(struct world *world, struct cable *cable, struct bytes output)
{
    struct bytes line;
    while (lines_next(&cable->earshot.reader, &output, &line) == LINE_READY)
        hear_line(world, cable, line);
}

static bool is_settled(const struct world *world, struct actor *actor)
{
    return is_awake(world, actor) && network_is_drained(actor);
}

static void inspect_agreement(struct world *world, const struct actor *actor)
{
    const struct player *player = &actor->player;
    const struct earshot *earshot = &actor->cable->earshot;

    CHECK(world, player->fences_due == 0 && player->goal == ERRAND_NONE);
    CHECK(world, !player->answer_due && player->phase != PHASE_CONNECTING);
    CHECK(world, player_is_racing(player) ==
                     (is_seated(earshot, STAGE_COUNTDOWN) || is_seated(earshot, STAGE_RUNNING)));
    if (is_seated(earshot, STAGE_COUNTDOWN))
        CHECK(world, world->now - earshot->matched_at <=
                         later(world->config.countdown, world->config.timeout / 3));
    if (!is_seated(earshot, STAGE_RUNNING))
        return;

    /* Steps are held for one pace at most, so after that a guess has to be the truth. */
    const struct saga *saga = saga_of(world, earshot->match.id);
    const struct racer *truth = &saga->racers[earshot->match.seat];
    CHECK(world, player->stride.in_step);
    if (world->now >
        later(actor->cable->heard_at, saga->began + truth->stepped_at) + earshot->match.pace)
        CHECK(world, player->scene.guess == truth->room && player->stride.steps == truth->steps);
}

static bool may_be_penalised(const struct world *world, const struct actor *actor)
{
    return (actor->network > 0 ? world->broken_matches[actor->network]
                               : actor->cable->broken_matches) > BREAKS_WITHOUT_PENALTY;
}

static void inspect_pairing(struct world *world, struct actor *actor)
{
    for (struct actor *other = world->actors; other < actor; other++) {
        if (is_settled(world, other) && other->player.queued &&
            text_same(other->player.queued_room.text, actor->player.queued_room.text)) {
            CHECK(world, may_be_penalised(world, actor) || may_be_penalised(world, other));
            CHECK(world,
                  world->now - world->last_match_at <= LONGEST_PENALTY + world->config.timeout);
        }
    }
}

void oracle_inspect(struct world *world)
{
    for (struct actor *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        CHECK(world, !actor->player.queued || actor->player.contact.state == CONTACT_UP);
        if (!is_settled(world, actor))
            continue;
        inspect_agreement(world, actor);
        if (actor->player.queued)
            inspect_pairing(world, actor);
    }
}

/* Whatever happened to the connection, what a player heard makes a valid record. */
void oracle_check_record(struct world *world, const struct transcript *race)
{
    const struct record written = {.date = "2026-12-25T10:00:00Z", .race = *race};
    struct record_fault fault = {0};
    struct buffer text = {0};
    struct record read;

    CHECK(world, record_write(&written, &text));
    const bool valid = record_read(buffer_bytes(&text), &read, &fault);
    if (!valid)
        printf("%.*sline %zu: %s\n", (int)text.length, text.data, fault.line, fault.reason);
    CHECK(world, valid && read.race.count == race->count);
    transcript_free(&read.race);
    buffer_clear(&text);
}
