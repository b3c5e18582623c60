/* The list of who is here, with a selection that stays on its person as others come and go. */
#ifndef UI_PEOPLE_LIST_H
#define UI_PEOPLE_LIST_H

#include "ui/page.h"

/* Starts as zeros. */
struct people_list {
    uint32_t selected; /* a person's id; 0 until somebody else is here */
    uint32_t from;     /* the page to ask for */
};

/* On each wake-up while it is on the screen. */
void people_list_update(struct people_list *list, struct ui *ui);

/* False for a key that does not move the selection. */
bool people_list_key(struct people_list *list, struct ui *ui, const struct key *key);

/* NULL if there is none. */
const struct person *people_list_selected(const struct people_list *list,
                                          const struct client *client);

/* Whether anybody but the player is in it. */
bool people_list_has_others(const struct client *client);

/* A heading, and at most so many rows. */
void people_list_write(const struct people_list *list, struct page *page, int rows);

#endif
