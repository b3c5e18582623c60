/* A view with fields to type in. The caller gives the fields, and a function to submit them. */
#ifndef UI_FORM_H
#define UI_FORM_H

#include "ui/widgets/text_field.h"
#include "view.h"

enum { FORM_MAX_FIELDS = 1 + RULE_CHOICE_COUNT };

struct form_field {
    const char *label;
    const char *allows;         /* the valid values, in words that can follow "must be" */
    const char *placeholder;    /* shown while it is empty; may be NULL */
    const char *empty_error;    /* the error if it is refused while empty; may be NULL */
    const char *const *choices; /* Left and Right go through these; may be NULL, and ends with it */
    bool takes_spaces;
    uint16_t max_chars; /* 0 for as many as a name has */
    char text[TEXT_FIELD_SIZE];
};

struct form {
    const char *title, *subtitle;
    const char *verb; /* Enter's hint; NULL for "go" */
    bool can_cancel;

    /* Called on Enter. Returns the first invalid field, or NULL to close the form. A
     * ui->message is shown in place of what that field allows. */
    const struct form_field *(*submit)(struct ui *ui, const struct form *form);

    struct form_field fields[FORM_MAX_FIELDS];
    size_t count, current;
    size_t cursor; /* in the current field's text */
    bool refused;  /* submit has found the current field invalid */
};

/* The view keeps its own copy of the form. */
void form_open(struct ui *ui, const struct form *form);

#endif
