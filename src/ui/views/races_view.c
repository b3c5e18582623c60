#include "amazeng/races_view.h"

#include <inttypes.h>
#include <string.h>

#include "ui/box.h"
#include "ui/form.h"
#include "views.h"

enum {
    MOST_ROWS = 40,
    ROWS_BESIDE_LIST = 9,
    PAGE_KEY_ROWS = 10,

    /* Columns. A narrow window goes without the rules, and then without the time of day. */
    DAY_WIDTH = 11,
    DATE_WIDTH = 18,
    OUTCOME_WIDTH = 5,
    TIME_WIDTH = 8,
    BEST_WIDTH = 7,
    RIVAL_WIDTH = 18,
    RULES_WIDTH = 18,
    WIDTH_WITHOUT_RULES =
        ROW_CURSOR_WIDTH + DATE_WIDTH + OUTCOME_WIDTH + TIME_WIDTH + BEST_WIDTH + RIVAL_WIDTH,
    FULL_WIDTH = WIDTH_WITHOUT_RULES + RULES_WIDTH,
};

static void write_date(struct flow *line, enum style style, const char *date)
{
    char text[DATE_WIDTH];
    const bool has_room = line->width >= WIDTH_WITHOUT_RULES;

    text_format(text, sizeof text, "%.10s %.5s", date, has_room ? date + RECORD_DAY_SIZE : "");
    if (!has_room)
        text[RECORD_DAY_SIZE - 1] = '\0';
    columns_write(line, style, text, has_room ? DATE_WIDTH : DAY_WIDTH);
}

static void write_race(struct flow *line, enum style style, const struct summary *summary)
{
    const struct rules *rules = &summary->match.rules;

    write_date(line, style, summary->date);
    columns_write(line, style, summary_outcome_word(summary), OUTCOME_WIDTH);
    flow_text(line, style, "%*s", TIME_WIDTH,
              summary->own_steps > 0 ? outcome_duration(summary->own_ms).text : "-");
    columns_write(line, style == STYLE_PLAIN ? STYLE_WAY_OUT : style,
                  summary->is_best ? " best" : "", BEST_WIDTH);

    columns_write(line, style, outcome_label(&summary->match, other_seat(summary->match.seat)).text,
                  larger(0, smaller(RIVAL_WIDTH, line->width - line->length)));
    const struct label maze =
        label_printf(" %s%s%s", rules_value(rules, RULE_SIZE).text,
                     rules->mode == MODE_GLIDE ? " glide" : "", rules->fog > 0 ? " fog" : "");
    if (line->width >= FULL_WIDTH)
        columns_write(line, style == STYLE_PLAIN ? STYLE_FAINT : style, maze.text, RULES_WIDTH);
}

static void write_row(struct page *page, const struct race_list *list, int row)
{
    const bool selected = row == list->selected;
    const enum style style = selected ? STYLE_YOU : STYLE_PLAIN;

    row_begin(&page->line, selected, "", 0);
    if (race_list_row(list, row)->is_valid)
        write_race(&page->line, style, &race_list_row(list, row)->summary);
    else
        row_add(&page->line, selected, STYLE_FAINT, "a file that does not open", page->line.width);
    columns_pad(&page->line, style, page->line.width);
    box_end_row(page, selected);
}

static void write_maze(struct flow *line, const struct summary *summary)
{
    const bool known = summary->match.chosen_seed;

    if (summary_is_daily(summary))
        flow_words(line, STYLE_FAINT, "the daily maze");
    else
        flow_words(line, STYLE_FAINT, "%s, %sseed %" PRIu32,
                   rules_describe_plainly(&summary->match.rules).text, known ? "chosen " : "",
                   summary->seed);
    if (summary->match.ran != 0)
        flow_words(line, STYLE_FAINT, "against a run of %s", day_at(summary->match.ran).text);
    if (summary->is_best)
        flow_words(line, STYLE_FAINT, known ? "(best on a known maze)" : "(best on a new maze)");
}

