/* Keeping runs within their bounds, and who has seen their mazes. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "kept_runs.h"

enum { PLAYERS_AT_A_TIME = 16 }; /* by which the list of a maze's players grows */

/* ---- Mazes, and who has seen them ---- */

static bool is_daily(const struct run *run)
{
    return run->daily.text[0] != '\0';
}

static struct maze_key key_of_seed(uint32_t seed)
{
    struct maze_key key;
    text_format(key.text, sizeof key.text, "%" PRIu32, seed);
    return key;
}

static struct maze_key key_of_day(struct daily_maze maze)
{
    struct maze_key key;
    text_format(key.text, sizeof key.text, "day %d %u", maze.day, (unsigned)maze.mode);
    return key;
}

static struct run_maze *find_maze(const struct runs *runs, struct maze_key key)
{
    return (void *)index_find(&runs->mazes, key.text);
}

struct run_maze *runs_maze_of_seed(const struct runs *runs, uint32_t seed)
{
    return find_maze(runs, key_of_seed(seed));
}

bool runs_have_maze(const struct runs *runs, uint32_t seed)
{
    return runs_maze_of_seed(runs, seed) != NULL;
}

uint32_t runs_owner_hash(const struct runs *runs, const struct owner *owner)
{
    return (uint32_t)text_hash_folded(owner_key(owner), runs->mazes.salt);
}

bool run_maze_has_player(const struct run_maze *maze, uint32_t hash, uint32_t *place)
{
    *place = 0;
    for (uint32_t high = maze->player_count; *place < high;) {
        const uint32_t middle = *place + (high - *place) / 2;
        if (maze->players[middle] < hash)
            *place = middle + 1;
        else
            high = middle;
    }
    return *place < maze->player_count && maze->players[*place] == hash;
}

void run_maze_add_player(struct run_maze *maze, uint32_t hash)
{
    uint32_t *players = maze->players;
    uint32_t at;

    if (run_maze_has_player(maze, hash, &at))
        return;
    if (maze->player_count % PLAYERS_AT_A_TIME == 0)
        players = realloc(players, (maze->player_count + PLAYERS_AT_A_TIME) * sizeof *players);
    if (players)
        maze->players = players;
    if (!players || maze->player_count == RUN_MAZE_MAX_PLAYERS) {
        maze->is_closed = true;
        return;
    }
    memmove(players + at + 1, players + at, (maze->player_count++ - at) * sizeof *players);
    players[at] = hash;
}

void runs_set_seen(struct runs *runs, uint32_t seed, const struct owner *owner, bool is_seen)
{
    struct run_maze *maze = runs_maze_of_seed(runs, seed);
    uint32_t at;

    if (maze && is_seen)
        run_maze_add_player(maze, runs_owner_hash(runs, owner));
    else if (maze && run_maze_has_player(maze, runs_owner_hash(runs, owner), &at))
        memmove(maze->players + at, maze->players + at + 1,
                (--maze->player_count - at) * sizeof *maze->players);
}

/* ---- Keeping runs ---- */

struct runs *runs_new(struct owners *owners, uint64_t salt)
{
    struct runs *runs = calloc(1, sizeof *runs);
    if (runs) {
        runs->owners = owners;
        runs->mazes.salt = salt;
    }
    return runs;
}

void runs_set_listener(struct runs *runs, struct run_listener listener)
{
    runs->listener = listener;
}

bool runs_have_rules(const struct runs *runs, const struct rules *rules, uint32_t pace)
{
    struct rules others = *rules;

    others.plan.seed = runs->rules.plan.seed;
    others.first_to = runs->rules.first_to;
    others.trial = runs->rules.trial;
    others.given = runs->rules.given;
    return pace == runs->pace && rules_equal(&others, &runs->rules);
}

static bool is_offered(const struct runs *runs, const struct run *run)
{
    return !is_daily(run) && runs_have_rules(runs, &run->rules, run->pace);
}

void runs_set_rules(struct runs *runs, const struct rules *rules, uint32_t pace)
{
    runs->rules = *rules;
    runs->pace = pace;
    runs->newcomer_step_time = 0;
    for (size_t i = 0; i < runs->count; i++)
        runs->list[i]->is_offered = is_offered(runs, &runs->list[i]->run);
}

static void remove_run(struct runs *runs, struct kept_run *kept)
{
    struct run_maze *maze = kept->maze;
    struct kept_run **link = &maze->newest;
    size_t at = 0;

    if (runs->listener.removed)
        runs->listener.removed(runs->listener.context, &kept->run);
    while (runs->list[at] != kept)
        at++;
    for (runs->count--; at < runs->count; at++)
        runs->list[at] = runs->list[at + 1];
    while (*link && *link != kept)
        link = &(*link)->older;
    *link = kept->older;
    free(kept);
    if (!maze->newest) {
        index_remove(&maze->by_key);
        free(maze->players);
        free(maze);
    }
}

void runs_free(struct runs *runs)
{
    if (!runs)
        return;
    runs->listener.removed = NULL;
    while (runs->count > 0)
        remove_run(runs, runs->list[0]);
    free(runs);
}

