#include "race_lines.h"

#include <inttypes.h>

#include "amazeng/glyph.h"
#include "board.h"

enum { LONGEST_BAR = 40, COLUMNS_BESIDE_BAR = sizeof " @  9999 to go " };
enum { LEGEND_GAP = 2, SHORT_LEGEND_WIDTH = 30, FULL_LEGEND_WIDTH = 80 };

static void write_marker(struct flow *line, const struct scene *scene, enum seat seat)
{
    const struct tile marker = board_marker(scene, seat);

    flow_glyph(line, (enum style)marker.style, ' ');
    flow_glyph(line, (enum style)marker.style, marker.glyph);
    flow_glyph(line, (enum style)marker.style, ' ');
}

static void write_bar(struct flow *line, enum style style, int filled, int length)
{
    for (int i = 0; i < length; i++)
        flow_glyph(line, i < filled ? style : STYLE_FAINT,
                   i < filled ? GLYPH_SQUARE : GLYPH_SMALL_DOT);
}

/* A recorded run has its age where that is known. */
static void write_name(struct flow *line, const struct scene *scene, enum seat seat)
{
    const struct match *match = &scene->match;

    if (seat == SEAT_1 && match->ran != 0 && scene->date != 0) {
        flow_text(line, STYLE_STRONG, "%s", name_label(&match->names[seat]).text);
        flow_text(line, STYLE_PLAIN, ", %s", outcome_age(scene->date - match->ran).text);
    } else {
        flow_text(line, STYLE_STRONG, "%s", outcome_label(match, seat).text);
    }
}

void race_lines_label(struct flow *line, const struct scene *scene, enum seat seat)
{
    flow_item(line, PRIORITY_NEEDED, FLOW_GAP);
    write_marker(line, scene, seat);
    flow_glyph(line, STYLE_STRONG, ' ');
    write_name(line, scene, seat);
    if (seat == scene->match.seat)
        flow_text(line, STYLE_PLAIN, " (you)");
}

void race_lines_racers(struct flow *line, const struct scene *scene)
{
    const enum seat own = scene_own_seat(scene);
    const enum seat rival = other_seat(own);
    const uint32_t *wins = scene->stage == STAGE_OVER ? scene->result.wins : scene->match.wins;
    const bool scored = wins[own] > 0 || wins[rival] > 0 || rules_is_series(&scene->match.rules);

    race_lines_label(line, scene, own);
    flow_item(line, PRIORITY_NEEDED, 2);
    if (scene_has_rival(scene) && scored)
        flow_text(line, STYLE_PLAIN, "%" PRIu32 " - %" PRIu32, wins[own], wins[rival]);
    else
        flow_text(line, STYLE_FAINT, "vs");

    flow_item(line, PRIORITY_NEEDED, 2);
    write_name(line, scene, rival);
    if (scene_has_rival(scene)) {
        flow_glyph(line, STYLE_PLAIN, ' ');
        write_marker(line, scene, rival);
    }
}

/* Only the rival's progress is shown. The player's own would reveal a wrong turn. */
static void write_quarters(struct flow *line, const struct scene *scene)
{
    const int quarters = scene_best_quarters(scene, other_seat(scene->match.seat));

    flow_item(line, PRIORITY_NEEDED, 1);
    write_bar(line, STYLE_RIVAL_TRAIL, quarters, QUARTERS);
    flow_item(line, PRIORITY_HANDY, 1);
    flow_text(line, STYLE_FAINT, "%d/%d of the way", quarters, QUARTERS);
}

void race_lines_header(struct flow *line, const struct scene *scene, int seconds)
{
    const struct rules *rules = &scene->match.rules;

    race_lines_racers(line, scene);
    if (scene_is_racing(scene) && rules->trial && scene_to_go(scene, SEAT_1) == 0) {
        flow_item(line, PRIORITY_USEFUL, 1);
        flow_text(line, STYLE_RIVAL_TRAIL, "is out: keep going");
    } else if (scene_is_racing(scene) && rules->mode == MODE_GLIDE && scene_has_rival(scene)) {
        write_quarters(line, scene);
    }
    if (rules_is_series(rules)) {
        flow_item(line, PRIORITY_USEFUL, FLOW_GAP);
        flow_text(line, STYLE_PLAIN, "first to %d", rules->first_to);
    }
    flow_item(line, PRIORITY_USEFUL, 2 * FLOW_GAP);
    flow_text(line, STYLE_STRONG, "%d:%02d", seconds / 60, seconds % 60);
    flow_item(line, PRIORITY_SPARE, 2 * FLOW_GAP);
    if (match_is_daily(&scene->match)) /* with its seed, anybody could practise it in a room */
        flow_text(line, STYLE_FAINT, "daily %s", scene->match.daily.text);
    else
        flow_text(line, STYLE_FAINT, "seed %" PRIu32, scene->seed);
}

