/* amazeng scores: one of a server's tables, laid out for a terminal or tab-separated for a pipe. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "amazeng/score.h"
#include "query.h"

/* A whole table is fetched before any of it is printed, so a failure prints no rows. */
struct fetched_table {
    enum list_kind list;
    struct arena_status arena; /* zeros if the server has had none */
    struct daily_status daily;
    struct score_row *rows;
    uint32_t count;
    bool complete;
};

static const struct {
    const char *title, *empty;
} LABELS[] = {
    [LIST_TONIGHT] = {"Tonight", "No race has counted tonight."},
    [LIST_ALL_TIME] = {"All time", "No race has counted yet."},
    [LIST_ARENA] = {"Arena", "None of its races has counted."},
    [LIST_DAILY] = {"Today's maze", "Nobody has finished it yet."},
};

static void take_page(struct query *query, struct fetched_table *table)
{
    const struct list_page page = query->message.page;

    for (uint32_t i = 0; i < page.count && query_expect(query, VERB_ROW); i++)
        if (table->count < SCORES_MAX_NAMES)
            table->rows[table->count++] = query->message.row;
    table->complete =
        page.count == 0 || table->count >= page.total || table->count == SCORES_MAX_NAMES;
}

/* A table that midnight has replaced is fetched again from its first row. */
static bool is_same_day(struct fetched_table *table, const struct daily_status *daily)
{
    const bool is_same = table->count == 0 || strcmp(daily->day.text, table->daily.day.text) == 0;

    table->daily = *daily;
    if (!is_same)
        table->count = 0;
    return is_same;
}

/* Each page has its own connection, because a server soon closes one that has not said HELLO. */
static bool fetch_page(const struct settings *settings, struct fetched_table *table,
                       struct exit_report *report)
{
    struct query query;

    if (!query_open(&query, settings, report))
        return false;
    query_show(&query, table->list, table->count);
    while (query_receive(&query) && query.message.verb == VERB_ARENA)
        table->arena = query.message.arena;
    if (!query.fault && query.message.verb == VERB_DAILY) {
        if (!is_same_day(table, &query.message.daily))
            return query_close(&query, "scores", report);
        query_receive(&query);
    }

    if (query.message.verb == VERB_PAGE)
        take_page(&query, table);
    else
        query_reject(&query);
    return query_close(&query, "scores", report);
}

/* Whether a spreadsheet would take it for a formula, or for a number or date such as 007 or 1/2. */
static bool looks_like_value(const char *text)
{
    const bool is_numeric =
        strpbrk(text, "0123456789") && text[strspn(text, "0123456789.,:/+-%$()eE")] == '\0';
    return is_numeric || wcschr(L"'+-@＝＋－＠", (wchar_t)utf8_next(&text));
}

/*
 * A name as one cell of text. A leading ' keeps a spreadsheet from working it out. Quotes keep it
 * whole in a reader that knows them, or that also splits at commas and semicolons.
 */
static void print_name_cell(const struct name *name)
{
    const struct label label = name_label(name);
    const char *quote = strpbrk(name->text, "\",;") ? "\"" : "";

    printf("%s%s", quote, looks_like_value(name->text) ? "'" : "");
    for (const char *at = label.text; *at; at++)
        printf("%s%c", *at == '"' ? "\"" : "", *at);
    printf("%s", quote);
}

static const struct score_row HEADING = {0};

/* Ends a line with the row's figures, or for HEADING with the names of the columns. */
static void print_columns(enum list_kind list, const struct score_row *row, bool is_aligned)
{
    const bool is_heading = row == &HEADING;
    const struct {
        const char *name;
        bool is_shown;
        int width, decimals;
        double figure;
    } columns[] = {
        {"wins", list != LIST_DAILY, 6, 0, row->wins},
        {"losses", list != LIST_DAILY, 7, 0, row->losses},
        {"draws", list != LIST_DAILY, 6, 0, row->draws},
        {"rating", list == LIST_ALL_TIME, 7, 0, row->rating},
        {"points", list == LIST_ARENA, 7, 0, row->points},
        {"seconds", list == LIST_DAILY, 8, 3, (double)row->ms / SECOND},
        {"steps", list == LIST_DAILY, 6, 0, row->steps},
    };

    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        const char gap = is_aligned ? ' ' : '\t';
        const int width = is_aligned ? columns[i].width : 0;
        if (columns[i].is_shown && is_heading)
            printf("%c%*s", gap, width, columns[i].name);
        else if (columns[i].is_shown)
            printf("%c%*.*f", gap, width, columns[i].decimals, columns[i].figure);
    }
    puts(is_aligned && row->provisional ? "?" : "");
}