bool run_is_owned_by(const struct kept_run *kept, const struct owner *owner, uint32_t hash)
{
    return kept->owner_hash == hash && owner_equal(&kept->run.owner, owner);
}

struct kept_run *runs_find_in_maze(const struct runs *runs, const struct run_maze *maze,
                                   const struct owner *owner)
{
    struct kept_run *kept = maze ? maze->newest : NULL;
    const uint32_t hash = kept ? runs_owner_hash(runs, owner) : 0;

    while (kept && !run_is_owned_by(kept, owner, hash))
        kept = kept->older;
    return kept;
}

/* The run that has to go now that this one has come, or NULL. */
static struct kept_run *surplus(const struct runs *runs, struct kept_run *added)
{
    struct kept_run *oldest = NULL;
    struct kept_run *oldest_own = NULL;
    size_t count = 0;
    size_t own = 0;

    for (size_t i = runs->count; i-- > 0;) {
        if (is_daily(&runs->list[i]->run))
            continue;
        oldest = runs->list[i];
        count++;
        if (run_is_owned_by(oldest, &added->run.owner, added->owner_hash)) {
            oldest_own = oldest;
            own++;
        }
    }
    if (own > RUNS_OF_ONE_OWNER)
        return oldest_own;
    return count > RUNS_KEPT ? oldest : NULL;
}

/* As in the day's table, the earlier of two equal times is ahead. */
static size_t runs_ahead_of(const struct kept_run *kept)
{
    size_t count = 0;

    for (const struct kept_run *other = kept->maze->newest; other; other = other->older)
        count += run_ms(&other->run) < run_ms(&kept->run) ||
                 (run_ms(&other->run) == run_ms(&kept->run) && other->run.id < kept->run.id);
    return count;
}

static struct kept_run *daily_surplus(const struct run_maze *maze)
{
    struct kept_run *slowest = maze->newest;

    for (struct kept_run *kept = slowest; kept; kept = kept->older)
        if (run_ms(&kept->run) > run_ms(&slowest->run))
            slowest = kept;
    return runs_ahead_of(slowest) >= RUNS_OF_ONE_DAY ? slowest : NULL;
}

bool runs_add(struct runs *runs, const struct run *run)
{
    const struct maze_key key =
        is_daily(run) ? key_of_day((struct daily_maze){day_number(run->daily), run->rules.mode})
                      : key_of_seed(run->rules.plan.seed);
    const uint32_t id = run->id != 0 ? run->id : runs->last_id + 1;
    const size_t size = run->count * sizeof *run->steps;
    struct run_maze *maze = find_maze(runs, key);

    if (id <= runs->last_id || runs->count == RUNS_CAPACITY ||
        runs_find_in_maze(runs, maze, &run->owner))
        return false;

    struct kept_run *kept = malloc(sizeof *kept + size);
    if (kept && !maze && (maze = calloc(1, sizeof *maze))) {
        maze->key = key;
        index_add(&runs->mazes, &maze->by_key, maze->key.text);
    }
    if (!kept || !maze) {
        free(kept);
        return false;
    }
    *kept = (struct kept_run){.owner_hash = runs_owner_hash(runs, &run->owner),
                              .is_offered = is_offered(runs, run),
                              .step_time = (double)later(run_ms(run), 1) / run->route,
                              .maze = maze,
                              .older = maze->newest,
                              .run = *run};
    kept->run.id = runs->last_id = id;
    kept->run.steps = memcpy(kept->steps, run->steps, size);
    maze->newest = runs->list[runs->count++] = kept;
    runs->newcomer_step_time = 0;
    run_maze_add_player(maze, kept->owner_hash);
    owners_reserve_id(runs->owners, &run->owner);
    if (runs->listener.added)
        runs->listener.added(runs->listener.context, &kept->run);

    struct kept_run *extra = is_daily(run) ? daily_surplus(maze) : surplus(runs, kept);
    if (extra)
        remove_run(runs, extra);
    return true;
}

void runs_reserve_id(struct runs *runs, uint32_t id)
{
    runs->last_id = (uint32_t)later(runs->last_id, id);
}

void runs_expire(struct runs *runs, int today)
{
    for (size_t i = runs->count; i-- > 0;) {
        struct kept_run *kept = runs->list[i];
        const int days_ago = is_daily(&kept->run) ? today - day_number(kept->run.daily) : 0;
        if (days_ago > 1 || (days_ago == 1 && runs_ahead_of(kept) > 0))
            remove_run(runs, kept);
    }
}

const struct run *runs_find(const struct runs *runs, uint32_t id)
{
    for (size_t i = runs->count; i-- > 0;)
        if (runs->list[i]->run.id == id)
            return &runs->list[i]->run;
    return NULL;
}

const struct run *runs_find_daily(const struct runs *runs, struct daily_maze maze,
                                  const struct owner *owner)
{
    const struct kept_run *kept = runs_find_in_maze(runs, find_maze(runs, key_of_day(maze)), owner);
    return kept ? &kept->run : NULL;
}
