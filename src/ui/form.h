/*
 * A box with a list of rows. A row has a label, and may have a value with a way to change it:
 * choices that Left and Right go through, or a function that asks for a new value.
 */
#ifndef UI_FORM_H
#define UI_FORM_H

#include "action.h"

enum { FORM_MAX_ROWS = 8, FORM_TEXT_SIZE = 128 };

/* A list of these ends with one that has no value. */
struct form_choice {
    const char *value;
    const char *about; /* replaces the row's own; may be NULL */
    const char *shown; /* in place of the value; may be NULL */
};

struct form_row {
    char label[HINT_LABEL_SIZE];
    char value[FORM_TEXT_SIZE];
    char about[FORM_TEXT_SIZE]; /* shown beneath the list while the row is selected */

    const struct form_choice *choices;   /* may be NULL */
    void (*ask)(struct ui *ui, int row); /* on Enter, which else goes to the next choice */
    const struct action *action;         /* only for form_open_actions() */
};

/* Only the title and the rows are required. */
struct form {
    const char *title, *subtitle, *footnote;
    struct form_row rows[FORM_MAX_ROWS];
    int count, selected;

    /* For values that are kept elsewhere. fill adds all the rows, and is called on each update. */
    void (*fill)(const struct ui *ui, struct form *form);
    void (*change)(struct ui *ui, int row, const char *value);

    /* With this, Enter closes the box and calls it, instead of changing the selected row. */
    void (*submit)(struct ui *ui, const struct form *form);
    const char *verb;         /* Enter's hint then; NULL for "choose" */
    uint32_t person;          /* the id of whoever the form is about, for submit */
    const struct view *owner; /* of the rows' actions */
};

struct form_row *form_add(struct form *form, const char *label, const char *value,
                          const char *about);

/* The view keeps its own copy. */
void form_open(struct ui *ui, const struct form *form);

/* Lists the first five of the top view's actions that are choices and work now. NULL ends them. */
void form_open_actions(struct ui *ui, const char *title, const struct action *const *actions);

/* The next value or the one before, going round. After a value that is no choice, the first. */
const char *form_choice_after(const struct form_choice *choices, const char *value, int step);

#endif
