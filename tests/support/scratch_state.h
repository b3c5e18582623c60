/* A state folder of a test's own, and races to put in it. */
#ifndef SUPPORT_SCRATCH_STATE_H
#define SUPPORT_SCRATCH_STATE_H

#include "amazeng/archive.h"

/* Points XDG_STATE_HOME at a new, empty folder. Returns the archive of it, valid until closed. */
struct archive *scratch_state_open(void);
void scratch_state_close(void);

/* A win in the 2x2 maze of seed 1. Each pace is a course of its own. The caller frees the race. */
struct record tiny_race(uint32_t ms, uint32_t pace);

/* Straight into the folder, as an older version or a person would put it there. */
void scratch_state_plant(const char *name, uint32_t ms, uint32_t pace);
void scratch_state_plant_record(const char *name, struct record record); /* it frees the race */

/* A name such as the game gives. They sort by their number. */
struct record_name scratch_name(uint32_t number);

#endif
