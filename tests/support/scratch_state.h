/* A state folder of a test's own, and races to put in it. */
#ifndef SUPPORT_SCRATCH_STATE_H
#define SUPPORT_SCRATCH_STATE_H

#include "amazeng/os.h"
#include "amazeng/recent.h"

/* Points XDG_STATE_HOME at a new, empty folder. Returns where the records will go. */
const char *scratch_state_open(void);
void scratch_state_close(void);

/* A win in the 2x2 maze of seed 1. Each pace is a course of its own. The caller frees the race. */
struct record tiny_race(uint32_t ms, uint32_t pace);

/* Straight into the folder, as an older version or a person would put it there. */
void scratch_state_plant(const char *name, uint32_t ms, uint32_t pace);

/* A name such as the game gives. They sort by their number. */
struct record_name scratch_name(uint32_t number);

#endif
