/* Elo ratings, in whole numbers. */
#ifndef SCORE_ELO_H
#define SCORE_ELO_H

#include <stdbool.h>
#include <stdint.h>

enum { ELO_START = 1500, ELO_PROVISIONAL_RACES = 10 };

/* What the first gains and the second loses when the first wins, or when they draw. */
int32_t elo_transfer(uint32_t first, uint32_t second, bool draw);

#endif