void race_lines_progress(struct flow *line, const struct scene *scene, enum seat seat)
{
    const int length = smaller(line->width - COLUMNS_BESIDE_BAR, LONGEST_BAR);
    const int route = scene_route_length(scene);
    const int to_go = scene_to_go(scene, seat);

    write_marker(line, scene, seat);
    flow_item(line, PRIORITY_HANDY, 1);
    write_bar(line, seat == scene_own_seat(scene) ? STYLE_YOUR_TRAIL : STYLE_RIVAL_TRAIL,
              length * (route - to_go) / route, length);
    flow_item(line, PRIORITY_USEFUL, 0);
    flow_text(line, STYLE_PLAIN, "%4d to go", to_go);
}

static void write_wrong_turn_mark(struct flow *line, const struct scene *scene, enum seat seat,
                                  bool half_blocks)
{
    const struct tile mark = trails_wrong_turn_tile(scene, seat, half_blocks);
    flow_glyph(line, (enum style)mark.style, mark.glyph);
}

/* In less than the full width, both racers' marks stand before one label. */
static void explain_wrong_turns(struct flow *line, const struct scene *scene, bool half_blocks,
                                int room)
{
    const enum seat own = scene_own_seat(scene);
    const bool watching = scene->match.seat == SEAT_NONE;
    const bool own_erred = scene->wrong_turns[own].count > 0;
    const bool brief = room < FULL_LEGEND_WIDTH && own_erred;
    const char *label = room < SHORT_LEGEND_WIDTH ? "wrong" : "wrong turns";

    if (own_erred) {
        flow_item(line, PRIORITY_HANDY, LEGEND_GAP);
        write_wrong_turn_mark(line, scene, own, half_blocks);
        if (!brief)
            flow_text(line, STYLE_FAINT, " %s %s", watching ? "@'s" : "your", label);
    }
    if (scene->wrong_turns[other_seat(own)].count > 0) {
        if (!brief)
            flow_item(line, PRIORITY_HANDY, LEGEND_GAP);
        write_wrong_turn_mark(line, scene, other_seat(own), half_blocks);
        if (!brief)
            flow_text(line, STYLE_FAINT, " %s %s", watching ? "&'s" : "rival's", label);
    }
    if (brief)
        flow_text(line, STYLE_FAINT, " %s", label);
}

void race_lines_legend(struct flow *line, const struct scene *scene, bool half_blocks)
{
    const int room = line->width - line->length;
    const enum seat own = scene_own_seat(scene);
    const bool rival_led = scene->nearest[other_seat(own)] < scene->nearest[own];

    explain_wrong_turns(line, scene, half_blocks, room);
    if (scene_shows_worst_fork(scene, SEAT_0) || scene_shows_worst_fork(scene, SEAT_1)) {
        flow_item(line, PRIORITY_HANDY, LEGEND_GAP);
        flow_glyph(line, STYLE_LOST, GLYPH_WORST_FORK);
        flow_text(line, STYLE_FAINT,
                  room < FULL_LEGEND_WIDTH ? " worst" : " where the worst began");
    }
    /* The way out has the colour of whoever walked it. */
    flow_item(line, PRIORITY_HANDY, LEGEND_GAP);
    flow_glyph(line, STYLE_YOUR_TRAIL, trails_way_out_glyph(half_blocks));
    if (rival_led || (scene->match.seat == SEAT_NONE && scene_has_rival(scene)))
        flow_glyph(line, STYLE_RIVAL_TRAIL, trails_way_out_glyph(half_blocks));
    flow_text(line, STYLE_FAINT, " way out");
}
