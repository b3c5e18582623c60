/* A box that asks for one line of text. */
#ifndef UI_PROMPT_H
#define UI_PROMPT_H

#include "ui/widgets/text_field.h"
#include "view.h"

struct prompt {
    const char *title, *subtitle, *label;
    const char *allows;      /* the valid values, in words that can follow "must be" */
    const char *placeholder; /* shown while the text is empty; may be NULL */
    const char *verb;        /* Enter's hint; NULL for "go" */
    bool is_long;            /* it takes more characters than a name has */
    bool drops_spaces;
    bool is_required; /* Esc does not close it */

    /* On Enter. If it returns false the box stays, and shows ui->message or what it allows. */
    bool (*submit)(struct ui *ui, const struct prompt *prompt, const char *text);
    int row; /* of the form that asks, for submit */
};

/* The view keeps its own copy of the prompt and of the text that it starts with. */
void prompt_open(struct ui *ui, const struct prompt *prompt, const char *text);

#endif
