/* Small things that tests of every kind need. None of them uses cmocka. */
#ifndef SUPPORT_FIXTURES_H
#define SUPPORT_FIXTURES_H

#include <string.h>

#include "amazeng/lobby.h"

/* The maze of seed 1 at the default size. */
#define ROUTE_OF_SEED_1 "RDLDDDRRRDRRDLDLDLLLDRRRRRRRRULLLURUURDRRDDDRRRRRRRUUURURDDLDRD"

static inline struct bytes bytes_of(const char *text)
{
    return (struct bytes){text, strlen(text)};
}

/* For lobby_config.entropy, with a struct rng as the context. */
void seeded_entropy(void *context, void *bytes, size_t count);

/* The shortest way out as U, R, D and L. Returns its length. */
size_t solve(const struct maze *maze, char route[MAZE_MAX_CELLS]);

enum direction dir_of(char letter);

struct bot_trial {
    millis tenth, median, ninetieth;
    int strays; /* races with a wrong turn */
};

/* A bot alone in each of so many vetted mazes of the default size, the same ones every time. */
enum { BOT_TRIAL_MAZES = 1000 };
struct bot_trial try_bot(enum bot_level level, enum race_mode mode);

/* Sorts the values, and gives the one that so many percent are below. */
int64_t percentile(int64_t *values, size_t count, size_t percent);

/* Ends the program with a message unless the condition holds. */
#define REQUIRE(condition) ((condition) ? (void)0 : give_up(__FILE__, __LINE__, #condition))
_Noreturn void give_up(const char *file, int line, const char *condition);

#endif
