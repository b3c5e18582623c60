/* The tables of scores. */
#include "arena_status.h"
#include "standings.h"
