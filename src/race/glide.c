#include "amazeng/glide.h"

#include <string.h>

/*
 * A terminal reports no key going up. A held key comes again after a delay, and then in quick
 * succession; these bound the usual settings of X11, Windows, macOS and the Linux console.
 */
enum { REPEAT_GAP_MOST = 110, REPEAT_DELAY_LEAST = 200, REPEAT_DELAY_MOST = 750 };

enum { CORRIDOR_DOORS = 2 };

static void forget_oldest(struct glide_events *events, size_t count)
{
    events->count -= count;
    memmove(events->items, events->items + count, events->count * sizeof *events->items);
}

static void forget_before(struct glide_events *events, millis moment)
{
    while (events->count > 0 && events->items[0].at < moment)
        forget_oldest(events, 1);
}

static void keep(struct glide_events *events, struct glide_event event)
{
    if (events->count == GLIDE_MAX_KEPT)
        forget_oldest(events, 1);
    events->items[events->count++] = event;
}

/* Removes the oldest with that key, if there is one. */
static bool use_up(struct glide_events *events, enum glide_key key)
{
    for (size_t i = 0; i < events->count; i++) {
        if (events->items[i].key == key) {
            memmove(events->items + i, events->items + i + 1,
                    (--events->count - i) * sizeof *events->items);
            return true;
        }
    }
    return false;
}

static bool leads_onward(const struct glide *glide, enum direction dir)
{
    return maze_is_open(glide->maze, glide->cell, dir) &&
           !(glide->has_stepped && dir == opposite(glide->came_by));
}

static void head(struct glide *glide, enum direction dir, millis now)
{
    glide->moving = true;
    glide->heading = dir;
    glide->due = later(now, glide->arrived_at + glide->step_time);
}

/* The other way out of a corridor's cell. */
static enum direction corridor_way(const struct maze *maze, cell_id cell, enum direction came_by)
{
    enum direction dir = DIR_UP;
    while (!maze_is_open(maze, cell, dir) || dir == opposite(came_by))
        dir++;
    return dir;
}

/* Whether that way is open where the racer stands, or at a fork that a kept key would reach. */
static bool fits_next_fork(const struct glide *glide, enum direction dir)
{
    enum direction way = glide->heading;
    cell_id cell = glide->cell;

    if (!glide->moving)
        return maze_is_open(glide->maze, cell, dir);
    for (millis time = 0; time < GLIDE_KEY_KEPT; time += glide->step_time) {
        cell = maze_beside(glide->maze, cell, way);
        if (maze_doors(glide->maze, cell) != CORRIDOR_DOORS)
            return dir != opposite(way) && maze_is_open(glide->maze, cell, dir);
        way = corridor_way(glide->maze, cell, way);
    }
    return false;
}

/*
 * People press at bends out of habit, so each bend uses up one key that goes its way, and no fork
 * gets it. The list has the keys when a bend comes, and the bends when a key comes. A key that may
 * as well be meant for the next fork is left to it, if this player has shown no such habit.
 */
static bool pair_key_with_bend(struct glide *glide, struct glide_events *others, enum direction dir)
{
    const uint32_t limit =
        glide->habit_seen ? GLIDE_BENDS_TO_LOSE_HABIT : GLIDE_BENDS_TO_DOUBT_HABIT;
    const bool is_ambiguous = fits_next_fork(glide, dir);

    if ((is_ambiguous && glide->bends_without_key >= limit) || !use_up(others, (enum glide_key)dir))
        return false;
    if (!is_ambiguous) {
        glide->habit_seen = true;
        glide->bends_without_key = 0;
    }
    return true;
}

static void follow_corridor(struct glide *glide)
{
    const enum direction dir = corridor_way(glide->maze, glide->cell, glide->came_by);

    head(glide, dir, glide->arrived_at);
    if (dir != glide->came_by && !pair_key_with_bend(glide, &glide->keys, dir)) {
        keep(&glide->bends, (struct glide_event){(enum glide_key)dir, glide->arrived_at});
        glide->bends_without_key++;
    }
}

