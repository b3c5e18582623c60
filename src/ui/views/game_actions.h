/* What the player can do in a game, and when. The waiting, countdown and race views share these. */
#ifndef UI_GAME_ACTIONS_H
#define UI_GAME_ACTIONS_H

#include "ui/action.h"

extern const struct action *const GAME_ACTIONS[];

/* Rows that other views have too. ACTION_LAYOUT needs no game. */
extern const struct action ACTION_PLAY, ACTION_NEXT, ACTION_BOT, ACTION_LEVEL, ACTION_LAYOUT,
    ACTION_TOGGLE_RUN, ACTION_QUIT;

/* For an action's exists: there is a server, and so other people. */
bool game_has_server(const struct ui *ui);

/* For an action's offered: see client_is_free(). */
bool game_is_free(const struct ui *ui);

/* For an action's adapt_hint: beside a board, its hint is among the first to be left out. */
void game_hint_yields_to_board(const struct ui *ui, struct hint *hint);

#endif
