/* What the home view and the views that it opens share. */
#ifndef UI_HOME_VIEWS_H
#define UI_HOME_VIEWS_H

#include "amazeng/home.h"
#include "ui/view.h"

/* home_page.c */

/* For the home view, and any view that it has opened. */
const struct home *home_of(const struct ui *ui);
struct home *home_to_edit(struct ui *ui);

/* A label and its value, which is cut if it is too long. */
void home_write_row(struct page *page, bool selected, const char *label, const char *value);

/* Ends a page with the error, or else with that line about the selected row, and then the keys. */
void home_write_footer(struct page *page, const char *about);

/* -1 for a key that moves left, 1 for one that moves right, and else 0. */
int home_sideways(const struct ui *ui, const struct key *key);

/* settings_view.c */

void settings_view_open(struct ui *ui);

#endif
