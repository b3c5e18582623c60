/* The terminal: keys in, pictures out. A process has one screen at a time. */
#ifndef AMAZENG_SCREEN_H
#define AMAZENG_SCREEN_H

#include "amazeng/canvas.h"
#include "amazeng/client.h"
#include "amazeng/keys.h"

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

/* It draws on the canvas, and is released with free(). NULL without memory. */
struct screen *screen_new(const struct screen_options *options, struct canvas *canvas);

void input_key(struct screen *screen, struct client *client, const struct key *key);
bool input_replay_key(struct screen *screen, struct replay *replay, const struct key *key,
                      millis now);
void compose(struct screen *screen, const struct client *client);
void compose_replay(struct screen *screen, const struct replay *replay);

/* When the last picture goes out of date by itself. */
millis screen_deadline(const struct screen *screen);

/* NULL if these will do for screen_options.keys, else what is allowed. */
const char *screen_check_keys(const char *keys);

#endif
