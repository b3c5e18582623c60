/* Which keys move a racer or a selection. An action whose key is one of them gets a spare key. */
#ifndef UI_BINDINGS_H
#define UI_BINDINGS_H

#include "amazeng/keys.h"
#include "amazeng/prediction.h"

/* The player's four letters, for up, left, down and right. Arrows, hjkl and 8426 always move. */
struct bindings {
    char moves[DIRECTIONS * UTF8_MAX_BYTES + 1]; /* as they are shown */
    uint32_t codes[DIRECTIONS];
    char latin[DIRECTIONS]; /* the Latin letter on the same physical key, or 0 */
    bool met_ambiguous;     /* a key for which bindings_is_ambiguous() has been pressed in a race */
};

/* The letters must pass screen_check_keys(). An empty string means wasd. */
void bindings_make(struct bindings *bindings, const char *moves);

/* Two movement keys type it, so it does not move: in xkb, Greek Shift+W and Shift+S are both Σ. */
bool bindings_is_ambiguous(const struct bindings *bindings, const struct key *key);

/* Four letters that move with Shift too, for hints to name. */
const char *bindings_shift_letters(const struct bindings *bindings);

/* False for a key that does not move. With Shift, it runs. */
bool bindings_move(const struct bindings *bindings, const struct key *key,
                   struct move_input *input);
bool bindings_is_move(const struct bindings *bindings, char letter);

/* The key in ASCII and without Shift, so that no layout or Caps Lock changes an action; or 0. */
char bindings_letter(const struct key *key);

enum { LIST_END = INT32_MAX / 2 }; /* more rows than any list has */

/*
 * How many rows down a list the key moves: negative for up, LIST_END for End and its negative for
 * Home, and 0 for any other key.
 */
int bindings_list_rows(const struct bindings *bindings, const struct key *key, int page_rows);

/* -1 for a key that moves left, 1 for one that moves right, and else 0. */
int bindings_sideways(const struct bindings *bindings, const struct key *key);

/* row + rows, clamped to a list of that count. */
int list_row_after(int row, int rows, int count);

/* The same for a selection, which goes round if it moves one row past an end. */
int list_selection_after(int row, int rows, int count);

#endif
