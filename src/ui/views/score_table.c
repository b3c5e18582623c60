/* A table of scores, and the podium of an arena, as lines of a page. */
#include <inttypes.h>

#include "ui/status.h"
#include "views.h"

static const char YOU[] = " (you)";

enum {
    YOU_WIDTH = sizeof YOU - 1,
    RANK_WIDTH = 4,
    LEAST_NAME_WIDTH = 8,
    NUMBER_WIDTH = 5,
    FIGURE_WIDTH = 8, /* a rating or points */
    TIME_WIDTH = 9,
    STEPS_WIDTH = 7,
    WIDTH_WITH_DRAWS = 44, /* a narrower table leaves that column out */
};

const char *score_table_title(enum list_kind list)
{
    if (list == LIST_TONIGHT)
        return "Recent";
    if (list == LIST_DAILY)
        return "Today's maze";
    return list == LIST_ALL_TIME ? "All time" : "Arena";
}

struct shape {
    enum list_kind list;
    int name_width;
    bool draws;
};

static bool is_own(const struct client *client, const struct score_row *row)
{
    return row->is_own && !client_is_projector(client);
}

static struct shape shape_of(const struct page *page, enum list_kind list)
{
    const struct club_page *rows = &page->ui->client->club.page;
    struct shape shape = {list, LEAST_NAME_WIDTH,
                          list != LIST_DAILY && page->line.width >= WIDTH_WITH_DRAWS};
    const int numbers = list == LIST_DAILY ? TIME_WIDTH + STEPS_WIDTH
                                           : (shape.draws ? 3 : 2) * NUMBER_WIDTH +
                                                 (list == LIST_TONIGHT ? 0 : FIGURE_WIDTH);

    for (uint32_t i = 0; i < rows->range.count; i++)
        shape.name_width = larger(
            shape.name_width, columns_width(&page->line, name_label(&rows->scores[i].name).text) +
                                  (is_own(page->ui->client, &rows->scores[i]) ? YOU_WIDTH : 0));
    shape.name_width = smaller(shape.name_width, page->line.width - RANK_WIDTH - numbers);
    return shape;
}

static void write_heading(struct page *page, struct shape shape)
{
    columns_pad(&page->line, STYLE_FAINT, RANK_WIDTH + shape.name_width);
    if (shape.list == LIST_DAILY)
        flow_text(&page->line, STYLE_FAINT, "%*s%*s", TIME_WIDTH, "time", STEPS_WIDTH, "steps");
    else
        flow_text(&page->line, STYLE_FAINT, "  won lost%s", shape.draws ? " drew" : "");
    if (shape.list == LIST_ALL_TIME || shape.list == LIST_ARENA)
        flow_text(&page->line, STYLE_FAINT, shape.list == LIST_ARENA ? " points " : " rating ");
    page_end_line(page);
}

static void write_row(struct page *page, struct shape shape, const struct score_row *row)
{
    const bool own = is_own(page->ui->client, row);
    const struct label name = name_label(&row->name);
    const enum style style = own ? STYLE_YOUR_TRAIL : STYLE_PLAIN;
    struct flow *line = &page->line;

    flow_text(line, own ? style : STYLE_FAINT, "%*" PRIu32 " ", RANK_WIDTH - 1, row->rank);
    const int end = line->length + shape.name_width;
    columns_write(
        line, style, name.text,
        smaller(columns_width(line, name.text), shape.name_width - (own ? YOU_WIDTH : 0)));
    columns_write(line, style, own ? YOU : "", end - line->length);
    if (shape.list == LIST_DAILY)
        flow_text(line, style, "%*s%*" PRIu32, TIME_WIDTH, outcome_duration(row->ms).text,
                  STEPS_WIDTH, row->steps);
    else
        flow_text(line, style, "%*" PRIu32 "%*" PRIu32, NUMBER_WIDTH, row->wins, NUMBER_WIDTH,
                  row->losses);
    if (shape.draws)
        flow_text(line, style, "%*" PRIu32, NUMBER_WIDTH, row->draws);
    if (shape.list == LIST_ALL_TIME)
        flow_text(line, STYLE_STRONG, "%*" PRIu32 "%c", FIGURE_WIDTH - 1, row->rating,
                  row->provisional ? '?' : ' ');
    else if (shape.list == LIST_ARENA)
        flow_text(line, STYLE_STRONG, "%*" PRIu32 "%c", FIGURE_WIDTH - 1, row->points,
                  row->streak >= ARENA_DOUBLING_STREAK ? '*' : ' ');
    page_end_line(page);
}

