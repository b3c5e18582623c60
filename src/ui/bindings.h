/* What each key means. A key that moves never means anything else: the command gets another. */
#ifndef UI_BINDINGS_H
#define UI_BINDINGS_H

#include "amazeng/client.h"
#include "amazeng/keys.h"

/* The player's actions keep their numbers, and the screen's own follow. */
enum command {
    COMMAND_PLAY = ACTION_PLAY,
    COMMAND_NEXT = ACTION_NEXT,
    COMMAND_REMATCH = ACTION_REMATCH,
    COMMAND_BOT = ACTION_BOT,
    COMMAND_LEVEL = ACTION_LEVEL,
    COMMAND_WATCH = ACTION_WATCH,
    COMMAND_FRIEND = ACTION_FRIEND,
    COMMAND_QUIT = ACTION_QUIT,
    COMMAND_VIEW,
    COMMAND_SWAP,
    COMMAND_HELP,
    COMMAND_NONE,
};

struct bindings {
    char moves[DIRECTIONS + 1]; /* beside the arrows and hjkl */
    char labels[COMMAND_NONE][sizeof "enter"];
};

void bindings_make(struct bindings *bindings, const char *moves);
bool bindings_move(const struct bindings *bindings, const struct key *key,
                   struct move_input *move_input);
enum command bindings_command(const struct bindings *bindings, const struct key *key);

#endif
