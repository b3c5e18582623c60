/* What each view offers to the others: itself, or the ways to open it. */
#ifndef UI_VIEWS_H
#define UI_VIEWS_H

#include "ui/game_actions.h"

/* One of these is at the bottom of the stack in a game. */
extern const struct view MENU_VIEW, COUNTDOWN_VIEW, RACE_VIEW, PROJECTOR_VIEW;

extern const struct action ACTION_JOIN_ARENA; /* arena_view.c */
extern const struct action ACTION_WATCH;      /* people_panel.c */
extern const struct action ACTION_REPLAY;     /* replay_view.c */
extern const struct action ACTION_SCORES;     /* scores_view.c */

void arena_view_open(struct ui *ui); /* or joins or sits out, if there is nothing to ask */
void challenge_form_open(struct ui *ui, const struct identity *other);
void menu_view_open(struct ui *ui); /* over a race's view */
void name_view_open(struct ui *ui);
void races_view_open(struct ui *ui);
void scores_view_open(struct ui *ui, enum list_kind list);
void settings_view_open(struct ui *ui);

/* False, with any reason in ui->message, for a name that the player may not have. */
bool settings_allow_name(struct ui *ui, const char *name);

/* True if that was the key that opens the help. */
bool help_view_key(struct ui *ui, const struct key *key);

void challenge_box_open_if_due(struct ui *ui);

/* Opens the podium, or the prompt for another name, if one is due. Returns when to call it again.
 */
millis arena_views_open_due(struct ui *ui);

/* score_table.c */

/* "Recent", "All time", "Arena" or "Today's maze". */
const char *score_table_title(enum list_kind list);

/* At most so many rows, from that place in the list. Nothing until the page has come. */
void score_table_write(struct page *page, enum list_kind list, uint32_t top, int rows);

/* The winner and the first places. To say what decided a tie, it needs the page of LIST_ARENA. */
void score_table_write_podium(struct page *page);

#endif
