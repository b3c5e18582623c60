/* The scores file's reader. What it accepts must give sound tables, and survive being rewritten. */
#include "amazeng/runs.h"
#include "amazeng/score_log.h"
#include "fuzz.h"

static void check_table(struct scores *scores, enum score_table table)
{
    /* The last arena's table is still listed, but gives nobody a place in the new one. */
    const bool is_old = table == SCORES_ARENA && !scores_arena_has_result(scores);
    uint64_t wins = 0;
    uint64_t losses = 0;
    struct name above = {0};

    for (uint32_t i = 0; i < scores_count(scores, table); i++) {
        const struct score_row row = scores_row(scores, table, i);
        const struct owner owner = scores_owner_at(scores, table, i);
        REQUIRE(is_harmless(row.name.text));
        REQUIRE(i == 0 || !name_equal(&row.name, &above));
        above = row.name;
        REQUIRE(scores_row_of(scores, table, &owner).rank == (is_old ? 0 : i + 1));
        wins += row.wins;
        losses += row.losses;
    }
    REQUIRE(wins == losses);
}

/* The days around those of the samples. */
static void check_tries(struct tries *tries, enum race_mode mode)
{
    const int christmas = day_number((struct day){"2026-12-25"});

    for (struct daily_maze maze = {christmas - 2, mode}; maze.day <= christmas + 2; maze.day++) {
        for (uint32_t i = 0; i < tries_finishers(tries, maze); i++) {
            const struct score_row row = tries_row(tries, maze, i);
            const struct owner owner = tries_owner_at(tries, maze, i);
            REQUIRE(is_harmless(row.name.text));
            REQUIRE(tries_row_of(tries, maze, &owner).rank == i + 1);
            REQUIRE(i == 0 || tries_row(tries, maze, i - 1).ms <= row.ms);
        }
    }
}

/* Runs for the RUN lines of the sample to be about. */
static void add_runs(struct runs *runs)
{
    static const char *const OWNERS[] = {"ana=1", "bo", "cy"};
    struct run run = {.rules = rules_default(), .route = 1, .count = 1};

    runs_set_rules(runs, &run.rules, run.pace);
    run.rules.plan.seed = 4130226904;
    run.steps = &(struct run_step){.at = 6558};
    for (size_t i = 0; i < COUNT_OF(OWNERS); i++)
        REQUIRE(owner_parse(OWNERS[i], &run.owner) && runs_add(runs, &run));
}

static void check_runs(struct runs *runs)
{
    struct run_news news[NEWS_LINES];
    const struct owner *owner = &runs_find(runs, 1)->owner;
    const size_t count = runs_news(runs, owner, news);

    REQUIRE(!runs_choose(runs, owner, NULL, 0));
    for (size_t i = 0; i < count; i++) {
        REQUIRE(is_harmless(news[i].racer.text) && (i == 0 || news[i].at <= news[i - 1].at));
        REQUIRE(news[i].retry == 0 ||
                (news[i].outcome == NEWS_LOST && runs_find(runs, news[i].retry)));
    }
}

static void check_rewriting(struct bytes text)
{
    char line[LINE_MAX_BYTES];
    char written[LINE_MAX_BYTES];
    char fault[SCORE_FAULT_SIZE];
    struct score_event event;

    text_format(line, sizeof line, "%.*s", (int)text.length, text.data);
    line[strcspn(line, "\n")] = '\0';
    if (score_line_parse(line, &event, fault) != SCORE_LINE_OK)
        return;
    const size_t length = score_line_format(&event, written).length;
    text_format(line, sizeof line, "%.*s", (int)length - 1, written);
    REQUIRE(score_line_parse(line, &event, fault) == SCORE_LINE_OK);
    REQUIRE(strcmp(score_line_format(&event, line).data, written) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bytes text = {(const char *)data, size};
    struct score_reader reader = {.scores = scores_new(0)};
    struct bytes rest;
    char first;

    add_runs(scores_runs(reader.scores));
    if (score_log_read(&reader, text) && score_log_finish(&reader))
        REQUIRE(reader.stream.offset <= size && (!reader.is_torn || reader.stream.offset < size));
    else
        REQUIRE(reader.fault[0] && is_harmless(reader.fault));
    for (enum score_table table = 0; table <= SCORES_ARENA; table++)
        check_table(reader.scores, table);
    check_tries(scores_tries(reader.scores), MODE_CLASSIC);
    check_tries(scores_tries(reader.scores), MODE_GLIDE);
    check_runs(scores_runs(reader.scores));
    scores_free(reader.scores);
    while (next_piece(&text, &first, &rest))
        check_rewriting((struct bytes){rest.data - 1, rest.length + 1});
    return 0;
}
