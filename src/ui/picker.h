/* A box with a few rows to choose from, each with a line that explains it. */
#ifndef UI_PICKER_H
#define UI_PICKER_H

#include "action.h"

enum { PICKER_MAX_ROWS = 16 };

struct picker_row {
    char label[HINT_LABEL_SIZE];
    const char *about; /* may be NULL */
};

struct picker {
    const char *title, *subtitle; /* the subtitle may be NULL */
    const char *verb;             /* what Enter does, for its hint; NULL for "choose" */
    struct picker_row rows[PICKER_MAX_ROWS];
    int count, selected;

    /* Called with the chosen row, after the box has closed. */
    void (*choose)(struct ui *ui, int row);
};

void picker_add(struct picker *picker, const char *label, const char *about);

/* The view keeps its own copy. */
void picker_open(struct ui *ui, const struct picker *picker);

/* Offers those of the top view's actions that are choices and work now. The list ends with NULL. */
void picker_open_actions(struct ui *ui, const char *title, const struct action *const *actions);

#endif
