/* The keys of a result when playing alone: retry against a ghost, replay, and race again. */
#ifndef AMAZENG_SOLO_ACTIONS_H
#define AMAZENG_SOLO_ACTIONS_H

#include "amazeng/ui.h"

/* Filled in by the owner of the game, who has the ghost and the calendar. */
struct solo_hooks {
    void *context;
    const struct transcript *last_race; /* it changes only when a race ends */

    /* The last race's maze, against the ghost of that run. */
    void (*retry)(void *context, struct client *client);

    /* Before a rematch or a new race is asked for. True if it has asked for another instead. */
    bool (*race_again)(void *context, struct client *client);
};

/* The hooks outlive the ui. They may be NULL. */
void ui_play_alone(struct ui *ui, const struct solo_hooks *hooks);

/* For the game's other actions. */
struct action;
extern const struct action ACTION_RETRY, ACTION_REPLAY;

/* True if the next race has been asked for, and the action has nothing left to do. */
bool solo_race_again(struct ui *ui);

#endif
