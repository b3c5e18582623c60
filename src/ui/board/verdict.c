#include "verdict.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "amazeng/text.h"

enum { LEAST_HEAD_START_TOLD = 50 }; /* ms */

/* A racer as the subject of a sentence. */
struct subject {
    char name[LABEL_SIZE];
    const char *was;
};

static struct subject subject_of(const struct scene *scene, enum seat seat)
{
    struct subject subject = {"You", "were"};

    if (seat != scene->match.seat) {
        outcome_label(&scene->match, seat, subject.name);
        subject.was = "was";
    }
    return subject;
}

/* Adds a sentence, and gives the space for its text. */
static char *add(struct verdict *verdict, enum priority priority, enum style style)
{
    struct sentence *sentence = &verdict->sentences[verdict->count++];

    *sentence = (struct sentence){.style = style, .priority = priority};
    return sentence->text;
}

static const char *steps_word(uint32_t count)
{
    return count == 1 ? "step" : "steps";
}

static bool is_own_loss(const struct scene *scene, enum seat winner)
{
    return scene->match.seat != SEAT_NONE && winner == other_seat(scene->match.seat);
}

static bool is_finished_trial(const struct scene *scene)
{
    return scene->match.rules.trial && scene->result.ending == ENDING_EXIT;
}

/* When the racer in the other seat of a trial got out or was going to, or 0 if nobody knows. */
static millis time_to_beat(const struct scene *scene)
{
    return scene_to_go(scene, SEAT_1) == 0 ? scene->racers[SEAT_1].stepped_at : scene->match.target;
}

/* Sets the headline, and gives the style for a sentence that says the same. */
static enum style name_winner(struct verdict *verdict, const struct scene *scene, enum seat winner)
{
    const bool lost = is_own_loss(scene, winner);

    text_format(verdict->headline, SENTENCE_SIZE, "%s %s",
                lost ? "You" : subject_of(scene, winner).name, lost ? "lost" : "won");
    verdict->short_headline = lost ? "lost" : "won";
    verdict->style = lost ? STYLE_DEFEAT : STYLE_WAY_OUT;
    if (scene->match.seat == SEAT_NONE) {
        verdict->short_headline = winner == SEAT_0 ? "@ won" : "& won";
        verdict->style = winner == SEAT_0 ? STYLE_YOUR_TRAIL : STYLE_RIVAL_TRAIL;
    }
    return lost ? STYLE_LOST : STYLE_WON;
}

static void set_headline(struct verdict *verdict, const char *headline, enum style style)
{
    text_format(verdict->headline, SENTENCE_SIZE, "%s", headline);
    verdict->short_headline = headline;
    verdict->style = style;
}

static void tell_no_winner(struct verdict *verdict, const struct scene *scene, const char *time)
{
    static const struct {
        const char *headline, *words;
    } ENDINGS[ENDING_UNKNOWN + 1] = {
        [ENDING_FORFEIT] = {"stopped", "Stopped after"},
        [ENDING_DRAW] = {"draw", "A draw: both were out in"},
        [ENDING_IDLE] = {"no winner", "No winner: idle after"},
        [ENDING_PAIRED] = {"stopped", "Called off after"},
        [ENDING_BELL] = {"time up", "No winner: time was up after"},
    };
    const enum ending ending = scene->result.ending;
    const bool known = ENDINGS[ending].headline != NULL;

    set_headline(verdict, known ? ENDINGS[ending].headline : "no winner", STYLE_PLAIN);
    text_format(add(verdict, PRIORITY_NEEDED, STYLE_FIELD), SENTENCE_SIZE, " %s %s ",
                known ? ENDINGS[ending].words : "No winner after", time);
}

/* What stands between "You won" and the time. */
static const char *link_to_time(const struct scene *scene)
{
    switch (scene->result.ending) {
    case ENDING_EXIT:
        if (is_finished_trial(scene))
            return scene->result.winner == SEAT_0 ? " in" : ", out in";
        return " in";
    case ENDING_FORFEIT:
        return " by forfeit after";
    case ENDING_DROPPED:
        return is_own_loss(scene, scene->result.winner) ? ": dropped out at" : ": rival dropped at";
    default:
        return " after";
    }
}

static void tell_race(struct verdict *verdict, const struct scene *scene)
{
    const enum seat winner = scene->result.winner;
    const bool lost = is_own_loss(scene, winner);
    char time[DURATION_SIZE];

    outcome_duration(scene->result.ms, time);
    text_format(verdict->figure, DURATION_SIZE, "%.*s", (int)strcspn(time, " "), time);
    if (is_finished_trial(scene) && !scene_has_rival(scene)) {
        set_headline(verdict, "finished", STYLE_WAY_OUT);
        text_format(add(verdict, PRIORITY_NEEDED, STYLE_WON), SENTENCE_SIZE, " Finished in %s ",
                    time);
    } else if (winner == SEAT_NONE || !scene_has_rival(scene)) {
        tell_no_winner(verdict, scene, time);
    } else if (lost && scene->result.ending == ENDING_EXIT && !is_finished_trial(scene)) {
        const enum style style = name_winner(verdict, scene, winner);
        text_format(add(verdict, PRIORITY_NEEDED, style), SENTENCE_SIZE,
                    " You lost: %s was out in %s ", subject_of(scene, winner).name, time);
    } else {
        const enum style style = name_winner(verdict, scene, winner);
        text_format(add(verdict, PRIORITY_NEEDED, style), SENTENCE_SIZE, " %s%s %s ",
                    verdict->headline, link_to_time(scene), time);
    }
}

