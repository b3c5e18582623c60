/* The screens: keys go in, and pictures come out on a canvas. They are views on a stack. */
#ifndef AMAZENG_UI_H
#define AMAZENG_UI_H

#include "amazeng/canvas.h"
#include "amazeng/client.h"
#include "amazeng/keys.h"

enum {
    SCREEN_MAX_INVITATIONS = 2,
    SCREEN_COMMAND_SIZE = 400,
    SCREEN_KEYS_SIZE = DIRECTIONS * UTF8_MAX_BYTES + 1,
};

/* One board for both racers, or one each. */
enum board_layout { LAYOUT_SHARED, LAYOUT_SPLIT };

/* What a friend should type, less the room. */
struct invitation {
    const char *heading;
    char command[SCREEN_COMMAND_SIZE];
    bool by_ssh; /* so the room is an operand, not an option */
};

struct preferences;
struct race_list;
struct solo_hooks;

struct screen_options {
    bool ascii, no_color;
    bool run; /* a plain key runs, and Shift steps */
    bool guest;
    enum board_layout layout;
    char keys[SCREEN_KEYS_SIZE]; /* up, left, down, right, as in "wasd"; empty for those */
    struct name offered_name;
    struct preferences *preferences; /* may be NULL; they outlive the ui */
    struct race_list *races;         /* for the menu's "Your races"; likewise */
    const struct solo_hooks *solo;   /* NULL unless the game is played alone; likewise */
    struct invitation invitations[SCREEN_MAX_INVITATIONS];
    char public_command[SCREEN_COMMAND_SIZE]; /* an invitation with no path of the player's */
};

/* NULL if these will do for screen_options.keys, else what is allowed. */
const char *screen_check_keys(const char *keys);

struct ui;

/* With a client, it shows that client's game. Without, open a view on it. NULL without memory. */
struct ui *ui_new(const struct screen_options *options, struct client *client, millis now);
void ui_free(struct ui *ui);

/* On each wake-up, after the client has had its input and before keys: views follow the client. */
void ui_update(struct ui *ui, millis now);
void ui_key(struct ui *ui, const struct key *key);

/* Returns when the picture will be out of date by itself. */
millis ui_draw(struct ui *ui, struct canvas *canvas, bool ascii);

/*
 * Adds the player's latest step to the last picture, which is much quicker. False if there was no
 * such step. Other changes are left out, so ui_draw() should follow soon.
 */
bool ui_draw_step(struct ui *ui, struct canvas *canvas, struct area *changed);

/* As Settings has left them. */
const struct screen_options *ui_options(const struct ui *ui);

/* Whether a game played alone was left for the home screen, and not to quit. */
bool ui_wants_home(const struct ui *ui);

/* False once the last view has closed. */
bool ui_is_open(const struct ui *ui);

/* Over any other view. The transcript outlives it. False without memory. */
bool ui_open_replay(struct ui *ui, const struct transcript *transcript);

/* For a game played alone. Its owner fills them in, since it has the ghosts. */
struct solo_hooks {
    void *context;
    const struct transcript *last_race; /* it changes only when a race ends */

    /* The last race's maze, against the ghost of that run. */
    void (*retry)(void *context, struct client *client);
};

/* For printing: resizes the canvas to hold the whole maze, with its route if the race is over.
 * False without memory. */
bool ui_draw_maze(const struct scene *scene, struct canvas *canvas);

#endif
