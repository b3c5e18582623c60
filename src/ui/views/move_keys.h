/* The keys that steer, for a view's key and hints. Outside a race they do nothing. */
#ifndef UI_MOVE_KEYS_H
#define UI_MOVE_KEYS_H

#include "ui/view.h"

bool move_keys_take(struct ui *ui, const struct key *key);
void move_keys_write_hints(const struct ui *ui, struct flow *line);

/* Whether the match at hand, or else the one asked for, is in glide mode. */
bool move_keys_glide(const struct ui *ui);

#endif