/* In time where both times are known, and otherwise in steps. */
static void tell_margin(struct verdict *verdict, const struct scene *scene)
{
    const struct result *result = &scene->result;
    char margin[DURATION_SIZE];

    if (result->ending != ENDING_EXIT || result->winner == SEAT_NONE || !scene_has_rival(scene))
        return;
    char *text = add(verdict, PRIORITY_USEFUL, STYLE_STRONG);
    if (is_finished_trial(scene) && time_to_beat(scene) > 0) {
        outcome_margin(time_to_beat(scene), result->ms, margin);
        text_format(text, SENTENCE_SIZE, "%s %s %s", margin,
                    result->winner == SEAT_0 ? "ahead of" : "behind",
                    subject_of(scene, SEAT_1).name);
    } else {
        const struct subject loser = subject_of(scene, other_seat(result->winner));
        const uint32_t to_go = (uint32_t)scene_to_go(scene, other_seat(result->winner));
        text_format(text, SENTENCE_SIZE, "%s %s %" PRIu32 " %s from the exit", loser.name,
                    loser.was, to_go, steps_word(to_go));
    }
}

/* It takes over the big letters from the last race. */
static void tell_series_end(struct verdict *verdict, const struct scene *scene)
{
    const enum seat winner = scene->series.winner;
    const enum seat first = scene->match.seat == SEAT_NONE ? winner : scene->match.seat;

    if (winner == SEAT_NONE) {
        text_format(add(verdict, PRIORITY_NEEDED, STYLE_STRONG), SENTENCE_SIZE,
                    "The series ends with no winner");
        return;
    }
    const enum style style = name_winner(verdict, scene, winner);
    text_format(verdict->figure, DURATION_SIZE, "%" PRIu32 "-%" PRIu32, scene->result.wins[first],
                scene->result.wins[other_seat(first)]);
    text_format(add(verdict, PRIORITY_NEEDED, style), SENTENCE_SIZE, " %s the series %s ",
                verdict->headline,
                scene->series.ending == SERIES_CONCEDED ? "by forfeit" : verdict->figure);
    if (scene->series.ending == SERIES_CONCEDED) /* the score did not decide it */
        verdict->figure[0] = '\0';
    if (winner == scene->match.seat)
        set_headline(verdict, "champion", STYLE_GOLD);
    else if (scene->match.seat == SEAT_NONE)
        verdict->style = STYLE_GOLD;
}

static void tell_next_race(struct verdict *verdict, struct frame *frame, const struct scene *scene)
{
    if (scene->next_race_at == NEVER)
        return;
    const int seconds = frame_seconds_until(frame, scene->next_race_at);
    char *text = add(verdict, PRIORITY_NEEDED, STYLE_ALERT);
    if (seconds > 0)
        text_format(text, SENTENCE_SIZE, "Next race in %d", seconds);
    else
        text_format(text, SENTENCE_SIZE, "Next race soon");
}

static void tell_head_start(struct verdict *verdict, const struct scene *scene)
{
    char lead[DURATION_SIZE];

    if (scene->result.lead < LEAST_HEAD_START_TOLD || scene->result.led == SEAT_NONE)
        return;
    outcome_duration(scene->result.lead, lead);
    text_format(add(verdict, PRIORITY_USEFUL, STYLE_PLAIN), SENTENCE_SIZE,
                "%s had a %s head start, for lag", subject_of(scene, scene->result.led).name, lead);
}

static void tell_steps(struct verdict *verdict, const struct scene *scene)
{
    const enum seat seat =
        scene->match.seat == SEAT_NONE ? scene->result.winner : scene->match.seat;
    const int route = scene_route_length(scene);

    if (seat != SEAT_NONE && scene_to_go(scene, seat) == 0 &&
        scene->racers[seat].steps == (uint32_t)route) {
        text_format(add(verdict, PRIORITY_HANDY, STYLE_PLAIN), SENTENCE_SIZE,
                    "%s took the fewest steps: %d", subject_of(scene, seat).name, route);
        return;
    }
    if (seat != SEAT_NONE)
        text_format(add(verdict, PRIORITY_HANDY, STYLE_PLAIN), SENTENCE_SIZE,
                    "%s took %" PRIu32 " %s", subject_of(scene, seat).name,
                    scene->racers[seat].steps, steps_word(scene->racers[seat].steps));
    text_format(add(verdict, PRIORITY_HANDY, STYLE_FAINT), SENTENCE_SIZE,
                "The shortest route is %d steps", route);
}

static void tell_note(struct verdict *verdict, enum style style, const char *note)
{
    if (*note)
        text_format(add(verdict, PRIORITY_USEFUL, style), SENTENCE_SIZE, "%c%s",
                    toupper((unsigned char)*note), note + 1);
}

void verdict_make(struct verdict *verdict, struct frame *frame, const struct scene *scene,
                  const char *note)
{
    verdict->count = 0;
    tell_race(verdict, scene);
    tell_margin(verdict, scene);
    if (scene->series_over)
        tell_series_end(verdict, scene);
    tell_next_race(verdict, frame, scene);
    tell_note(verdict, scene->remarks.is_record ? STYLE_ALERT : STYLE_PLAIN, scene->remarks.best);
    tell_note(verdict, STYLE_PLAIN, note);
    tell_head_start(verdict, scene);
    tell_steps(verdict, scene);
}
