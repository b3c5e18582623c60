/* The parts of the menu, which is the same view at home and on a server. */
#ifndef UI_MENU_VIEW_H
#define UI_MENU_VIEW_H

#include "ui/action.h"
#include "ui/widgets/panel.h"

/* From the top down. A row that starts something at home has that item's number. */
enum menu_row {
    ROW_HOME_BOT = HOME_BOT,
    ROW_HOME_DAILY = HOME_DAILY,
    ROW_HOST = HOME_HOST,
    ROW_JOIN = HOME_JOIN,
    ROW_RIVAL,
    ROW_RUN,
    ROW_BOT,
    ROW_DAILY,
    ROW_YESTERDAY,
    ROW_ANYONE,
    ROW_FRIEND,
    ROW_ARENA,
    ROW_SCORES,
    ROW_RACES,
    ROW_OPTIONS,
    ROW_SERVER,
    ROW_SETTINGS,
    ROW_NEWS, /* the first of those that are drawn in the panel of news */
    MENU_ROWS = ROW_NEWS + NEWS_LINES
};

/* What a row says at this moment. */
struct row_text {
    char label[HINT_LABEL_SIZE];
    const char *verb;  /* what Enter does, for its hint; NULL while it does nothing */
    const char *about; /* shown while it is selected */
    char value[HOME_TEXT_SIZE];
    bool is_bright;      /* the value is news */
    struct frame *frame; /* for a value that is a clock */
};

#define SET_LABEL(text, ...) text_format((text)->label, sizeof(text)->label, __VA_ARGS__)
#define SET_VALUE(text, ...) text_format((text)->value, sizeof(text)->value, __VA_ARGS__)

/* In place of an id, until the page with that end of the list has come. */
#define FIRST_PERSON 0
#define LAST_PERSON UINT32_MAX

struct menu_state {
    enum menu_row row; /* selected, unless the selection is among the people */
    bool among_people;
    bool has_chosen;      /* until the player moves the selection, it stays on the first row */
    bool was_put_out;     /* of the queue, as of the last update */
    uint32_t person;      /* the id of the selected person, whom c and t mean */
    uint32_t people_from; /* the page to ask for */
    uint32_t opened_at_request; /* the client's count of requests when it opened over a race */
};

static inline bool menu_is_in_news(const struct menu_state *state)
{
    return state->row >= ROW_NEWS && !state->among_people;
}

/* menu_rows.c */

bool menu_row_exists(const struct ui *ui, enum menu_row row);
struct row_text menu_row_text(const struct ui *ui, struct frame *frame, enum menu_row row);

/* Enter on a row. */
extern const struct action ACTION_CHOOSE_ROW;

/* people_panel.c. The menu must be the top view. */

int people_panel_rows(const struct ui *ui);
void people_panel_draw(const struct ui *ui, struct frame *frame, struct area area);

/* Asks for the page of people that the selection is in. */
void people_panel_update(struct ui *ui);

/* NULL if nobody but the player is here. */
const struct person *people_panel_selected(const struct ui *ui);

/* The line that explains the selected person. */
const char *people_panel_about(const struct ui *ui);

/* Moves the selection down so many rows. False if it is already at the end that way. */
bool people_panel_move(struct ui *ui, int rows);

/* Enter on a person, and c. */
extern const struct action ACTION_CHOOSE_PERSON, ACTION_CHALLENGE;

/* menu_runs.c */

bool run_row_exists(const struct ui *ui);
void run_row_describe(const struct ui *ui, struct row_text *text);

int news_panel_rows(const struct ui *ui);
void news_panel_draw(const struct ui *ui, struct frame *frame, struct area area);

/* For a row from ROW_NEWS on: it is a defeat, and the winner's run is kept. */
bool news_panel_can_retry(const struct ui *ui, enum menu_row row);
void news_panel_race_winner(struct ui *ui);

/* daily_panel.c */

bool daily_panel_exists(const struct ui *ui);
int daily_panel_rows(const struct ui *ui);
void daily_panel_draw(const struct ui *ui, struct frame *frame, struct area area);

/* menu_layout.c */

void menu_draw(const struct ui *ui, struct frame *frame);

#endif
