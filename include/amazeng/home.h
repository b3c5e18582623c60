/*
 * The home screen, and the settings. The menu only edits a struct home: its caller saves what has
 * changed, and starts what was chosen.
 */
#ifndef AMAZENG_HOME_H
#define AMAZENG_HOME_H

#include "amazeng/ui.h"

/* A guest adds a computer with "ssh -t ACCOUNT@HOST link CODE". */
#define LINK_WORD "link"
#define LINK_CODE_MINUTES 10

enum home_item { HOME_BOT, HOME_DAILY, HOME_HOST, HOME_JOIN };

/* In the order of their rows. */
enum setting {
    SETTING_NAME,
    SETTING_KEYS,
    SETTING_RUN,
    SETTING_VIEW,
    SETTING_NO_COLOR,
    SETTING_ASCII
};

enum {
    SETTING_COUNT = SETTING_ASCII + 1,
    SETTING_VALUE_SIZE = NAME_SIZE,
    HOME_SERVER_SIZE = 256,
    HOME_TEXT_SIZE = 400,
};

/* The settings file: each option's value, "yes" or "no" for a switch, or empty for the default. */
struct config {
    char values[SETTING_COUNT][SETTING_VALUE_SIZE];
};

/* The player's settings, which Settings changes at home and in a game alike. */
struct preferences {
    struct config config;
    const char *path;                         /* of their file, to show; may be NULL */
    struct name default_name;                 /* for an empty name */
    const char *overridden_by[SETTING_COUNT]; /* a flag or a variable that wins, or NULL */
    const char *note;                         /* for the menu of a server to show; may be NULL */

    /*
     * Called before a value takes effect, and false refuses it. Any message that it writes is shown
     * either way. Without this, changes last for the visit.
     */
    bool (*save)(void *context, enum setting setting, const char *value,
                 char message[HOME_TEXT_SIZE]);

    /* Asked first, and also about a name for this visit only. Without this, any name will do. */
    bool (*allows_name)(void *context, const char *name, char message[HOME_TEXT_SIZE]);

    /* For a remembered guest. Writes the command that adds a computer, or if false a message. */
    bool (*make_link_command)(void *context, char text[HOME_TEXT_SIZE]);
    void *context;
    bool is_unsaved[SETTING_COUNT]; /* taken with a message, so the next change saves it again */
};

/* What the home screen remembers for the next time. */
struct home_choices {
    enum bot_level level;
    struct rules rules;            /* only the mode and the size are chosen */
    char server[HOME_SERVER_SIZE]; /* as it was typed; empty for none */
};

struct home {
    /* The views change these. */
    struct home_choices choices;
    enum home_item selected;    /* the last that was started */
    struct name room;           /* to join, from a pasted invitation; it is not remembered */
    bool start;                 /* the selected item; if the views close without it, quit */
    char error[HOME_TEXT_SIZE]; /* shown until the next key */

    /* The views only show these. */
    char daily[HOME_TEXT_SIZE];
    const char *default_server; /* while none is remembered; may be NULL */
};

/* As the first view of a ui with no client. The home outlives it. False without memory. */
bool ui_open_home(struct ui *ui, struct home *home);

#endif
