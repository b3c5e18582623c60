/* The terminal: keys in, pictures out. A process has one screen at a time. */
#ifndef AMAZENG_SCREEN_H
#define AMAZENG_SCREEN_H

#include <stdio.h>

#include "amazeng/client.h"

enum { SCREEN_MAX_INVITATIONS = 2, SCREEN_COMMAND_SIZE = 400 };

enum view { VIEW_SHARED, VIEW_SPLIT };

/* What a friend should type, less the room. */
struct invitation {
    const char *heading;
    char command[SCREEN_COMMAND_SIZE];
    bool by_ssh; /* so the room is an operand, not an option */
};

struct screen_options {
    bool ascii, no_color;
    bool run; /* a plain key runs, and Shift steps */
    bool guest;
    enum view view;
    char keys[DIRECTIONS + 1]; /* up, left, down, right, as in "wasd"; empty for those */
    const char *daily;         /* the date, or NULL for any other maze */
    struct name offered_name;
    struct invitation invitations[SCREEN_MAX_INVITATIONS];
};

struct screen;

/* NULL if the game can be played here, else why not and what to do. */
const char *screen_unfit(void);

/* Takes over the terminal. Catch SIGINT, SIGTERM, SIGTSTP and SIGWINCH first. NULL on failure. */
struct screen *screen_open(const struct screen_options *options);
void screen_close(struct screen *screen);

/* Gives the terminal back for a while. */
void screen_suspend(void);

/* After a resize, or a stop during which anything may have happened to the terminal. */
void screen_refit(struct screen *screen);

/* Gives the terminal back from inside a signal handler. */
void screen_rescue(void);

/* Acts on what has been typed. False when the terminal has gone or the viewer quits. */
bool screen_read(struct screen *screen, struct client *client);
bool screen_read_replay(struct screen *screen, struct replay *replay, millis now);

void screen_draw(struct screen *screen, const struct client *client);
void screen_draw_replay(struct screen *screen, const struct replay *replay);

/* When the last picture goes out of date by itself. */
millis screen_deadline(const struct screen *screen);

/* The last picture was held back: draw again when the terminal is writable. */
bool screen_is_stalled(const struct screen *screen);

/* NULL if these will do for screen_options.keys, else what is allowed. */
const char *screen_check_keys(const char *keys);

/* Writes a word so that a shell takes it as one, and as nothing more. */
void shell_quote(const char *word, char *quoted, size_t size);

/* Prints a scene's maze as plain text, with its route if the race is over. False without memory. */
bool screen_print(const struct scene *scene, bool ascii, FILE *out);

#endif
