/* What each view offers to the others: itself, or the actions that open it. */
#ifndef UI_VIEWS_H
#define UI_VIEWS_H

#include "ui/game_actions.h"

/* One of these is at the bottom of the stack in a game. */
extern const struct view WAITING_VIEW, LOBBY_VIEW, COUNTDOWN_VIEW, RACE_VIEW, PROJECTOR_VIEW;

/* The actions of the waiting, countdown and race views. */
extern const struct action *const GAME_ACTIONS[];

extern const struct action ACTION_ARENA;  /* arena_view.c */
extern const struct action ACTION_HELP;   /* help_view.c */
extern const struct action ACTION_LOBBY;  /* lobby_view.c */
extern const struct action ACTION_REPLAY; /* replay_view.c */
extern const struct action ACTION_ROOM;   /* room_view.c */
extern const struct action ACTION_SAY;    /* phrase_view.c */
extern const struct action ACTION_SCORES; /* scores_view.c */

void challenge_view_open(struct ui *ui, const struct identity *other);
void name_view_open(struct ui *ui);
void scores_view_open(struct ui *ui, enum list_kind list);

/* Opens the podium, or the form for another name, if one is due. Returns when to call it again. */
millis arena_views_open_due(struct ui *ui);

#endif
