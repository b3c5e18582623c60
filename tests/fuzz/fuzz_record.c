/* The record reader. What it accepts must survive being written, replayed and made a ghost. */
#include <stdlib.h>

#include "amazeng/record.h"
#include "amazeng/scene.h"
#include "fuzz.h"

static void check_rewriting(const struct record *record)
{
    struct stored_fault fault;
    struct buffer text = {0};
    struct record again;

    REQUIRE(record_write(record, &text) && record_read(buffer_bytes(&text), &again, &fault));
    REQUIRE(again.race.count == record->race.count);
    transcript_free(&again.race);
    buffer_clear(&text);
}

static void check_replay(const struct transcript *race)
{
    static struct replay replay;

    REQUIRE(replay_start(&replay, race, 0));
    replay_tick(&replay, UINT32_MAX);
    REQUIRE(replay.scene.stage == STAGE_OVER);
    replay_control(&replay, REPLAY_BACK, UINT32_MAX);
    scene_free(&replay.scene);
}

static void check_ghost(const struct transcript *race)
{
    const struct maze_plan plan = transcript_plan(race);
    cell_id cell = MAZE_START;
    struct walk walk;

    if (record_ghost(race, race->result.winner, &walk))
        return;
    struct maze *maze = maze_build(&plan);
    for (size_t i = 0; i < walk.count; i++)
        REQUIRE(race_step(maze, &cell, walk.steps[i].dir));
    REQUIRE(cell == maze_exit(maze));
    free(maze);
    free(walk.steps);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct stored_fault fault;
    struct record record;

    if (!record_read((struct bytes){(const char *)data, size}, &record, &fault)) {
        REQUIRE(fault.reason[0] && is_harmless(fault.reason));
        return 0;
    }
    check_rewriting(&record);
    check_replay(&record.race);
    check_ghost(&record.race);
    transcript_free(&record.race);
    return 0;
}