static void print_tab_separated(const struct fetched_table *table)
{
    printf("rank\tname");
    print_columns(table->list, &HEADING, false);
    for (const struct score_row *row = table->rows; row < table->rows + table->count; row++) {
        printf("%" PRIu32 "\t", row->rank);
        print_name_cell(&row->name);
        print_columns(table->list, row, false);
    }
}

static void print_day(const struct daily_status *daily)
{
    const int minutes = (int)((daily->left + MINUTE - 1) / MINUTE);

    printf(", %s, %s, %d h %d min left", daily->day.text,
           rules_value(&(struct rules){.mode = daily->mode}, RULE_MODE).text, minutes / 60,
           minutes % 60);
}

static void print_title(const struct fetched_table *table)
{
    const struct arena_status *arena = &table->arena;
    const int seconds = (int)((arena->left + SECOND - 1) / SECOND);

    printf("%s", LABELS[table->list].title);
    if (table->list == LIST_DAILY)
        print_day(&table->daily);
    else if (arena->old_table)
        printf(", the last one with a result");
    else if (arena->phase == ARENA_RUNNING)
        printf(", %d:%02d left", seconds / 60, seconds % 60);
    else if (arena->phase == ARENA_FINISHING)
        printf(", last races");
    else if (arena->phase == ARENA_OVER)
        printf(", over");
    printf("\n\n");
}

static int width_of(const char *text)
{
    int columns = 0;
    while (*text)
        columns += larger(0, wcwidth((wchar_t)utf8_next(&text)));
    return columns;
}

static int width_of_names(const struct fetched_table *table)
{
    int width = width_of("name");
    for (uint32_t i = 0; i < table->count; i++)
        width = larger(width, width_of(name_label(&table->rows[i].name).text));
    return width;
}

static void print_aligned(const struct fetched_table *table)
{
    const int width = width_of_names(table);
    bool any_provisional = false;

    printf("%6s  %-*s", "rank", width, "name");
    print_columns(table->list, &HEADING, true);
    for (const struct score_row *row = table->rows; row < table->rows + table->count; row++) {
        const struct label name = name_label(&row->name);
        printf("%6" PRIu32 "  %s%*s", row->rank, name.text, width - width_of(name.text), "");
        print_columns(table->list, row, true);
        any_provisional = any_provisional || row->provisional;
    }
    if (table->list != LIST_DAILY)
        printf("\n" SCORE_TIE_RULE "\n%s",
               any_provisional ? "? marks a provisional rating.\n" : "");
}

static void print_for_terminal(const struct fetched_table *table)
{
    if (table->list == LIST_ARENA && table->arena.phase == ARENA_NONE) {
        puts("There has been no arena. \"amazeng join --arena MINUTES\" starts one.");
        return;
    }
    print_title(table);
    if (table->count == 0)
        puts(LABELS[table->list].empty);
    else
        print_aligned(table);
}

bool run_scores(struct settings *settings, struct exit_report *report)
{
    struct fetched_table table = {.list = settings->all_time ? LIST_ALL_TIME : LIST_TONIGHT};

    if (settings->all_time + settings->arena_table + settings->daily > 1)
        return FAIL(report, EXIT_USAGE,
                    "--all, --arena and --daily are different tables; give one");
    if (settings->arena_table)
        table.list = LIST_ARENA;
    if (settings->daily)
        table.list = LIST_DAILY;
    table.rows = calloc(SCORES_MAX_NAMES, sizeof *table.rows);
    if (!table.rows)
        return FAIL(report, EXIT_FAILED, "there is no memory for the table");

    bool fetched = true;
    while (fetched && !table.complete)
        fetched = fetch_page(settings, &table, report);
    if (fetched && isatty(STDOUT_FILENO))
        print_for_terminal(&table);
    else if (fetched)
        print_tab_separated(&table);
    free(table.rows);
    return fetched;
}
