/* An action is a key, its hint, its help text and its function. A view lists its actions. */
#ifndef UI_ACTION_H
#define UI_ACTION_H

#include "view.h"

enum {
    HINT_LABEL_SIZE = NAME_SIZE + 16,
    MOST_HINTS = 5, /* on the bottom line, with that of the help */
    HELP_KEY = '?', /* in every view */
};

struct key_name {
    char text[sizeof "shift+" + SCREEN_KEYS_SIZE];
};

/* An action's place on the bottom line. With an empty label or PRIORITY_SPARE it has none. */
struct hint {
    enum priority priority;
    char label[HINT_LABEL_SIZE];
    struct key_name key; /* filled in before adapt_hint is called */
    bool is_alert;
};

/* Only key is required. One with no run only describes keys that the view handles itself. */
struct action {
    /* One character, or "enter", "space", "tab", "esc", "up", "down", "left" or "right". */
    const char *key;
    const char *alias; /* another key that does the same */
    struct hint hint;
    bool shares_hint; /* with the next action, as in "- + speed" */
    const char *help; /* if NULL, the help gives the hint's label */
    bool is_choice;   /* a picker offers it too, so that it needs no letter; its key may be "" */

    bool (*exists)(const struct ui *ui);  /* in this kind of game at all; the help lists those */
    bool (*offered)(const struct ui *ui); /* its key works at this moment */
    void (*adapt_hint)(const struct ui *ui, struct hint *hint);
    void (*run)(struct ui *ui);
};

/* The key that an action of that view has: its own, or a spare if its own is a movement key. */
struct key_name action_key(const struct ui *ui, const struct view *view,
                           const struct action *action);

bool action_exists(const struct ui *ui, const struct action *action);
bool action_is_offered(const struct ui *ui, const struct action *action);

/* These use the top view's actions. The first returns NULL if the key has none. */
const struct action *action_for_key(const struct ui *ui, const struct key *key);
void action_run_key(struct ui *ui, const struct key *key);
struct hint action_hint(const struct ui *ui, const struct action *action);

/* Adds one row to the flow: the hints that matter most, as many as fit. */
void action_write_hints(const struct ui *ui, struct flow *line);

void hint_set_label(struct hint *hint, const char *label);

/* Esc closes the top view. */
extern const struct action ACTION_BACK;

/* Describes the arrows in a list. */
extern const struct action ACTION_SELECT;

#endif
