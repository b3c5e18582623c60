/* The keys that move through a list. */
#ifndef UI_LIST_KEY_H
#define UI_LIST_KEY_H

#include "bindings.h"

/* How many rows down the key moves, with so many to a page. Up is negative, and any other key 0. */
int list_key_rows(const struct bindings *bindings, const struct key *key, int page_rows);

/* The row that is so many on from this one, stopping at the ends of a list. */
int list_row_after(int row, int rows, int count);

#endif
