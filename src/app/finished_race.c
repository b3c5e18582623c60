#include "finished_race.h"

#include <string.h>

#include "amazeng/archive.h"

_Static_assert((int)BEST_REMARK_SIZE <= (int)REMARK_SIZE, "it is shown as a remark");

/*
 * The first run of a random maze counts for its size, and a retry for that maze alone. The retry is
 * still no personal best unless it beats the first run. Gives that time, or NEVER.
 */
static millis note_maze_best(struct game *game, struct summary run)
{
    run.match.chosen_seed = true;
    const struct course maze = summary_course(&run);
    const millis before =
        strcmp(maze.text, game->last_maze.course.text) == 0 ? game->last_maze.best : NEVER;

    game->last_maze.course = maze;
    game->last_maze.best = earlier(before, run.own_ms);
    return before;
}

static void compare_with_best(struct game *game, const struct summary *run, struct remarks *remarks)
{
    const struct course course = summary_course(run);
    millis best = note_maze_best(game, *run);
    struct record record;

    const enum best_lookup lookup = archive_best(&course, &record);
    if (lookup == BEST_FOUND) {
        best = earlier(best, record_summary(&record).own_ms);
        transcript_free(&record.race);
    }
    if (lookup != BEST_UNKNOWN)
        remarks->is_record = best_remark(run->own_ms, best, remarks->best);
}

/* A failure is mentioned only once on the screen. */
static void save(struct game *game, struct client *client, struct record *record)
{
    const uint32_t microseconds = clock_date(record->date);
    const struct summary run = record_summary(record);
    struct record_fault fault;

    if (run.own_steps > 0 && client->scene.match.id == run.match.id)
        compare_with_best(game, &run, &client->scene.remarks);
    if (archive_save(record, microseconds, &fault) || game->save_fault[0])
        return;
    text_format(game->save_fault, sizeof game->save_fault, "%s%s",
                fault.line > 0 ? "it would not open again, because " : "", fault.reason);
    client_notify(client, "Race not saved: %s", game->save_fault);
}

bool finished_race_keep(struct game *game, struct client *client)
{
    struct record record;

    if (!client_take_finished(client, &record.race))
        return false;
    if (game_is_recorded(game))
        save(game, client, &record);
    if (game->on_race)
        game->on_race(game->context, &record.race, client);
    transcript_free(&record.race);
    return true;
}
