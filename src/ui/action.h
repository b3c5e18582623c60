/* An action is a key, its hint, its help text and its function. A view lists its actions. */
#ifndef UI_ACTION_H
#define UI_ACTION_H

#include "view.h"

enum { HINT_LABEL_SIZE = NAME_SIZE + 16 };

/* An action's place on the bottom line. With an empty label it has none. */
struct hint {
    enum priority priority;
    char label[HINT_LABEL_SIZE];
};

/* Only key and run are required. */
struct action {
    const char *key; /* one character, or "enter", "space", "tab" or "esc" */
    char alias;      /* another character that does the same */
    struct hint hint;
    bool shares_hint; /* with the next action, as in "- + speed" */
    const char *help; /* NULL leaves it out of the help */

    bool (*exists)(const struct ui *ui);  /* in this kind of game at all; the help lists those */
    bool (*offered)(const struct ui *ui); /* its key works at this moment */
    void (*adapt_hint)(const struct ui *ui, struct hint *hint);
    void (*run)(struct ui *ui);
};

struct key_name {
    char text[sizeof "enter"];
};

/* The key that an action of that view has: its own, or a spare if its own is a movement key. */
struct key_name action_key(const struct ui *ui, const struct view *view,
                           const struct action *action);

bool action_exists(const struct ui *ui, const struct action *action);
bool action_is_offered(const struct ui *ui, const struct action *action);

/* These three use the top view's actions. The first returns NULL if the key has none. */
const struct action *action_for_key(const struct ui *ui, const struct key *key);
void action_run_key(struct ui *ui, const struct key *key);
void action_write_hints(const struct ui *ui, struct flow *line);

/* Writes the hint for a key that a view handles itself, with no action. */
void hint_write(struct flow *line, enum priority priority, const char *key, const char *label);
void hint_set_label(struct hint *hint, const char *label);

/* Esc closes the top view. */
extern const struct action ACTION_BACK;

#endif