/* Keys that are passed over were slips, which must not choose at a later fork. */
static void choose_at_fork(struct glide *glide)
{
    while (glide->keys.count > 0 && !glide->moving) {
        const enum direction dir = (enum direction)glide->keys.items[0].key;
        forget_oldest(&glide->keys, 1);
        if (leads_onward(glide, dir))
            head(glide, dir, glide->arrived_at);
    }
}

static void step(struct glide *glide, millis now)
{
    /* A late wake-up does not slow the racer, but a long stall is not made up for in a burst. */
    glide->arrived_at = now - glide->due < glide->step_time ? glide->due : now;
    glide->cell = maze_beside(glide->maze, glide->cell, glide->heading);
    glide->came_by = glide->heading;
    glide->has_stepped = true;
    glide->moving = false;
    forget_before(&glide->keys, glide->arrived_at - GLIDE_KEY_KEPT);

    if (glide->cell == maze_exit(glide->maze))
        return;
    if (maze_doors(glide->maze, glide->cell) == CORRIDOR_DOORS)
        follow_corridor(glide);
    else
        choose_at_fork(glide); /* at a dead end no key leads onward */
}

static void turn_round(struct glide *glide, millis now)
{
    glide->keys.count = glide->bends.count = 0;
    if (glide->has_stepped)
        head(glide, opposite(glide->came_by), now);
}

/* The press is as old as it says, which matters for one that was in doubt. */
static void obey(struct glide *glide, struct glide_event press, millis now)
{
    const enum direction dir = (enum direction)press.key;

    if (glide->cell == maze_exit(glide->maze))
        return;
    if (press.key == GLIDE_TURN_ROUND) {
        turn_round(glide, now);
        return;
    }
    forget_before(&glide->bends, press.at - GLIDE_BEND_KEPT);
    if (pair_key_with_bend(glide, &glide->bends, dir)) {
        if (glide->bends_without_key > 0) /* that bend has had its key after all */
            glide->bends_without_key--;
        return;
    }
    if (glide->moving)
        keep(&glide->keys, press);
    else if (press.at < glide->arrived_at ? leads_onward(glide, dir)
                                          : maze_is_open(glide->maze, glide->cell, dir))
        head(glide, dir, now);
}

static millis doubt_ends_at(const struct glide *glide)
{
    return glide->in_doubt ? glide->last_press.at + REPEAT_GAP_MOST + 1 : NEVER;
}

static void end_doubt(struct glide *glide, millis now)
{
    glide->in_doubt = false;
    obey(glide, glide->last_press, now);
}

void glide_start(struct glide *glide, const struct maze *maze, cell_id cell, millis pace,
                 millis now)
{
    *glide = (struct glide){.maze = maze,
                            .step_time = glide_step_time(pace),
                            .cell = cell,
                            .arrived_at = now - glide_step_time(pace),
                            .has_pressed = glide->has_pressed,
                            .last_press = glide->last_press};
}

void glide_ignore(struct glide *glide, enum glide_key key, millis now)
{
    glide->has_pressed = true;
    glide->last_press = (struct glide_event){key, now};
    glide->in_doubt = false;
}

/* The first repeat of a held key looks like a new press, until the second comes close behind. */
void glide_press(struct glide *glide, enum glide_key key, millis now)
{
    const bool is_same = glide->has_pressed && glide->last_press.key == key;
    const millis gap = is_same ? now - glide->last_press.at : NEVER;

    if (glide->in_doubt && gap > REPEAT_GAP_MOST)
        end_doubt(glide, now);
    glide_ignore(glide, key, now);
    if (gap >= REPEAT_DELAY_LEAST && gap <= REPEAT_DELAY_MOST)
        glide->in_doubt = true;
    else if (gap > REPEAT_GAP_MOST)
        obey(glide, glide->last_press, now);
}

millis glide_deadline(const struct glide *glide)
{
    return earlier(glide->moving ? glide->due : NEVER, doubt_ends_at(glide));
}

bool glide_advance(struct glide *glide, millis now, enum direction *dir)
{
    if (doubt_ends_at(glide) <= now)
        end_doubt(glide, now);
    if (!glide->moving || glide->due > now)
        return false;
    *dir = glide->heading;
    step(glide, now);
    return true;
}