/* What "best" is among depends on these. */
static void write_details(struct page *page, const struct race_list *list)
{
    const struct race_file *row = race_list_row(list, list->selected);

    flow_words(&page->line, STYLE_FAINT, "%d of %d%s", list->selected + 1, list->count,
               row->is_valid ? ":" : "");
    if (row->is_valid)
        write_maze(&page->line, &row->summary);
    page_end_line(page);
}

static void write_races(struct page *page)
{
    const struct race_list *list = page->ui->options.races;
    const int rows = larger(1, smaller(page->ui->window.height - ROWS_BESIDE_LIST, MOST_ROWS));
    const int top = list_first_shown(list->selected, list->count, rows);

    for (int row = top; row < smaller(top + rows, list->count); row++)
        write_row(page, list, row);
    if (list->count == 0)
        page_say(page, STYLE_PLAIN, "None yet. Each race that you run in is kept here.");
    page_gap(page);
    if (list->notice[0])
        page_say(page, STYLE_ALERT, list->notice);
    else if (list->count > 0)
        write_details(page, list);
}

static bool take_key(struct ui *ui, const struct key *key)
{
    struct race_list *list = ui->options.races;
    const int rows = bindings_list_rows(&ui->bindings, key, PAGE_KEY_ROWS);

    list->notice[0] = '\0';
    list->selected = list_selection_after(list->selected, rows, list->count);
    return rows != 0;
}

static bool has_races(const struct ui *ui)
{
    return ui->options.races->count > 0;
}

static bool choose_selected(struct race_list *list)
{
    struct stored_fault fault;

    transcript_free(&list->chosen.race);
    list->chosen_name = race_list_row(list, list->selected)->name;
    if (list->load(list->context, list->chosen_name.text, &list->chosen, &fault))
        return true;
    text_format(list->notice, sizeof list->notice, "It does not open: %s.", fault.reason);
    return false;
}

static void replay(struct ui *ui)
{
    struct race_list *list = ui->options.races;
    if (choose_selected(list) && !ui_open_replay(ui, &list->chosen.race))
        text_format(list->notice, sizeof list->notice, "There is no memory for the replay.");
}

static void race_ghost(struct ui *ui)
{
    struct race_list *list = ui->options.races;

    if (!choose_selected(list))
        return;
    list->ghost = GHOST_WANTED;
    view_pop(ui);
    if (ui->client)
        client_quit(ui->client);
}

static void open_more(struct ui *ui)
{
    form_open_actions(ui, "This race", view_top(ui)->actions);
}

static const struct action *const ACTIONS[] = {
    &(const struct action){"enter", .hint.label = "replay", .is_choice = true, .offered = has_races,
                           .run = replay},
    &(const struct action){"g", .hint = {.priority = PRIORITY_HANDY, .label = "race its ghost"},
                           .is_choice = true, .offered = has_races, .run = race_ghost},
    &(const struct action){"right", .hint = {.priority = PRIORITY_USEFUL, .label = "more"},
                           .offered = has_races, .run = open_more},
    &ACTION_BACK,
    &(const struct action){"q", .help = "back", .run = view_pop},
    NULL,
};

/* A race that ended as the list opened is saved afterwards, which moves the files. */
static void update(struct ui *ui)
{
    struct race_list *list = ui->options.races;

    list->follow(list, ui->rules);
    list->selected = larger(smaller(list->selected, list->count - 1), 0);
}

static const struct view RACES_VIEW = {
    .write = write_races, .key = take_key, .actions = ACTIONS, .update = update};

/* Selects the newest race, or the one whose ghost has just been raced. */
void races_view_open(struct ui *ui)
{
    struct race_list *list = ui->options.races;
    const char *fault = list->read(list->context);

    list->follow(list, ui->rules);
    list->selected = 0;
    for (int row = 0; row < list->count && list->ghost == GHOST_RACED; row++)
        if (strcmp(race_list_row(list, row)->name.text, list->chosen_name.text) == 0)
            list->selected = row;
    list->ghost = GHOST_NONE;
    if (fault)
        text_format(ui->message, sizeof ui->message, "Cannot read your races: %s.", fault);
    else
        box_open(ui, &RACES_VIEW, WIDE_BOX_WIDTH, "Your races");
}
