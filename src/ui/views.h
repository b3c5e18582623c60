/* What each view offers to the others: itself, or the actions that open it. */
#ifndef UI_VIEWS_H
#define UI_VIEWS_H

#include "action.h"

/* One of these is at the bottom of the stack in a game. They have no state. */
extern const struct view WAITING_VIEW, COUNTDOWN_VIEW, RACE_VIEW;

extern const struct action ACTION_HELP; /* help_view.c */
extern const struct action ACTION_ROOM; /* room_view.c */

void name_view_open(struct ui *ui);

#endif
