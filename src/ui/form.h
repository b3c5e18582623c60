/* A view with fields to type in. Each kind of form says what they are, and what to do with them. */
#ifndef UI_FORM_H
#define UI_FORM_H

#include "ui/widgets/text_field.h"
#include "view.h"

enum { FORM_MAX_FIELDS = 1 + RULE_CHOICE_COUNT };

struct form_field {
    const char *label;
    const char *allows;      /* to follow "must be" */
    const char *placeholder; /* shown while it is empty; may be NULL */
    const char *needed_for;  /* why it will not do when it is empty; may be NULL */
    bool takes_spaces;
    uint8_t max_chars; /* 0 for as many as a name has */
    char text[TEXT_FIELD_SIZE];
};

struct form {
    const char *title, *subtitle;
    const char *verb; /* Enter's hint; NULL for "go" */
    bool can_cancel;

    /* On Enter. Gives NULL when it is done, and else the field that will not do. */
    const struct form_field *(*submit)(struct ui *ui, const struct form *form);

    struct form_field fields[FORM_MAX_FIELDS];
    size_t count, current;
    size_t cursor; /* in the current field's text */
    bool refused;  /* the current field was tried, and will not do */
};

/* Opens a copy of it. */
void form_open(struct ui *ui, const struct form *form);

#endif
