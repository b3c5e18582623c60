/* Runs as rivals: choosing one for a player, and the news of how each did. */
#include <stdlib.h>
#include <string.h>

#include "kept_runs.h"

enum { NEWCOMER_PERCENTILE = 75 }; /* of the kept runs, from the fastest */

/* ---- Choosing a run ---- */

static int compare_times(const void *a, const void *b)
{
    const double *first = a;
    const double *second = b;
    return (*first > *second) - (*first < *second);
}

/* Of the offered runs: the owner's, or with NULL everybody's. 0 if there are none. */
static double step_time_at(const struct runs *runs, const struct owner *owner, size_t percentile)
{
    const uint32_t hash = owner ? runs_owner_hash(runs, owner) : 0;
    double times[RUNS_KEPT];
    size_t count = 0;

    for (size_t i = 0; i < runs->count; i++)
        if (runs->list[i]->is_offered && (!owner || run_is_owned_by(runs->list[i], owner, hash)))
            times[count++] = runs->list[i]->step_time;
    if (count == 0)
        return 0;
    qsort(times, count, sizeof *times, compare_times);
    return times[count * percentile / 100];
}

static double usual_step_time(struct runs *runs, const struct owner *owner)
{
    const double own = step_time_at(runs, owner, 50);

    if (own == 0 && runs->newcomer_step_time == 0)
        runs->newcomer_step_time = step_time_at(runs, NULL, NEWCOMER_PERCENTILE);
    return own > 0 ? own : runs->newcomer_step_time;
}

static bool is_new_to(const struct kept_run *kept, uint32_t hash, const uint32_t *seeds,
                      size_t seed_count)
{
    const struct run_maze *maze = kept->maze;
    uint32_t at;

    for (size_t i = 0; i < seed_count; i++)
        if (seeds[i] == kept->run.rules.plan.seed)
            return false;
    return !maze->is_closed && maze->player_count < RUN_MAZE_MAX_PLAYERS &&
           !run_maze_has_player(maze, hash, &at);
}

/* Of two that are equally near, the newer. */
const struct run *runs_choose(struct runs *runs, const struct owner *owner, const uint32_t *seeds,
                              size_t seed_count)
{
    const double usual = usual_step_time(runs, owner);
    const uint32_t hash = runs_owner_hash(runs, owner);
    const struct run *nearest = NULL;
    double least_ratio = 0;

    for (size_t i = runs->count; i-- > 0;) {
        const struct kept_run *kept = runs->list[i];
        if (!kept->is_offered)
            continue;

        const double ratio =
            kept->step_time > usual ? kept->step_time / usual : usual / kept->step_time;
        if ((!nearest || ratio < least_ratio) && is_new_to(kept, hash, seeds, seed_count)) {
            nearest = &kept->run;
            least_ratio = ratio;
        }
    }
    return nearest;
}

/* ---- News ---- */

void runs_add_event(struct runs *runs, const struct score_event *event)
{
    const struct score_run *line = &event->run;
    struct run_maze *maze = runs_maze_of_seed(runs, line->seed);

    owners_reserve_id(runs->owners, &line->racer);
    owners_reserve_id(runs->owners, &line->owner);
    if (!maze)
        return;
    run_maze_add_player(maze, runs_owner_hash(runs, &line->racer));
    run_maze_add_player(maze, runs_owner_hash(runs, &line->owner));

    struct kept_run *kept = line->has_ended ? runs_find_in_maze(runs, maze, &line->owner) : NULL;
    if (kept) {
        memmove(kept->attempts + 1, kept->attempts, (NEWS_LINES - 1) * sizeof *kept->attempts);
        kept->attempts[0] = (struct attempt){line->racer, later(event->date, 1), line->ms};
    }
}

static struct run_news news_of(const struct runs *runs, const struct kept_run *kept,
                               const struct attempt *attempt)
{
    const uint32_t own_ms = run_ms(&kept->run);
    struct run_news news = {.outcome = NEWS_WON,
                            .racer = owners_name(runs->owners, &attempt->racer),
                            .at = attempt->date};

    if (attempt->ms > own_ms) {
        news.margin = attempt->ms == SCORE_GAVE_UP ? 0 : attempt->ms - own_ms;
    } else if (attempt->ms == own_ms) {
        news.outcome = NEWS_DRAW;
    } else {
        const struct kept_run *winner = runs_find_in_maze(runs, kept->maze, &attempt->racer);
        news.outcome = NEWS_LOST;
        news.margin = own_ms - attempt->ms;
        news.retry = winner ? winner->run.id : 0;
    }
    return news;
}

size_t runs_news(const struct runs *runs, const struct owner *owner,
                 struct run_news news[NEWS_LINES])
{
    const uint32_t hash = runs_owner_hash(runs, owner);
    size_t count = 0;

    for (size_t i = runs->count; i-- > 0;) {
        const struct kept_run *kept = runs->list[i];
        if (!run_is_owned_by(kept, owner, hash))
            continue;
        for (size_t j = 0; j < NEWS_LINES && kept->attempts[j].date != 0; j++) {
            size_t at = 0;
            while (at < count && news[at].at >= kept->attempts[j].date)
                at++;
            if (at == NEWS_LINES)
                break;
            count += count < NEWS_LINES;
            memmove(news + at + 1, news + at, (count - at - 1) * sizeof *news);
            news[at] = news_of(runs, kept, &kept->attempts[j]);
        }
    }
    return count;
}
