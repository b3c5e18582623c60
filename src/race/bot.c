/*
 * A bot knows what a person would: where it has been, roughly where the exit lies, and what it can
 * see a few rooms down each corridor. It follows a hunch, and turns back when that comes to
 * nothing.
 */
#include "amazeng/bot.h"

#include <stdlib.h>
#include <string.h>

struct talent {
    uint16_t stride;     /* milliseconds for a step straight on */
    uint16_t corner;     /* and more to turn */
    uint16_t hesitation; /* and more to choose at a junction, or to give up */
    uint8_t sight;       /* rooms that it can follow by eye */
};

/* Tuned to the median times in amazeng(6). */
static const struct talent TALENTS[] = {
    [BOT_EASY] = {.stride = 230, .corner = 125, .hesitation = 650, .sight = 3},
    [BOT_NORMAL] = {.stride = 160, .corner = 80, .hesitation = 420, .sight = 8},
    [BOT_HARD] = {.stride = 105, .corner = 60, .hesitation = 240, .sight = 18},
};

/* How branches compare. A hunch is a random part, plus a pull toward the exit's corner. */
enum { APPEAL_NONE = 0, APPEAL_HUNCH = 8, APPEAL_PULL = 3, APPEAL_EXIT = 1000 };

enum { UNVISITED = UINT8_MAX };

struct bot {
    const struct maze *maze;
    struct bot_orders orders;
    struct rng rng;
    struct bot_step last;
    size_t steps;
    room_id room;
    bool retreating;
    uint8_t way_back[]; /* for each room, the direction it was first entered from, or UNVISITED */
};

struct bot *bot_new(const struct maze *maze, const struct bot_orders *orders)
{
    struct bot *bot = malloc(sizeof *bot + maze_rooms(maze->size));
    if (!bot)
        return NULL;
    *bot = (struct bot){.maze = maze, .orders = *orders, .rng = {orders->seed}};
    memset(bot->way_back, UNVISITED, maze_rooms(maze->size));
    bot->way_back[MAZE_START] = DIR_UP;
    return bot;
}

static bool leads_somewhere_new(const struct bot *bot, room_id room, enum direction way)
{
    return maze_is_open(bot->maze, room, way) &&
           bot->way_back[maze_beside(bot->maze, room, way)] == UNVISITED;
}

/* Follows a branch as far as the bot can see: to its end, to the exit, or out of sight. */
static uint32_t appeal_of(struct bot *bot, enum direction branch)
{
    const struct maze *maze = bot->maze;
    const uint8_t fog = bot->orders.fog;
    const uint8_t talent = TALENTS[bot->orders.level].sight;
    const uint8_t sight = fog > 0 && fog < talent ? fog : talent;
    uint8_t depth[MAZE_MAX_ROOMS];
    room_id queue[MAZE_MAX_ROOMS];
    size_t seen = 0;

    memset(depth, 0, maze_rooms(maze->size));
    queue[seen++] = maze_beside(maze, bot->room, branch);
    depth[queue[0]] = 1;
    for (size_t i = 0; i < seen; i++) {
        const room_id room = queue[i];
        if (room == maze_exit(maze))
            return APPEAL_EXIT - (uint32_t)depth[room];
        if (depth[room] > sight)
            return 1 + rng_below(&bot->rng, APPEAL_HUNCH) +
                   (branch == DIR_RIGHT || branch == DIR_DOWN ? APPEAL_PULL : 0);
        for (enum direction way = DIR_UP; way <= DIR_LEFT; way++) {
            if (leads_somewhere_new(bot, room, way) && !depth[maze_beside(maze, room, way)]) {
                queue[seen] = maze_beside(maze, room, way);
                depth[queue[seen++]] = (uint8_t)(depth[room] + 1);
            }
        }
    }
    return APPEAL_NONE;
}

static struct bot_step explore(struct bot *bot)
{
    enum direction choice = (enum direction)bot->way_back[bot->room];
    uint32_t best = APPEAL_NONE;
    int branches = 0;

    for (enum direction way = DIR_UP; way <= DIR_LEFT; way++) {
        if (!leads_somewhere_new(bot, bot->room, way))
            continue;
        const uint32_t appeal = appeal_of(bot, way);
        branches++;
        if (appeal > best) {
            best = appeal;
            choice = way;
        }
    }

    const struct talent *talent = &TALENTS[bot->orders.level];
    const bool retreating = best == APPEAL_NONE;
    uint32_t delay = talent->stride;
    if (choice != bot->last.way)
        delay += talent->corner;
    if (branches > 1 || retreating != bot->retreating || bot->steps == 0)
        delay += talent->hesitation;
    delay = delay * 3 / 4 + rng_below(&bot->rng, delay / 2); /* nobody keeps perfect time */

    bot->retreating = retreating;
    bot->room = maze_beside(bot->maze, bot->room, choice);
    if (!retreating)
        bot->way_back[bot->room] = (uint8_t)opposite(choice);
    return (struct bot_step){choice, bot->last.at + later(delay, bot->orders.pace)};
}

struct bot_step bot_next(struct bot *bot)
{
    const struct bot_step done = {.at = NEVER};
    const struct walk *ghost = bot->orders.ghost;

    if (bot->orders.level == BOT_GHOST)
        bot->last = bot->steps < ghost->count ? ghost->steps[bot->steps] : done;
    else
        bot->last = bot->room != maze_exit(bot->maze) ? explore(bot) : done;
    bot->steps++;
    return bot->last;
}
