/* Racers that the computer plays. A bot explores the maze, and a ghost repeats a recorded walk. */
#ifndef AMAZENG_BOT_H
#define AMAZENG_BOT_H

#include "amazeng/race.h"

/* The levels that a player can choose run from BOT_EASY to BOT_EXPERT, in order of skill. */
enum bot_level { BOT_NONE, BOT_EASY, BOT_NORMAL, BOT_HARD, BOT_EXPERT, BOT_GHOST };

#define BOT_DEFAULT BOT_NORMAL

/* A step and its time on the race's clock. */
struct bot_step {
    enum direction dir;
    millis at; /* NEVER when there are no more */
};

struct walk {
    struct bot_step *steps;
    size_t count;
};

struct bot_orders {
    enum bot_level level; /* one that a player can choose */
    uint8_t fog;
    millis pace; /* the server's, in either mode */
    enum race_mode mode;
    uint64_t seed;
};

/* The maze outlives the bot, which is released with free(). NULL without memory. */
struct bot *bot_new(const struct maze *maze, const struct bot_orders *orders);

/* The next step. The bot counts on every step before it having been taken. */
struct bot_step bot_next(struct bot *bot);

#endif
