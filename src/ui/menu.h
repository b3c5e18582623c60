/* A view with a few rows to choose from. The caller gives the rows. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "view.h"

struct menu {
    const char *title, *subtitle; /* the subtitle may be NULL */
    int count;
    const char *(*row)(int index);
    const char *verb; /* what Enter does, for its hint */

    /* Called with the chosen row, after the menu has closed. */
    void (*choose)(struct ui *ui, int index);
};

/* The menu must outlive the view. */
void menu_open(struct ui *ui, const struct menu *menu, int selected);

#endif
