/* A screen is a view. Views lie on a stack, and the top one is drawn and gets the keys. */
#ifndef UI_VIEW_H
#define UI_VIEW_H

#include "amazeng/home.h"
#include "bindings.h"
#include "ui/widgets/page.h"

enum { UI_MAX_VIEWS = 8 };

struct action;

/* A view needs write or draw. Both only read the ui: what a key will need is stored by update. */
struct view {
    page_writer *write; /* for a view that is a page, which is then laid out for it */
    void (*draw)(const struct ui *ui, struct frame *frame);

    /*
     * Sees each key before the actions do. True if it has used the key. If it closes the view and
     * returns false, the view beneath gets the key.
     */
    bool (*key)(struct ui *ui, const struct key *key);
    const struct action *const *actions; /* ends with NULL */

    bool takes_text;      /* it has a field, so it gets pasted text */
    bool explains_moves;  /* its help begins with how to race */
    bool shows_challenge; /* itself, so the status line does not */

    size_t state_size;             /* allocated, as zeros, while it is on the stack */
    void (*update)(struct ui *ui); /* on each wake-up while it is on top */
    void (*close)(void *state);    /* frees what the state points to */
};

struct open_view {
    const struct view *view;
    void *state;

    /* Of a box. The width is 0 for a view that has the whole window. */
    int box_width;
    char title[LABEL_SIZE];
};

/* Zeros until the first picture. */
struct window {
    int width, height;
    bool ascii;
};

struct ui {
    struct screen_options options; /* Settings changes them, and so do two keys */
    struct bindings bindings;
    bool moves_in_capitals; /* the last movement key was a capital letter, as under Caps Lock */
    struct client *client;  /* NULL outside a game. In one, the bottom view follows its phase. */
    struct home *home;      /* NULL unless this is the home screen */
    enum bot_level *level;  /* of the next bot: the client's choice, or the home screen's */
    struct rules *rules;    /* likewise, for the next race */
    struct preferences for_visit; /* if the options bring none */
    char message[HOME_TEXT_SIZE]; /* shown until the next key */
    millis now;
    bool asks_to_leave; /* Esc was the last key in this race, so Enter forfeits it */
    bool wants_home;    /* a game played alone has been left for the menu */
    struct window window;

    struct open_view stack[UI_MAX_VIEWS];
    size_t depth;
    struct page_layout page; /* of the top view, as of the last update */
    uint32_t arena_seen;     /* the id of an arena seen running, until its podium is shown */
    struct list_page list;   /* a view's update sets this to the list that it shows */
};

/* The saved preferences, or temporary ones if this player has nowhere to save them. */
const struct preferences *preferences_of(const struct ui *ui);

/* False without memory, or if the stack is full. */
bool view_push(struct ui *ui, const struct view *view);
void view_pop(struct ui *ui);

/* Puts another at the bottom of the stack. Without memory for it, the old one stays. */
void view_replace_bottom(struct ui *ui, const struct view *view);

const struct view *view_top(const struct ui *ui);
bool view_is_box(const struct ui *ui); /* the top one */

/* The top view's state. Only code that may change the ui can change it. */
const void *view_state(const struct ui *ui);
void *view_edit_state(struct ui *ui);

/* Measures the top view's page, if it has one, in that space, and sets ui->page. */
void view_update_page(struct ui *ui, struct point space);

/* Scrolls that page. False if it fits the window, or the key is not one that scrolls. */
bool view_scroll_key(struct ui *ui, const struct key *key);

/* Draws the top view's page. A view that has a draw calls this itself. */
void view_draw_page(const struct ui *ui, struct frame *frame);

#endif
