/*
 * A model of a person, not a person, playing through the real client and lobby on a fake clock.
 * It explores as the bots do. A choice costs 250 ms, and 30 ms for each cell that it had not traced
 * before; then each key costs 1/rate. In glide mode, thinking starts on leaving the last choice,
 * and the key is pressed as soon as it is chosen. Lag delays whatever waits for a sight of the
 * screen: the start, each choice, and turning back from a stop.
 */
#ifndef SUPPORT_MODEL_PLAYER_H
#define SUPPORT_MODEL_PLAYER_H

#include "amazeng/race.h"

#define MODEL_SSH_LAG 150

struct model_player {
    uint8_t sight; /* cells */
    int keys_a_second;
    millis lag; /* the round trip to its terminal */
};

struct model_race {
    millis time;
    int keys;
    int keys_repeated; /* of those, in glide mode, because a bend used up the first */
};

/* Alone, in the default maze of that seed. */
struct model_race model_run(struct model_player player, enum race_mode mode, uint32_t maze_seed,
                            uint64_t hunch_seed);

/* Each figure is over the same vetted mazes of the default size. */
struct fairness {
    double percent_saved_by_fingers; /* from 4 to 8 keys a second, at sight 8 */
    double percent_won_by_sight;     /* sight 18 at 4 keys a second, against sight 3 at 8 */
    double keys, keys_repeated;      /* for a race, at sight 8 and 4 keys a second */
    double seconds;                  /* of that race */
    double seconds_lost_to_lag;      /* and what MODEL_SSH_LAG adds */
};

struct fairness model_fairness(enum race_mode mode, int mazes);

#endif
