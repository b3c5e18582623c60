/* Which keys move. A key that moves never means anything else: action.c gives the action another.
 */
#ifndef UI_BINDINGS_H
#define UI_BINDINGS_H

#include "amazeng/keys.h"
#include "amazeng/prediction.h"

struct bindings {
    char moves[DIRECTIONS + 1]; /* beside the arrows and hjkl */
};

void bindings_make(struct bindings *bindings, const char *moves);

/* False for a key that does not move. With Shift, it runs. */
bool bindings_move(const struct bindings *bindings, const struct key *key,
                   struct move_input *input);
bool bindings_is_move(const struct bindings *bindings, char letter);

/* The key's character without Shift, so that Caps Lock changes no action. 0 if it has none. */
char bindings_letter(const struct key *key);

#endif
