#include "amazeng/glide.h"

#include <string.h>

/*
 * A terminal reports no key going up. A held key comes again after a delay, and then in quick
 * succession; these bound the usual settings of X11, Windows, macOS and the Linux console.
 */
enum { REPEAT_GAP_MOST = 110, REPEAT_DELAY_LEAST = 200, REPEAT_DELAY_MOST = 750 };

enum { CORRIDOR_DOORS = 2 };

static void forget(struct glide_events *events, size_t i)
{
    memmove(events->items + i, events->items + i + 1,
            (--events->count - i) * sizeof *events->items);
}

static void forget_before(struct glide_events *events, millis moment)
{
    while (events->count > 0 && events->items[0].at < moment)
        forget(events, 0);
}

static void keep(struct glide_events *events, struct glide_event event)
{
    if (events->count == GLIDE_MAX_KEPT)
        forget(events, 0);
    events->items[events->count++] = event;
}

/* The place of the oldest with that key that is not from before that moment, or the count. */
static size_t find(const struct glide_events *events, enum glide_key key, millis since)
{
    size_t i = 0;
    while (i < events->count && (events->items[i].key != key || events->items[i].at < since))
        i++;
    return i;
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

/* Whether that way is open where the racer stands, or leads onward from where it will stop. */
static bool fits_next_fork(const struct glide *glide, enum direction dir)
{
    enum direction way = glide->heading;

    if (!glide->moving)
        return maze_is_open(glide->maze, glide->cell, dir);
    cell_id cell = maze_beside(glide->maze, glide->cell, way);
    while (maze_doors(glide->maze, cell) == CORRIDOR_DOORS && cell != maze_exit(glide->maze)) {
        way = corridor_way(glide->maze, cell, way);
        cell = maze_beside(glide->maze, cell, way);
    }
    return dir != opposite(way) && maze_is_open(glide->maze, cell, dir);
}

/*
 * Some people press at bends out of habit, and such a key must not choose at a fork. Call this for
 * a key and a bend that go the same way at about the same time. If the key also fits the next fork,
 * what the player has done so far decides.
 */
static bool bend_takes_key(struct glide *glide, struct glide_event press)
{
    if (!fits_next_fork(glide, (enum direction)press.key))
        glide->habit = HABIT_SEEN;
    glide->spare = press;
    glide->has_spare = glide->habit == HABIT_UNKNOWN;
    return glide->habit != HABIT_UNLIKELY;
}

static void follow_corridor(struct glide *glide)
{
    const enum direction dir = corridor_way(glide->maze, glide->cell, glide->came_by);
    const millis since = glide->habit == HABIT_SEEN ? 0 : glide->arrived_at - GLIDE_KEY_FRESH;
    const size_t key = find(&glide->keys, (enum glide_key)dir, since);

    head(glide, dir, glide->arrived_at);
    if (dir == glide->came_by)
        return;
    if (key < glide->keys.count && bend_takes_key(glide, glide->keys.items[key]))
        forget(&glide->keys, key);
    else
        keep(&glide->bends, (struct glide_event){(enum glide_key)dir, glide->arrived_at});
}

/* Keys that are passed over were slips, which must not choose at a later fork. */
static void choose_at_fork(struct glide *glide)
{
    while (glide->keys.count > 0 && !glide->moving) {
        const enum direction dir = (enum direction)glide->keys.items[0].key;
        forget(&glide->keys, 0);
        if (leads_onward(glide, dir))
            head(glide, dir, glide->arrived_at);
    }
    glide->chose_in_advance |= glide->moving;
    glide->has_spare &= !glide->moving;
}

static void step(struct glide *glide, millis now)
{
    /* A late wake-up does not slow the racer, but a long stall is not made up for in a burst. */
    glide->arrived_at = now - glide->due < glide->step_time ? glide->due : now;
    glide->cell = maze_beside(glide->maze, glide->cell, glide->heading);
    glide->came_by = glide->heading;
    glide->has_stepped = true;
    glide->moving = false;

    if (glide->cell == maze_exit(glide->maze))
        glide->has_spare = false;
    else if (maze_doors(glide->maze, glide->cell) == CORRIDOR_DOORS)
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

/* For a key that no bend has taken. One from before the racer stopped never turns it round. */
static void steer(struct glide *glide, struct glide_event press, millis now)
{
    const enum direction dir = (enum direction)press.key;

    forget_before(&glide->keys, press.at - GLIDE_KEY_FRESH);
    if (glide->moving)
        keep(&glide->keys, press);
    else if (press.at < glide->arrived_at ? leads_onward(glide, dir)
                                          : maze_is_open(glide->maze, glide->cell, dir))
        head(glide, dir, now);
}

/*
 * When a bend will have gone without a key. A fork counts too, if the spare key would serve it and
 * the player has been choosing in advance. One who has not, or who pressed at bends in the last
 * race, may just be thinking there.
 */
static millis habit_unlikely_at(const struct glide *glide)
{
    if (glide->habit != HABIT_UNKNOWN)
        return NEVER;
    if (glide->bends.count > 0)
        return glide->bends.items[0].at + GLIDE_BEND_KEPT + 1;
    const bool fork_waits =
        glide->has_spare && !glide->moving && glide->chose_in_advance && !glide->had_habit;
    return fork_waits ? glide->arrived_at + GLIDE_BEND_KEPT + 1 : NEVER;
}

/* The key that an earlier bend took was for the fork after all. */
static void rule_out_habit(struct glide *glide, millis now)
{
    glide->habit = HABIT_UNLIKELY;
    if (glide->has_spare && glide->keys.count == 0)
        steer(glide, glide->spare, now);
    glide->has_spare = false;
}

/* The press is as old as it says, which matters for one that was in doubt. */
static void obey(struct glide *glide, struct glide_event press, millis now)
{
    const size_t bend = find(&glide->bends, press.key, press.at - GLIDE_BEND_KEPT);

    if (glide->cell == maze_exit(glide->maze))
        return;
    if (press.key == GLIDE_TURN_ROUND)
        turn_round(glide, now);
    else if (bend < glide->bends.count && bend_takes_key(glide, press))
        forget(&glide->bends, bend);
    else
        steer(glide, press, now);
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
    const bool forgets_habit = cell == MAZE_START && glide->habit == HABIT_SEEN;

    *glide = (struct glide){.maze = maze,
                            .step_time = glide_step_time(pace),
                            .cell = cell,
                            .arrived_at = now - glide_step_time(pace),
                            .habit = forgets_habit ? HABIT_UNKNOWN : glide->habit,
                            .had_habit = glide->habit == HABIT_SEEN,
                            .has_pressed = glide->has_pressed,
                            .last_press = glide->last_press};
}

void glide_ignore(struct glide *glide, enum glide_key key, millis now)
{
    glide->has_pressed = true;
    glide->last_press = (struct glide_event){key, now};
    glide->in_doubt = false;
    glide->has_spare = false;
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

bool glide_kept(const struct glide *glide, enum direction *dir)
{
    for (size_t i = 0; i < glide->keys.count; i++) {
        *dir = (enum direction)glide->keys.items[i].key;
        if (fits_next_fork(glide, *dir))
            break;
    }
    return glide->keys.count > 0;
}

millis glide_deadline(const struct glide *glide)
{
    return earlier(glide->moving ? glide->due : NEVER,
                   earlier(doubt_ends_at(glide), habit_unlikely_at(glide)));
}

bool glide_advance(struct glide *glide, millis now, enum direction *dir)
{
    if (doubt_ends_at(glide) <= now)
        end_doubt(glide, now);
    if (habit_unlikely_at(glide) <= now)
        rule_out_habit(glide, now);
    if (!glide->moving || glide->due > now)
        return false;
    *dir = glide->heading;
    step(glide, now);
    return true;
}
