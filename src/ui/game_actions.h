/* What the player can do in a game without opening another view. Several views list each action. */
#ifndef UI_GAME_ACTIONS_H
#define UI_GAME_ACTIONS_H

#include "action.h"

/* next_race.c */

extern const struct action ACTION_REMATCH, ACTION_PLAY;

/* Enter, which does whatever most people want next. */
extern const struct action ACTION_GO_ON;

/* Leaves whatever is on the screen, to race somebody who wants a race. */
extern const struct action ACTION_TAKE_RIVAL;

/* Whether the status line tells of that rival. */
bool game_tells_of_rival(const struct ui *ui);

/* The key of ACTION_TAKE_RIVAL works under any view. It is empty while it does not work. */
struct key_name game_rival_key(const struct ui *ui);

/* True if it was that key, and the action has been run. */
bool game_take_rival_key(struct ui *ui, const struct key *key);

/* With no run left, it races the bot. */
void game_race_next_run(struct ui *ui);

/* game_actions.c */

extern const struct action ACTION_NEXT, ACTION_BOT, ACTION_LEVEL, ACTION_RETRY, ACTION_TRY_GLIDE,
    ACTION_TOGGLE_RUN, ACTION_QUIT;

/* For the menu, keeping any place in the queue. It forfeits a race that is being run. */
void game_leave_race(struct ui *ui);

void game_accept_challenge(struct ui *ui);

/* Declines one that came, or withdraws the player's own. */
void game_end_challenge(struct ui *ui);

/* Needs no game, so a replay has it too. */
extern const struct action ACTION_LAYOUT;

/* The answers to a challenge. ACTION_DECLINE also withdraws the player's own. */
extern const struct action ACTION_ACCEPT, ACTION_DECLINE;

/* Leaves the queue or pauses in the arena, and goes back in. */
extern const struct action ACTION_STEP_OUT;

/* For an action's exists. */
bool game_is_solo(const struct ui *ui);
bool game_has_server(const struct ui *ui);

/* For an action's offered. The first is client_is_free(). */
bool game_is_free(const struct ui *ui);
bool game_is_at_solo_result(const struct ui *ui);

/* Whether the current match, or else the one asked for, is in glide mode. */
bool game_is_glide(const struct ui *ui);

#endif
