/*
 * Recorded runs in the menu: the row of the next one, and the panel of how the player's own did.
 * A defeat whose winner can be raced is a row of the menu too, though it is drawn in that panel.
 */
#include "menu_view.h"

/* Of a date of the server's. The picture is drawn again when the words change. */
static struct age age_of(const struct ui *ui, struct frame *frame, millis date)
{
    if (!client_has_daily(ui->client))
        return (struct age){"earlier", NEVER};
    const struct age age = outcome_age(client_server_date(ui->client) - date);
    frame->deadline = earlier(frame->deadline, frame->now + age.holds_for);
    return age;
}

bool run_row_exists(const struct ui *ui)
{
    return ui->client && client_has_next_run(ui->client);
}

void run_row_describe(const struct ui *ui, struct row_text *text)
{
    const struct next_run *next = &ui->client->club.runs.next;

    SET_LABEL(text, "Race %s's run", name_label(&next->owner).text);
    SET_VALUE(text, "from %s", age_of(ui, text->frame, next->ran).text);
}

int news_panel_rows(const struct ui *ui)
{
    return ui->client ? ui->client->club.runs.news_count : 0;
}

bool news_panel_can_retry(const struct ui *ui, enum menu_row row)
{
    const int index = (int)row - ROW_NEWS;
    return index < news_panel_rows(ui) && ui->client->club.runs.news[index].retry != 0;
}

void news_panel_race_winner(struct ui *ui)
{
    const struct menu_state *state = view_state(ui);
    const struct run_news *news = ui->client->club.runs.news;

    if (news_panel_can_retry(ui, state->row))
        client_request(ui->client,
                       (struct ask){INTENT_RUN, .retry = news[state->row - ROW_NEWS].retry});
}

/* A name that is too long for the sentence is cut, so that the outcome never is. */
static void write_news(struct flow *line, const struct run_news *news, bool selected)
{
    static const struct {
        const char *before, *after;
    } WORDS[] = {[NEWS_WON] = {"Your run beat ", ""},
                 [NEWS_LOST] = {"", " beat your run"},
                 [NEWS_DRAW] = {"", " tied your run"}};
    const char *before = WORDS[news->outcome].before;
    const char *after = WORDS[news->outcome].after;
    const enum style style = news->outcome == NEWS_LOST ? STYLE_RIVAL_TRAIL : STYLE_PLAIN;
    const struct label name = name_label(&news->racer);

    row_begin(line, selected, before, columns_width(line, before));
    const int room = larger(line->width - line->length - columns_width(line, after), 0);
    row_add(line, selected, style, name.text, smaller(columns_width(line, name.text), room));
    row_add(line, selected, style, after, columns_width(line, after));

    struct label ending = label_printf(" by %s", outcome_duration(news->margin).text);
    if (news->margin == 0 || line->length + columns_width(line, ending.text) > line->width)
        ending.text[0] = '\0';
    row_add(line, selected, style, ending.text, line->width);
}

void news_panel_draw(const struct ui *ui, struct frame *frame, struct area area)
{
    const struct menu_state *state = view_state(ui);
    const struct run_news *news = ui->client->club.runs.news;
    const int selected = menu_is_in_news(state) ? (int)state->row - ROW_NEWS : -1;
    struct panel panel;

    panel_open(&panel, frame, area, "Your runs", selected >= 0);
    panel_label(&panel, PANEL_TOP_RIGHT, age_of(ui, frame, news[larger(selected, 0)].at).text);
    for (int i = list_first_shown(selected, news_panel_rows(ui), panel.rows);
         i < news_panel_rows(ui); i++) {
        write_news(&panel.line, &news[i], i == selected);
        panel_end_line(&panel);
    }
}
