/* "Your races": a list to replay from, or to choose a ghost from. */
#ifndef AMAZENG_RACES_VIEW_H
#define AMAZENG_RACES_VIEW_H

#include "amazeng/record.h"
#include "amazeng/ui.h"

enum { RACES_NOTICE_SIZE = 3 * MESSAGE_TEXT_SIZE };

struct race_row {
    bool is_read, is_valid;
    struct summary summary; /* if it is valid */
};

/* Its owner fills in all but the last two. Rows are read only as they come near the screen. */
struct race_list {
    int count;
    struct race_row *rows; /* start as zeros */
    void *context;

    /* The caller frees the record's race. False, with the reason, for a file that does not open. */
    bool (*load)(void *context, int row, struct record *record, struct record_fault *fault);
    bool (*is_best)(void *context, int row, const struct summary *summary);

    int selected;
    char notice[RACES_NOTICE_SIZE]; /* shown until the next key */

    struct record chosen; /* to replay or to race; the owner frees its race */
    bool wants_ghost;     /* why the view closed */
};

/* The list outlives the view. False without memory. */
bool ui_open_races(struct ui *ui, struct race_list *list);

#endif
