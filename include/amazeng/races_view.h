/* "Your races": a list to replay from, or to choose a ghost from. */
#ifndef AMAZENG_RACES_VIEW_H
#define AMAZENG_RACES_VIEW_H

#include "amazeng/race_files.h"
#include "amazeng/ui.h"

enum { RACES_NOTICE_SIZE = 3 * MESSAGE_TEXT_SIZE };

/* Its owner fills in all but the last two. */
struct race_list {
    const struct race_file *files; /* oldest first; they are shown newest first */
    int count;

    /* The caller frees the record's race. False, with the reason, for a file that does not open. */
    bool (*load)(void *context, const char *name, struct record *record,
                 struct record_fault *fault);
    void *context;

    int selected;
    char notice[RACES_NOTICE_SIZE]; /* shown until the next key */

    struct record chosen; /* to replay or to race; the owner frees its race */
    bool wants_ghost;     /* why the view closed */
};

static inline const struct race_file *race_list_row(const struct race_list *list, int row)
{
    return &list->files[list->count - 1 - row];
}

/* The list outlives the view. False without memory. */
bool ui_open_races(struct ui *ui, struct race_list *list);

#endif
