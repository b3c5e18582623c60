/* The menu's panel of the best times at today's maze. */
#include <inttypes.h>

#include "amazeng/daily.h"
#include "menu_view.h"
#include "ui/game_actions.h"
#include "ui/status.h"

enum { TIME_WIDTH = sizeof " 12.85 s" - 1 };

bool daily_panel_exists(const struct ui *ui)
{
    return game_has_server(ui) && client_has_daily(ui->client);
}

/* Ends the line, with the time at its right. */
static void write_time(struct panel *panel, enum style style, const char *text, uint32_t ms)
{
    struct flow *line = &panel->line;

    row_add(line, false, style, text, line->width - line->length - TIME_WIDTH);
    flow_text(line, style, "%*s", TIME_WIDTH, outcome_duration(ms).text);
    panel_end_line(panel);
}

static void write_best(struct panel *panel, const struct daily_status *daily)
{
    for (uint32_t place = 1; place <= PODIUM_PLACES; place++) {
        const struct daily_time *best = &daily->best[place - 1];
        const enum style style = place == 1 ? STYLE_STRONG : STYLE_PLAIN;

        flow_text(&panel->line, STYLE_FAINT, "%s ", ordinal(place).text);
        if (best->name.text[0]) {
            write_time(panel, place == daily->place ? STYLE_YOUR_TRAIL : style,
                       name_label(&best->name).text, best->ms);
        } else {
            flow_text(&panel->line, STYLE_FAINT, place == 1 ? "nobody yet" : "-");
            panel_end_line(panel);
        }
    }
}

static void write_own_place(struct panel *panel, const struct client *client)
{
    const struct daily_status *daily = &client->club.daily;

    if (daily->place > 0) {
        const struct label text =
            label_printf("You: %s of %" PRIu32, ordinal(daily->place).text, daily->finishers);
        write_time(panel, STYLE_YOUR_TRAIL, text.text, daily->ms);
        return;
    }
    const enum daily_try next = client_daily_try(client);
    if (next == TRY_RANKS)
        flow_text(&panel->line, STYLE_YOUR_TRAIL, "You: one try for a place");
    else
        flow_text(&panel->line, STYLE_FAINT,
                  next == TRY_UNREMEMBERED ? "You: yesterday's maze only" : "You: no place today");
    panel_end_line(panel);
}

int daily_panel_rows(const struct ui *ui)
{
    const struct daily_status *daily = &ui->client->club.daily;
    return PODIUM_PLACES + 1 + (daily->yesterday.name.text[0] != '\0') +
           (daily->yesterday_place > 0);
}

void daily_panel_draw(const struct ui *ui, struct frame *frame, struct area area)
{
    const struct client_club *club = &ui->client->club;
    const struct daily_time *yesterday = &club->daily.yesterday;
    const uint32_t place = club->daily.yesterday_place;
    struct label left;
    struct panel panel;

    const millis holds_for = daily_left_line(club->daily_ends_at - frame->now, &left);
    frame->deadline = earlier(frame->deadline, frame->now + holds_for);
    panel_open(&panel, frame, area, "Today's maze", false);
    panel_label(&panel, PANEL_TOP_RIGHT, left.text);
    if (club->daily.mode == MODE_GLIDE)
        panel_label(&panel, PANEL_BOTTOM_RIGHT, "glide");
    write_best(&panel, &club->daily);
    write_own_place(&panel, ui->client);
    if (yesterday->name.text[0])
        write_time(&panel, STYLE_FAINT,
                   label_printf("Yesterday: %s", name_label(&yesterday->name).text).text,
                   yesterday->ms);
    if (place > 0) {
        flow_text(&panel.line, STYLE_FAINT, "Yesterday you were %s", ordinal(place).text);
        panel_end_line(&panel);
    }
}