void score_table_write(struct page *page, enum list_kind list, uint32_t top, int rows)
{
    const struct club_page *table = &page->ui->client->club.page;

    if (table->range.list != list)
        return;
    if (table->range.total == 0) {
        page_say(page, STYLE_FAINT,
                 list == LIST_DAILY ? "Nobody has finished yet" : "No race has counted yet");
        return;
    }
    const struct shape shape = shape_of(page, list);
    write_heading(page, shape);
    for (uint32_t i = top > table->range.from ? top - table->range.from : 0;
         i < table->range.count && rows-- > 0; i++)
        write_row(page, shape, &table->scores[i]);
}

static bool is_level_with_next(const struct podium_place podium[PODIUM_PLACES], uint32_t place)
{
    return place + 1 < PODIUM_PLACES && podium[place + 1].name.text[0] &&
           podium[place].points == podium[place + 1].points;
}

/* The first part of SCORE_TIE_RULE that tells them apart. */
static const char *tie_break(const struct score_row *ahead, const struct score_row *behind)
{
    if (ahead->wins != behind->wins)
        return "won more races";
    if (ahead->losses != behind->losses)
        return "lost fewer races";
    return ahead->draws != behind->draws ? "drew more races" : "got there first";
}

static void write_tie(struct page *page, uint32_t place)
{
    const struct client_club *club = &page->ui->client->club;
    const struct podium_place *pair = &club->arena.podium[place];
    const struct list_page *range = &club->page.range;
    const struct score_row *rows = &club->page.scores[place];

    flow_words(&page->line, STYLE_PLAIN, "%s and %s are level on points",
               name_label(&pair[0].name).text, name_label(&pair[1].name).text);
    page_end_line(page);
    /* The page may not have come yet, or may be from before the last result. */
    for (uint32_t i = 0; i < 2; i++)
        if (range->list != LIST_ARENA || place + i >= range->count ||
            !name_equal(&rows[i].name, &pair[i].name) || rows[i].points != pair[i].points)
            return;
    flow_words(&page->line, STYLE_PLAIN, "%s %s", name_label(&pair[0].name).text,
               tie_break(&rows[0], &rows[1]));
    page_end_line(page);
}

void score_table_write_podium(struct page *page)
{
    const struct podium_place *podium = page->ui->client->club.arena.podium;
    int width = 0;

    if (!podium[0].name.text[0]) {
        page_say(page, STYLE_STRONG, "The arena is over, and no race counted");
        return;
    }
    if (page->decorations && !client_is_projector(page->ui->client)) /* which has its own */
        page_big_text(page, STYLE_GOLD, name_label(&podium[0].name).text);
    flow_words(&page->line, STYLE_STRONG, "%s wins the arena%s", name_label(&podium[0].name).text,
               is_level_with_next(podium, 0) ? " on a tie-break" : "");
    page_end_line(page);
    page_gap(page);
    for (size_t i = 0; i < PODIUM_PLACES; i++)
        width = larger(width, columns_width(&page->line, name_label(&podium[i].name).text));
    for (uint32_t i = 0; i < PODIUM_PLACES && podium[i].name.text[0]; i++) {
        const enum style style = i == 0 ? STYLE_STRONG : STYLE_PLAIN;
        flow_text(&page->line, STYLE_FAINT, "%s  ", ordinal(i + 1).text);
        columns_write(&page->line, style, name_label(&podium[i].name).text, width);
        flow_text(&page->line, style, "%5" PRIu32 " %s", podium[i].points,
                  podium[i].points == 1 ? "point " : "points");
        page_end_line(page);
    }
    for (uint32_t i = 0; i < PODIUM_PLACES; i++) {
        if (is_level_with_next(podium, i)) {
            page_gap(page);
            write_tie(page, i);
        }
    }
}
