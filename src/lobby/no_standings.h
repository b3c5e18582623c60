/* Empty tables of scores, for a lobby that keeps none. */
#include "amazeng/lobby.h"

#define standings_count(lobby, list) 0U
#define standings_row(lobby, list, index) ((struct score_row){0})
#define standings_of(lobby, list, name) ((struct score_row){0})
#define arena_describe(lobby, player) ((struct arena_status){0})
