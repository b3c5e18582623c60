/*
 * How keys move a racer in glide mode: along the corridor at one speed, round its bends, to the
 * next fork, dead end or exit. Keys and the time go in, and ordinary steps come out.
 */
#ifndef AMAZENG_GLIDE_H
#define AMAZENG_GLIDE_H

#include "amazeng/race.h"

enum {
    GLIDE_KEY_FRESH = 400, /* milliseconds in which a new key does not replace a kept one */
    GLIDE_BEND_KEPT = 300, /* and in which a bend that has been passed may still get its key */
    GLIDE_MAX_KEPT = 8,    /* of either; more than fingers or bends manage in that time */
};

/* Whether the player presses at bends, where no key is needed. */
enum bend_habit {
    HABIT_UNKNOWN,
    HABIT_UNLIKELY, /* a bend has gone without a key */
    HABIT_SEEN,     /* a key can only have been for a bend; this lasts for the race */
};

/* The directions, with their own values, and one more. */
enum glide_key {
    GLIDE_UP = DIR_UP,
    GLIDE_RIGHT = DIR_RIGHT,
    GLIDE_DOWN = DIR_DOWN,
    GLIDE_LEFT = DIR_LEFT,
    GLIDE_TURN_ROUND,
};

struct glide_event {
    enum glide_key key;
    millis at;
};

struct glide_events {
    struct glide_event items[GLIDE_MAX_KEPT]; /* oldest first */
    size_t count;
};

/* Starts as zeros, and takes no step before glide_start(). */
struct glide {
    const struct maze *maze;
    millis step_time;
    cell_id cell;
    millis arrived_at;
    bool has_stepped;
    enum direction came_by; /* the last step, if it has stepped */

    bool moving;
    enum direction heading; /* of the next step, while it is moving */
    millis due;             /* and its time */
    struct glide_events keys, bends;
    enum bend_habit habit;
    bool had_habit;        /* it was seen in the race before this */
    bool chose_in_advance; /* a fork has been passed on a kept key */
    bool has_spare;        /* a bend took the last key while the habit was unknown */
    struct glide_event spare;

    /* To tell a key that is held down from one that is pressed again. */
    bool has_pressed;
    struct glide_event last_press;
    bool in_doubt; /* the last press waits to see whether repeats follow it */
};

/* At pace 0 the server checks nothing, and racers glide as at the default pace. */
static inline millis glide_step_time(millis pace)
{
    return race_step_cost(MODE_GLIDE, pace > 0 ? pace : RACE_DEFAULT_PACE);
}

/*
 * Stands in that cell, free to go at once. The maze outlives the glide. What is known of the habit
 * stays, except that one which was seen has to be seen again from MAZE_START.
 */
void glide_start(struct glide *glide, const struct maze *maze, cell_id cell, millis pace,
                 millis now);

/* Steps that are due must have been taken first. */
void glide_press(struct glide *glide, enum glide_key key, millis now);

/* For a key that comes when no step may be taken. It does nothing, even if it stays held. */
void glide_ignore(struct glide *glide, enum glide_key key, millis now);

/* The kept direction that the next fork will take, or else the newest. False if none is kept. */
bool glide_kept(const struct glide *glide, enum direction *dir);

/* When to call glide_advance(), or NEVER. */
millis glide_deadline(const struct glide *glide);

/* True if a step was due. It has been taken. */
bool glide_advance(struct glide *glide, millis now, enum direction *dir);

#endif
