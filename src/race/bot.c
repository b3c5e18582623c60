/* A bot is an explorer with a person's timing. */
#include "amazeng/bot.h"

#include <stdlib.h>

#include "amazeng/explorer.h"
#include "amazeng/glide.h"

struct bot_skill {
    uint16_t step_time;  /* milliseconds for a step straight on */
    uint16_t corner;     /* and more to turn */
    uint16_t hesitation; /* and more to choose at a junction, or to give up */
    uint8_t sight;       /* cells that it can follow by eye */
};

/* Tuned to the median times in amazeng(6). In glide mode only the last two count. */
static const struct bot_skill BOT_SKILLS[] = {
    [BOT_EASY] = {.step_time = 230, .corner = 125, .hesitation = 650, .sight = 3},
    [BOT_NORMAL] = {.step_time = 160, .corner = 80, .hesitation = 420, .sight = 8},
    [BOT_HARD] = {.step_time = 105, .corner = 60, .hesitation = 240, .sight = 18},
    [BOT_EXPERT] = {.step_time = 75, .corner = 40, .hesitation = 150, .sight = 30},
};

struct bot {
    struct bot_orders orders;
    struct rng rng;
    struct bot_step last;
    size_t steps;
    bool retreating;
    struct explorer explorer;
    struct explored_cell known[];
};

static uint8_t sight_of(const struct bot_orders *orders)
{
    const uint8_t sight = BOT_SKILLS[orders->level].sight;
    return orders->fog > 0 && orders->fog < sight ? orders->fog : sight;
}

struct bot *bot_new(const struct maze *maze, const struct bot_orders *orders)
{
    struct bot *bot = calloc(1, sizeof *bot + maze_cells(maze->size) * sizeof *bot->known);
    if (!bot)
        return NULL;
    bot->orders = *orders;
    bot->rng = (struct rng){orders->seed};
    bot->explorer = (struct explorer){.maze = maze, .sight = sight_of(orders), .known = bot->known};
    return bot;
}

/* Nobody keeps perfect time. */
static millis roughly(struct bot *bot, uint32_t span)
{
    return span * 3 / 4 + rng_below(&bot->rng, span / 2);
}

static struct bot_step explore(struct bot *bot)
{
    const struct bot_skill *skill = &BOT_SKILLS[bot->orders.level];
    const struct explorer_step step = explorer_next(&bot->explorer, &bot->rng);
    const bool hesitates = step.is_choice || step.retreating != bot->retreating || bot->steps == 0;
    millis delay;

    if (bot->orders.mode == MODE_GLIDE) {
        delay =
            glide_step_time(bot->orders.pace) + (hesitates ? roughly(bot, skill->hesitation) : 0);
    } else {
        const uint32_t turning = step.dir != bot->last.dir ? skill->corner : 0;
        const uint32_t thinking = hesitates ? skill->hesitation : 0;
        delay = later(roughly(bot, skill->step_time + turning + thinking), bot->orders.pace);
    }
    bot->retreating = step.retreating;
    return (struct bot_step){step.dir, bot->last.at + delay};
}

struct bot_step bot_next(struct bot *bot)
{
    const bool is_out = bot->explorer.cell == maze_exit(bot->explorer.maze);

    bot->last = is_out ? (struct bot_step){.at = NEVER} : explore(bot);
    bot->steps++;
    return bot->last;
}
