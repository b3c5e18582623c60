#include "race_lines.h"

#include <inttypes.h>

#include "board.h"

static void add_marker(struct flow *flow, const struct scene *scene, enum seat seat)
{
    const struct tile marker = board_marker(scene, seat);
    flow_text(flow, (enum style)marker.style, " %c ", (char)marker.glyph);
}

static bool is_present(const struct scene *scene, enum seat seat)
{
    return !name_is_empty_seat(&scene->match.names[seat]);
}

void race_lines_racers(struct flow *flow, const struct scene *scene)
{
    const enum seat own = board_own_seat(scene);
    const enum seat rival = other_seat(own);
    const uint32_t *wins = scene->stage == STAGE_OVER ? scene->result.wins : scene->match.wins;
    char label[LABEL_SIZE];

    flow_item(flow, PRIORITY_NEEDED, FLOW_GAP);
    add_marker(flow, scene, own);
    outcome_label(&scene->match, own, label);
    flow_text(flow, STYLE_STRONG, " %s", label);
    if (scene->match.seat != SEAT_NONE)
        flow_text(flow, STYLE_PLAIN, " (you)");

    flow_item(flow, PRIORITY_NEEDED, 2);
    if (is_present(scene, rival) && (wins[own] > 0 || wins[rival] > 0))
        flow_text(flow, STYLE_PLAIN, "%" PRIu32 " - %" PRIu32, wins[own], wins[rival]);
    else
        flow_text(flow, STYLE_FAINT, "vs");

    flow_item(flow, PRIORITY_NEEDED, 2);
    outcome_label(&scene->match, rival, label);
    flow_text(flow, STYLE_STRONG, "%s", label);
    if (is_present(scene, rival)) {
        flow_text(flow, STYLE_PLAIN, " ");
        add_marker(flow, scene, rival);
    }
}

static void add_headline(struct flow *flow, const struct scene *scene)
{
    const enum seat winner = scene->result.winner;
    char label[LABEL_SIZE];

    flow_item(flow, PRIORITY_NEEDED, FLOW_GAP);
    if (winner == SEAT_NONE) {
        flow_text(flow, STYLE_FIELD,
                  scene->result.ending == ENDING_DRAW ? " Draw " : " No winner ");
    } else if (scene->match.seat == SEAT_NONE) {
        outcome_label(&scene->match, winner, label);
        flow_text(flow, STYLE_WON, " %s won ", label);
    } else if (winner == scene->match.seat) {
        flow_text(flow, STYLE_WON, " You won ");
    } else {
        flow_text(flow, STYLE_LOST, " You lost ");
    }
}

/* When the racer in the other seat of a trial got out or was going to, or 0 if nobody knows. */
static millis time_to_beat(const struct scene *scene)
{
    return scene->to_go[SEAT_1] == 0 ? scene->racers[SEAT_1].stepped_at : scene->match.target;
}

static void add_reason(struct flow *flow, const struct scene *scene)
{
    static const char *const REASONS[] = {
        [ENDING_EXIT] = "first out in",  [ENDING_FORFEIT] = "forfeit at",
        [ENDING_DROPPED] = "dropped at", [ENDING_DRAW] = "dead heat at",
        [ENDING_IDLE] = "idle at",       [ENDING_PAIRED] = "called off at",
        [ENDING_BELL] = "time up at",    [ENDING_UNKNOWN] = "at",
    };
    const struct result *result = &scene->result;
    const bool finished_trial = scene->match.rules.trial && result->ending == ENDING_EXIT;
    const bool beaten = scene->match.seat != SEAT_NONE && result->winner != scene->match.seat;
    const char *reason = REASONS[result->ending];
    char time[DURATION_SIZE];

    if (finished_trial)
        reason = "out in";
    else if (beaten && result->ending == ENDING_EXIT)
        reason = "rival out in";
    outcome_duration(result->ms, time);
    flow_item(flow, PRIORITY_NEEDED, 1);
    flow_text(flow, STYLE_PLAIN, "%s %s", reason, time);

    if (finished_trial && time_to_beat(scene) > 0) {
        const millis lead = time_to_beat(scene) - result->ms;
        outcome_duration(later(lead, -lead), time);
        flow_text(flow, STYLE_STRONG, ", %s %s", time, lead < 0 ? "behind" : "ahead");
    }
}

void race_lines_verdict(struct flow *flow, const struct scene *scene)
{
    const enum seat own = board_own_seat(scene);
    const enum seat order[SEATS] = {own, other_seat(own)};

    add_headline(flow, scene);
    add_reason(flow, scene);
    for (size_t i = 0; i < SEATS && is_present(scene, order[i]); i++) {
        const struct tile marker = board_marker(scene, order[i]);
        /* Against a ghost the difference in time says more. */
        flow_item(flow, i > 0 && scene->match.rules.trial ? PRIORITY_SPARE : PRIORITY_USEFUL, 2);
        flow_glyph(flow, (enum style)marker.style, marker.glyph);
        const uint32_t steps = scene->racers[order[i]].steps;
        flow_text(flow, STYLE_PLAIN, " %" PRIu32, steps);
        if (i == 0)
            flow_text(flow, STYLE_PLAIN, steps == 1 ? " step" : " steps");
        if (scene->to_go[order[i]] > 0)
            flow_text(flow, STYLE_PLAIN, ", %d to go", scene->to_go[order[i]]);
    }
    flow_item(flow, PRIORITY_USEFUL, 2);
    flow_glyph(flow, STYLE_WAY_OUT, GLYPH_ROUTE);
    flow_text(flow, STYLE_PLAIN, " fewest %d", scene->fewest);
}
