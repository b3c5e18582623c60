/* The parts of the menu, which is the same view at home and on a server. */
#ifndef UI_MENU_VIEW_H
#define UI_MENU_VIEW_H

#include "ui/action.h"
#include "ui/widgets/panel.h"

/* What a row says at this moment. The last two start as the row's own. */
struct row_text {
    char value[HOME_TEXT_SIZE];
    enum style style; /* of the value */
    const char *verb, *about;
};

enum { MOST_CHOICE_WORDS = 4 };

/* One of a few values. Its row shows them all, and its picker explains them. */
struct menu_choice {
    const char *words[MOST_CHOICE_WORDS], *abouts[MOST_CHOICE_WORDS];
    int (*count)(const struct ui *ui);
    int (*get)(const struct ui *ui); /* the count, for a value that is none of them */
    void (*set)(struct ui *ui, int index);
};

/* It needs a label, and a run or a choice. */
struct menu_row {
    const char *label;
    const char *verb;  /* what Enter does, for its hint */
    const char *about; /* shown while it is selected */
    bool is_setup;     /* it is in the second panel; those rows come last */
    const struct menu_choice *choice;

    bool (*exists)(const struct ui *ui);
    bool (*offered)(const struct ui *ui); /* Enter works at this moment */
    void (*describe)(const struct ui *ui, struct frame *frame, struct row_text *text);
    void (*run)(struct ui *ui);
};

struct menu_state {
    int row; /* the selected one of MENU_ROWS, unless the selection is among the people */
    bool among_people;
    bool was_put_out;     /* of the queue, as of the last update */
    uint32_t person;      /* the id of the one whom c and t mean; 0 until somebody else is here */
    uint32_t people_from; /* the page to ask for */
    uint32_t opened_at_request; /* the client's count of requests when it opened over a race */
};

/* menu_rows.c */

/* In order, ending with NULL. */
extern const struct menu_row *const MENU_ROWS[];
extern const struct menu_row ROW_ANYONE;

/* The row that starts that item of the home screen. */
const struct menu_row *menu_row_of(enum home_item item);

void menu_open_server_form(struct ui *ui);

/* menu_choices.c */

extern const struct menu_choice CHOICE_LEVEL, CHOICE_MODE, CHOICE_SIZE;

/* "classic, medium": the rules of a bot race, or of a game that is hosted. */
void menu_describe_rules(const struct ui *ui, char text[RULES_TEXT_SIZE]);

/* So many values on, going round at the ends. */
void menu_step_choice(struct ui *ui, const struct menu_choice *choice, int steps);
void menu_open_choice(struct ui *ui, const struct menu_row *row);

/* people_panel.c. The menu must be the top view. */

int people_panel_rows(const struct ui *ui);
void people_panel_draw(const struct ui *ui, struct frame *frame, struct area area);

/* Asks for the page of people that the selection is in. */
void people_panel_update(struct ui *ui);

/* NULL if nobody but the player is here. */
const struct person *people_panel_selected(const struct ui *ui);

/* Moves the selection down so many rows. False if it is already at the end that way. */
bool people_panel_move(struct ui *ui, int rows);

/* Enter on a person, c, and t. */
extern const struct action ACTION_CHOOSE_PERSON, ACTION_CHALLENGE, ACTION_WATCH_SELECTED;

/* daily_panel.c */

bool daily_panel_exists(const struct ui *ui);
int daily_panel_rows(const struct ui *ui);
void daily_panel_draw(const struct ui *ui, struct frame *frame, struct area area);
void daily_describe_row(const struct ui *ui, struct frame *frame, struct row_text *text);

/* menu_layout.c */

bool menu_row_exists(const struct ui *ui, const struct menu_row *row);
struct row_text menu_row_text(const struct ui *ui, struct frame *frame, const struct menu_row *row);
void menu_draw(const struct ui *ui, struct frame *frame);

#endif
