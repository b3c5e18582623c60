/* "Your races": a list to replay from, or to choose a ghost from. */
#ifndef AMAZENG_RACES_VIEW_H
#define AMAZENG_RACES_VIEW_H

#include "amazeng/race_files.h"
#include "amazeng/ui.h"

enum { RACES_NOTICE_SIZE = 2 * LINE_MAX_BYTES };

/* A ghost needs a game of its own, so the ui ends, and the list's owner plays that game. */
enum ghost_stage { GHOST_NONE, GHOST_WANTED, GHOST_RACED };

struct race_list {
    bool is_offered;               /* false until there is a folder for the player's races */
    const struct race_file *files; /* oldest first; they are shown newest first */
    int count;
    struct label status; /* for the menu */

    /* Lists the folder again. Returns NULL, or why it cannot. */
    const char *(*read)(void *context);

    /* Sets the files, and a status with the best under these rules. It does no I/O. */
    void (*follow)(struct race_list *list, const struct rules *rules);

    /* The caller frees the record's race. False, with the reason, for a file that does not open. */
    bool (*load)(void *context, const char *name, struct record *record,
                 struct stored_fault *fault);
    void *context;

    int selected;
    char notice[RACES_NOTICE_SIZE]; /* shown until the next key */

    struct record chosen; /* to replay or to race; the owner frees its race */
    struct record_name chosen_name;
    enum ghost_stage ghost;
};

static inline const struct race_file *race_list_row(const struct race_list *list, int row)
{
    return &list->files[list->count - 1 - row];
}

#endif
