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
    const char *last_column; /* NULL if it ends with the draws */
} LABELS[] = {
    [LIST_TONIGHT] = {"Tonight", "No race has counted tonight.", NULL},
    [LIST_ALL_TIME] = {"All time", "No race has counted yet.", "rating"},
    [LIST_ARENA] = {"Arena", "None of its races has counted.", "points"},
    [LIST_DAILY] = {"Today's maze", "Nobody has finished it yet.", NULL},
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

static uint32_t last_figure(const struct fetched_table *table, const struct score_row *row)
{
    return table->list == LIST_ARENA ? row->points : row->rating;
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
    const char *quote = strpbrk(name->text, "\",;") ? "\"" : "";

    printf("%s%s", quote, looks_like_value(name->text) ? "'" : "");
    for (const char *at = name->text; *at; at++)
        printf("%s%c", *at == '"' ? "\"" : "", *at);
    printf("%s", quote);
}

static void print_tab_separated(const struct fetched_table *table)
{
    const char *last_column = LABELS[table->list].last_column;

    printf("rank\tname\twins\tlosses\tdraws%s%s\n", last_column ? "\t" : "",
           last_column ? last_column : "");
    for (const struct score_row *row = table->rows; row < table->rows + table->count; row++) {
        printf("%" PRIu32 "\t", row->rank);
        print_name_cell(&row->name);
        printf("\t%" PRIu32 "\t%" PRIu32 "\t%" PRIu32, row->wins, row->losses, row->draws);
        if (last_column)
            printf("\t%" PRIu32, last_figure(table, row));
        putchar('\n');
    }
}

static double seconds_of(const struct score_row *row)
{
    return (double)row->ms / SECOND;
}

static void print_times_tab_separated(const struct fetched_table *table)
{
    printf("rank\tname\tseconds\tsteps\n");
    for (const struct score_row *row = table->rows; row < table->rows + table->count; row++) {
        printf("%" PRIu32 "\t", row->rank);
        print_name_cell(&row->name);
        printf("\t%.3f\t%" PRIu32 "\n", seconds_of(row), row->steps);
    }
}

static void print_day(const struct daily_status *daily)
{
    const int minutes = (int)((daily->left + MINUTE - 1) / MINUTE);
    char mode[RULE_VALUE_SIZE];

    rules_value(&(struct rules){.mode = daily->mode}, RULE_MODE, mode);
    printf(", %s, %s, %d h %d min left", daily->day.text, mode, minutes / 60, minutes % 60);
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
        width = larger(width, width_of(table->rows[i].name.text));
    return width;
}

static void print_times_aligned(const struct fetched_table *table)
{
    const int width = width_of_names(table);

    printf("%6s  %-*s %8s %6s\n", "rank", width, "name", "seconds", "steps");
    for (const struct score_row *row = table->rows; row < table->rows + table->count; row++)
        printf("%6" PRIu32 "  %s%*s %8.3f %6" PRIu32 "\n", row->rank, row->name.text,
               width - width_of(row->name.text), "", seconds_of(row), row->steps);
}

static void print_aligned(const struct fetched_table *table)
{
    const struct score_row *const end = table->rows + table->count;
    const char *last_column = LABELS[table->list].last_column;
    const int width = width_of_names(table);
    bool any_provisional = false;

    printf("%6s  %-*s %6s %7s %6s", "rank", width, "name", "wins", "losses", "draws");
    if (last_column)
        printf(" %7s", last_column);
    putchar('\n');
    for (const struct score_row *row = table->rows; row < end; row++) {
        printf("%6" PRIu32 "  %s%*s %6" PRIu32 " %7" PRIu32 " %6" PRIu32, row->rank, row->name.text,
               width - width_of(row->name.text), "", row->wins, row->losses, row->draws);
        if (last_column)
            printf(" %7" PRIu32 "%s", last_figure(table, row), row->provisional ? "?" : "");
        putchar('\n');
        any_provisional = any_provisional || row->provisional;
    }
    printf("\n" SCORE_TIE_RULE "\n%s", any_provisional ? "? marks a provisional rating.\n" : "");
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
    else if (table->list == LIST_DAILY)
        print_times_aligned(table);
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
    else if (fetched && table.list == LIST_DAILY)
        print_times_tab_separated(&table);
    else if (fetched)
        print_tab_separated(&table);
    free(table.rows);
    return fetched;
}
