/* A lobby that stores its scores and can restart on them, and tries at its daily maze. */
#ifndef SUPPORT_STORE_TEST_H
#define SUPPORT_STORE_TEST_H

#include <stdlib.h>

#include "amazeng/timestamp.h"
#include "score_test.h"

#define TRY "PLAY daily=1"

static struct {
    millis started; /* the date at which the lobby's clock was 0 */
    struct buffer lines;
    struct score_reader reader;
} store;

static inline void append(void *context, struct bytes line)
{
    (void)context;
    REQUIRE(buffer_append(&store.lines, line, UINT32_MAX));
}

static inline millis date(void *context)
{
    (void)context;
    return store.started + harness.now;
}

/* Opens a lobby on all the lines that were stored so far. */
static inline void open_at(const char *time, struct lobby_config config)
{
    harness.now = 0;
    REQUIRE(timestamp_parse(time, &store.started));
    store.reader = (struct score_reader){.scores = scores_new(0)};
    REQUIRE(score_log_read(&store.reader, bytes_of(SCORE_LOG_HEADER "\n")) &&
            score_log_read(&store.reader, buffer_bytes(&store.lines)));
    config.store = (struct score_store){store.reader.scores, .append = append, .date = date};
    harness_open(&harness, config);
}

static inline void restart_at(const char *time, struct lobby_config config)
{
    harness_close(&harness);
    scores_free(store.reader.scores);
    open_at(time, config);
}

static inline int open_at_noon(void **state)
{
    (void)state;
    open_at("2026-12-25T12:00:00Z", scoring_config());
    return 0;
}

static inline int close_all(void **state)
{
    close_harness(state);
    scores_free(store.reader.scores);
    buffer_clear(&store.lines);
    return 0;
}

static inline const char *text_of(const struct buffer *buffer)
{
    static char text[8 * LINE_MAX_BYTES];
    text_format(text, sizeof text, "%.*s", (int)buffer->length, buffer->length ? buffer->data : "");
    return text;
}

/* Returns the seed. */
static inline uint32_t go(char who)
{
    say(who, "READY\n");
    pass(0);
    HEARS(who, "GO *");
    return (uint32_t)strtoul(harness.line + strlen("GO "), NULL, 10);
}

static inline const char *moves_for(uint32_t seed)
{
    static char line[LINE_MAX_BYTES];
    struct maze_plan plan = rules_default().plan;
    char route[MAZE_MAX_CELLS] = "";

    plan.seed = seed;
    struct maze *maze = maze_build(&plan);
    text_format(line, sizeof line, "MOVE %.*s\n", (int)solve(maze, route), route);
    free(maze);
    return line;
}

/* Sends the whole route at once, so long from now, and waits for the result. */
static inline void get_out(char who, uint32_t seed, millis after)
{
    pass(after);
    say(who, moves_for(seed));
    for (int steps = 0; !comes(who, "RESULT 0 exit *"); steps++) {
        assert_in_range(steps, 0, LINE_MAX_BYTES);
        pass(RACE_DEFAULT_PACE);
    }
}

static inline void run_try(char who, millis after)
{
    say(who, TRY "\n");
    get_out(who, go(who), after);
}

#define STORE_TEST(name) cmocka_unit_test_setup_teardown(name, open_at_noon, close_all)

#endif
