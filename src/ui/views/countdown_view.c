/* From MATCH to GO. The maze stays hidden, so that nobody starts reading it early. */
#include "game_actions.h"
#include "move_keys.h"
#include "ui/board/race_lines.h"
#include "ui/page.h"
#include "ui/widgets/big_text.h"
#include "views.h"

static void write_count(struct page *page, const struct scene *scene)
{
    const struct count count = scene_count(scene, page->frame->now);
    char number[sizeof "2147483647"];

    page->frame->deadline = earlier(page->frame->deadline, count.changes_at);
    text_format(number, sizeof number, "%d", count.seconds);
    if (page->decorations) {
        if (count.seconds > 0)
            big_text_centre(page->frame->canvas, page->y, number, STYLE_YOUR_TRAIL);
        page->y += BIG_TEXT_HEIGHT + 1;
    }
    if (count.seconds > 0)
        flow_words(&page->line, STYLE_STRONG, "Starting in %s", number);
    else
        flow_words(&page->line, STYLE_STRONG,
                   count.overdue ? "Starting when both are ready" : "Get ready");
    page_end_line(page);
}

static void write_rules(struct page *page, const struct scene *scene)
{
    const struct match *match = &scene->match;
    char text[RULES_TEXT_SIZE];

    rules_describe_plainly(&match->rules, text);
    if (page->ui->options.daily)
        flow_words(&page->line, STYLE_PLAIN, "The daily maze of %s", page->ui->options.daily);
    else
        flow_words(&page->line, STYLE_PLAIN, "%s%s", text,
                   match->chosen_seed ? ", chosen seed" : "");
    outcome_duration(match->target, text);
    if (match->target > 0)
        flow_words(&page->line, STYLE_PLAIN, "%s to beat", text);
    page_end_line(page);
    if (match->rules.mode == MODE_GLIDE && match->seat != SEAT_NONE) {
        page_gap(page);
        page_say(page, STYLE_WAY_OUT,
                 "One key glides you to the next fork. Space turns you round.");
    }
}

static void write_countdown(struct page *page)
{
    const struct scene *scene = &page->ui->client->scene;

    race_lines_racers(&page->line, scene);
    page_end_line(page);
    page_gap(page);
    write_count(page, scene);
    write_rules(page, scene);
    page_footer(page);
}

static void draw(const struct ui *ui, struct frame *frame)
{
    page_show(ui, frame, write_countdown);
}

const struct view COUNTDOWN_VIEW = {
    .draw = draw, .key = move_keys_take, .hints = move_keys_write_hints, .actions = GAME_ACTIONS};
