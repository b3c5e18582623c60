/* From MATCH to GO. The maze stays hidden, so that nobody starts reading it early. */
#include "game_actions.h"
#include "page.h"
#include "race_lines.h"
#include "views.h"

static void write_countdown(struct page *page)
{
    const struct scene *scene = &page->ui->client->scene;
    const struct match *match = &scene->match;
    const int left = frame_seconds_until(page->frame, scene->began + match->countdown);
    char text[RULES_TEXT_SIZE];

    race_lines_racers(&page->line, scene);
    page_end_line(page);
    page_gap(page);
    page_big_number(page, left);
    page_gap(page);
    if (left > 0)
        flow_words(&page->line, STYLE_STRONG, "Starting in %d", left);
    else
        flow_words(&page->line, STYLE_STRONG, "Starting when both are ready");
    page_end_line(page);

    rules_describe(&match->rules, text);
    if (page->ui->options.daily)
        flow_words(&page->line, STYLE_PLAIN, "The daily maze of %s", page->ui->options.daily);
    else
        flow_words(&page->line, STYLE_PLAIN, "%s%s", text,
                   match->chosen_seed ? ", chosen seed" : "");
    outcome_duration(match->target, text);
    if (match->target > 0)
        flow_words(&page->line, STYLE_PLAIN, "%s to beat", text);
    page_end_line(page);
    page_footer(page);
}

static void draw(const struct ui *ui, struct frame *frame)
{
    page_show(ui, frame, write_countdown);
}

const struct view COUNTDOWN_VIEW = {
    .draw = draw, .key = game_move_key, .hints = game_move_hints, .actions = GAME_ACTIONS};
