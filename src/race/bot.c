/*
 * A bot knows what a person would: where it has been, roughly where the exit lies, and what it can
 * see a few cells down each corridor. It follows a hunch, and turns back when that comes to
 * nothing.
 */
#include "amazeng/bot.h"

#include <stdlib.h>
#include <string.h>

struct bot_skill {
    uint16_t step_time;  /* milliseconds for a step straight on */
    uint16_t corner;     /* and more to turn */
    uint16_t hesitation; /* and more to choose at a junction, or to give up */
    uint8_t sight;       /* cells that it can follow by eye */
};

/* Tuned to the median times in amazeng(6). */
static const struct bot_skill BOT_SKILLS[] = {
    [BOT_EASY] = {.step_time = 230, .corner = 125, .hesitation = 650, .sight = 3},
    [BOT_NORMAL] = {.step_time = 160, .corner = 80, .hesitation = 420, .sight = 8},
    [BOT_HARD] = {.step_time = 105, .corner = 60, .hesitation = 240, .sight = 18},
    [BOT_EXPERT] = {.step_time = 75, .corner = 40, .hesitation = 150, .sight = 30},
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
    cell_id cell;
    bool retreating;
    uint8_t dir_back[]; /* for each cell, the direction it was first entered from, or UNVISITED */
};

struct bot *bot_new(const struct maze *maze, const struct bot_orders *orders)
{
    struct bot *bot = malloc(sizeof *bot + maze_cells(maze->size));
    if (!bot)
        return NULL;
    *bot = (struct bot){.maze = maze, .orders = *orders, .rng = {orders->seed}};
    memset(bot->dir_back, UNVISITED, maze_cells(maze->size));
    bot->dir_back[MAZE_START] = DIR_UP;
    return bot;
}

static bool leads_somewhere_new(const struct bot *bot, cell_id cell, enum direction dir)
{
    return maze_is_open(bot->maze, cell, dir) &&
           bot->dir_back[maze_beside(bot->maze, cell, dir)] == UNVISITED;
}

/* Follows a branch as far as the bot can see: to its end, to the exit, or out of sight. */
static uint32_t appeal_of(struct bot *bot, enum direction branch)
{
    const struct maze *maze = bot->maze;
    const uint8_t fog = bot->orders.fog;
    const uint8_t skill = BOT_SKILLS[bot->orders.level].sight;
    const uint8_t sight = fog > 0 && fog < skill ? fog : skill;
    uint8_t depth[MAZE_MAX_CELLS];
    cell_id queue[MAZE_MAX_CELLS];
    size_t seen = 0;

    memset(depth, 0, maze_cells(maze->size));
    queue[seen++] = maze_beside(maze, bot->cell, branch);
    depth[queue[0]] = 1;
    for (size_t i = 0; i < seen; i++) {
        const cell_id cell = queue[i];
        if (cell == maze_exit(maze))
            return APPEAL_EXIT - (uint32_t)depth[cell];
        if (depth[cell] > sight)
            return 1 + rng_below(&bot->rng, APPEAL_HUNCH) +
                   (branch == DIR_RIGHT || branch == DIR_DOWN ? APPEAL_PULL : 0);
        for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++) {
            if (leads_somewhere_new(bot, cell, dir) && !depth[maze_beside(maze, cell, dir)]) {
                queue[seen] = maze_beside(maze, cell, dir);
                depth[queue[seen++]] = (uint8_t)(depth[cell] + 1);
            }
        }
    }
    return APPEAL_NONE;
}

static struct bot_step explore(struct bot *bot)
{
    enum direction choice = (enum direction)bot->dir_back[bot->cell];
    uint32_t best = APPEAL_NONE;
    int branches = 0;

    for (enum direction dir = DIR_UP; dir <= DIR_LEFT; dir++) {
        if (!leads_somewhere_new(bot, bot->cell, dir))
            continue;
        const uint32_t appeal = appeal_of(bot, dir);
        branches++;
        if (appeal > best) {
            best = appeal;
            choice = dir;
        }
    }

    const struct bot_skill *skill = &BOT_SKILLS[bot->orders.level];
    const bool retreating = best == APPEAL_NONE;
    uint32_t delay = skill->step_time;
    if (choice != bot->last.dir)
        delay += skill->corner;
    if (branches > 1 || retreating != bot->retreating || bot->steps == 0)
        delay += skill->hesitation;
    delay = delay * 3 / 4 + rng_below(&bot->rng, delay / 2); /* nobody keeps perfect time */

    bot->retreating = retreating;
    bot->cell = maze_beside(bot->maze, bot->cell, choice);
    if (!retreating)
        bot->dir_back[bot->cell] = (uint8_t)opposite(choice);
    const millis cost = race_step_cost(bot->orders.mode, bot->orders.pace);
    return (struct bot_step){choice, bot->last.at + later(delay, cost)};
}

struct bot_step bot_next(struct bot *bot)
{
    const struct bot_step done = {.at = NEVER};
    const struct walk *ghost = bot->orders.ghost;

    if (bot->orders.level == BOT_GHOST)
        bot->last = bot->steps < ghost->count ? ghost->steps[bot->steps] : done;
    else
        bot->last = bot->cell != maze_exit(bot->maze) ? explore(bot) : done;
    bot->steps++;
    return bot->last;
}
