/* Which keys move. Such a key never means anything else: action.c gives the action another. */
#ifndef UI_BINDINGS_H
#define UI_BINDINGS_H

#include "amazeng/keys.h"
#include "amazeng/prediction.h"

/* The player's four letters, for up, left, down and right. Arrows, hjkl and 8426 always move. */
struct bindings {
    char moves[DIRECTIONS * UTF8_MAX_BYTES + 1]; /* as they are shown */
    uint32_t codes[DIRECTIONS];
    char latin[DIRECTIONS]; /* the keys that they sit on, or 0 */
};

/* From letters that screen_check_keys() allows, or from none for wasd. */
void bindings_make(struct bindings *bindings, const char *moves);

/* False for a key that does not move. With Shift, it runs. */
bool bindings_move(const struct bindings *bindings, const struct key *key,
                   struct move_input *input);
bool bindings_is_move(const struct bindings *bindings, char letter);

/* The key in ASCII and without Shift, so that no layout or Caps Lock changes an action; or 0. */
char bindings_letter(const struct key *key);

/* How many rows down the key moves, with so many to a page. Up is negative, and any other key 0. */
int bindings_list_rows(const struct bindings *bindings, const struct key *key, int page_rows);

/* The row that is so many on from this one, stopping at the ends of a list. */
int list_row_after(int row, int rows, int count);

#endif
