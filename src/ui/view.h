/* A screen is a view. Views lie on a stack, and the top one is drawn and gets the keys. */
#ifndef UI_VIEW_H
#define UI_VIEW_H

#include "amazeng/ui.h"
#include "bindings.h"
#include "typing.h"
#include "ui/widgets/frame.h"

enum { UI_MAX_VIEWS = 6 };

struct action;
struct solo_hooks;

/* Only draw is required. */
struct view {
    void (*draw)(const struct ui *ui, struct frame *frame);

    /* Sees each key before the actions do. True if it has used the key. */
    bool (*key)(struct ui *ui, const struct key *key);
    void (*hints)(const struct ui *ui, struct flow *line); /* for the keys that key uses */
    const struct action *const *actions;                   /* ends with NULL */

    bool takes_text; /* it has a field, so it gets pasted text */

    size_t state_size;             /* so many zeroed bytes are its own while it is on the stack */
    void (*update)(struct ui *ui); /* on each wake-up while it is on top */
    void (*close)(void *state);
};

struct open_view {
    const struct view *view;
    void *state;
};

struct ui {
    struct screen_options options; /* layout and run change with their keys */
    struct bindings bindings;
    struct typing typing;
    struct client *client; /* NULL outside a game. In one, the bottom view follows its phase. */
    const struct solo_hooks *solo; /* NULL unless the game is played alone */
    millis now;

    struct open_view stack[UI_MAX_VIEWS];
    size_t depth;
    uint32_t rivals_seen;
    uint32_t arena_seen;   /* the id of one that was running, until its podium has been shown */
    millis update_at;      /* when ui_update() has something to do, though nothing has arrived */
    struct list_page list; /* a view's update sets this to the list that it shows */
    struct frame frame;
};

/* False without memory, or if the stack is full. */
bool view_push(struct ui *ui, const struct view *view);
void view_pop(struct ui *ui);

/* Puts another at the bottom of the stack. Without memory for it, the old one stays. */
void view_replace_bottom(struct ui *ui, const struct view *view);

const struct view *view_top(const struct ui *ui);

/* The top view's state. */
void *view_state(const struct ui *ui);

#endif
