/* Draws a view that is only a page: above the footer, and in a box with a title if it has one. */
#ifndef UI_BOX_H
#define UI_BOX_H

#include "ui/widgets/panel.h"
#include "view.h"

enum { BOX_WIDTH = 64, WIDE_BOX_WIDTH = 80 };

/* As view_push(), and gives the view's state or NULL. It must have a write. */
void *box_open(struct ui *ui, const struct view *view, int width, const char *title);

/* The most that the top view's page can have of the window. */
struct point box_page_size(const struct ui *ui);

void box_draw(const struct ui *ui, struct frame *frame);

/* Ends a line that row_begin() began, and keeps the selected one in view. */
void box_end_row(struct page *page, bool selected);

#endif
