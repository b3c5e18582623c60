/* A table of scores, and the podium of an arena, as lines of a page. */
#ifndef UI_SCORE_TABLE_H
#define UI_SCORE_TABLE_H

#include "ui/view.h"

/* "Recent", "All time", "Arena" or "Today's maze". */
const char *score_table_title(enum list_kind list);

/* At most so many rows, from that place in the list. Nothing until the page has come. */
void score_table_write(struct page *page, enum list_kind list, uint32_t top, int rows);

/* The winner and the first places. To say what decided a tie, it needs the page of LIST_ARENA. */
void score_table_write_podium(struct page *page);

#endif
