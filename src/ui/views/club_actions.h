/* The actions of a club that several views offer, and that open no screen of their own. */
#ifndef UI_CLUB_ACTIONS_H
#define UI_CLUB_ACTIONS_H

#include "ui/action.h"

/* For an action's exists: see client_has_club(). */
bool club_exists(const struct ui *ui);

/* ACTION_DECLINE also withdraws the player's own challenge. */
extern const struct action ACTION_ACCEPT, ACTION_DECLINE;

/* Out of the queue, or out of the arena and back in. */
extern const struct action ACTION_STEP_OUT;

/* Closes the top view. */
extern const struct action ACTION_BACK;

#endif
