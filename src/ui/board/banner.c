#include "banner.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <string.h>

#include "amazeng/text.h"

enum { LEAST_HEAD_START_SHOWN = 50 }; /* ms */

/* A racer as the subject of a sentence. */
struct subject {
    struct label name;
    const char *was;
};

static struct subject subject_of(const struct scene *scene, enum seat seat)
{
    struct subject subject = {{"You"}, "were"};

    if (seat != scene->match.seat)
        subject = (struct subject){outcome_label(&scene->match, seat), "was"};
    return subject;
}

static PRINTF_LIKE(4, 5) void add(struct banner *banner, enum priority priority, enum style style,
                                  const char *format, ...)
{
    struct sentence *sentence = &banner->sentences[banner->count++];
    va_list arguments;

    *sentence = (struct sentence){.style = style, .priority = priority};
    va_start(arguments, format);
    text_vformat(sentence->text, sizeof sentence->text, format, arguments);
    va_end(arguments);
}

static bool is_own_loss(const struct scene *scene, enum seat winner)
{
    return scene->match.seat != SEAT_NONE && winner == other_seat(scene->match.seat);
}

static bool is_finished_trial(const struct scene *scene)
{
    return scene->match.rules.trial && scene->result.ending == ENDING_EXIT;
}

/* In a trial, the rival's finishing time, actual or expected. 0 if it is unknown. */
static millis time_to_beat(const struct scene *scene)
{
    return scene_to_go(scene, SEAT_1) == 0 ? scene->racers[SEAT_1].stepped_at : scene->match.target;
}

/* Sets the headline, and gives the style for a sentence that says the same. */
static enum style name_winner(struct banner *banner, const struct scene *scene, enum seat winner)
{
    const bool lost = is_own_loss(scene, winner);

    banner->headline = label_printf("%s %s", lost ? "You" : subject_of(scene, winner).name.text,
                                    lost ? "lost" : "won");
    banner->short_headline = lost ? "lost" : "won";
    banner->style = lost ? STYLE_DEFEAT : STYLE_WAY_OUT;
    if (scene->match.seat == SEAT_NONE) {
        banner->short_headline = winner == SEAT_0 ? "@ won" : "& won";
        banner->style = winner == SEAT_0 ? STYLE_YOUR_TRAIL : STYLE_RIVAL_TRAIL;
    }
    return lost ? STYLE_LOST : STYLE_WON;
}

static void set_headline(struct banner *banner, const char *headline, enum style style)
{
    banner->headline = label_printf("%s", headline);
    banner->short_headline = headline;
    banner->style = style;
}

static void describe_no_winner(struct banner *banner, const struct scene *scene, const char *time)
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

    set_headline(banner, known ? ENDINGS[ending].headline : "no winner", STYLE_PLAIN);
    add(banner, PRIORITY_NEEDED, STYLE_FIELD, " %s %s ",
        known ? ENDINGS[ending].words : "No winner after", time);
}

/* What stands between "You won" and the time. */
static const char *link_to_time(const struct scene *scene)
{
    switch (scene->result.ending) {
    case ENDING_EXIT:
        return is_own_loss(scene, scene->result.winner) ? ", out in" : " in";
    case ENDING_FORFEIT:
        return " by forfeit after";
    case ENDING_DROPPED:
        return is_own_loss(scene, scene->result.winner) ? ": dropped out at" : ": rival dropped at";
    default:
        return " after";
    }
}

/* A trial goes on after seat 1 is out, and a watcher is given the winner's time. */
static millis time_shown(const struct scene *scene)
{
    const bool is_watched_loss = scene->match.seat == SEAT_NONE && scene->result.winner == SEAT_1;
    return is_finished_trial(scene) && is_watched_loss ? time_to_beat(scene) : scene->result.ms;
}

static void describe_race(struct banner *banner, const struct scene *scene)
{
    const enum seat winner = scene->result.winner;
    const enum ending ending = scene->result.ending;

    const struct label time = outcome_duration(time_shown(scene));
    banner->figure.text[0] = '\0';
    if (ending == ENDING_EXIT || ending == ENDING_DRAW) /* any other would pass for a finish */
        banner->figure = label_printf("%.*s", (int)strcspn(time.text, " "), time.text);
    if (is_finished_trial(scene) && !scene_has_rival(scene)) {
        set_headline(banner, "finished", STYLE_WAY_OUT);
        add(banner, PRIORITY_NEEDED, STYLE_WON, " Finished in %s ", time.text);
    } else if (winner == SEAT_NONE || !scene_has_rival(scene)) {
        describe_no_winner(banner, scene, time.text);
    } else if (is_own_loss(scene, winner) && ending == ENDING_EXIT && !is_finished_trial(scene)) {
        const enum style style = name_winner(banner, scene, winner);
        banner->figure = label_printf("%d to go", scene_to_go(scene, scene->match.seat));
        add(banner, PRIORITY_NEEDED, style, " You lost: %s was out in %s ",
            subject_of(scene, winner).name.text, time.text);
    } else {
        const enum style style = name_winner(banner, scene, winner);
        add(banner, PRIORITY_NEEDED, style, " %s%s %s ", banner->headline.text, link_to_time(scene),
            time.text);
    }
}

static bool has_both_times(const struct scene *scene)
{
    return is_finished_trial(scene) && scene_has_rival(scene) && time_to_beat(scene) > 0;
}

static void describe_margin(struct banner *banner, const struct scene *scene)
{
    if (!has_both_times(scene))
        return;
    const char *side = scene->result.winner == SEAT_0 ? "ahead of" : "behind";
    const struct label margin = outcome_margin(time_to_beat(scene), scene->result.ms);
    if (scene->match.seat == SEAT_NONE)
        add(banner, PRIORITY_NEEDED, STYLE_STRONG, "%s was %s %s %s",
            subject_of(scene, SEAT_0).name.text, margin.text, side,
            subject_of(scene, SEAT_1).name.text);
    else
        add(banner, PRIORITY_NEEDED, STYLE_STRONG, "%s %s %s", margin.text, side,
            subject_of(scene, SEAT_1).name.text);
}

static void describe_steps_left(struct banner *banner, const struct scene *scene)
{
    const struct result *result = &scene->result;

    if (result->ending != ENDING_EXIT || result->winner == SEAT_NONE || !scene_has_rival(scene) ||
        has_both_times(scene))
        return;
    const struct subject loser = subject_of(scene, other_seat(result->winner));
    const int to_go = scene_to_go(scene, other_seat(result->winner));
    add(banner, PRIORITY_USEFUL, STYLE_PLAIN, "%s %s %d step%s from the exit", loser.name.text,
        loser.was, to_go, to_go == 1 ? "" : "s");
}

/* Replaces the last race's headline and figure with those of the series. */
static void describe_series_end(struct banner *banner, const struct scene *scene)
{
    const enum seat winner = scene->series.winner;
    const enum seat first = scene->match.seat == SEAT_NONE ? winner : scene->match.seat;

    if (winner == SEAT_NONE) {
        add(banner, PRIORITY_NEEDED, STYLE_STRONG, "The series ends with no winner");
        return;
    }
    const enum style style = name_winner(banner, scene, winner);
    banner->figure = label_printf("%" PRIu32 "-%" PRIu32, scene->result.wins[first],
                                  scene->result.wins[other_seat(first)]);
    add(banner, PRIORITY_NEEDED, style, " %s the series %s ", banner->headline.text,
        scene->series.ending == SERIES_CONCEDED ? "by forfeit" : banner->figure.text);
    if (scene->series.ending == SERIES_CONCEDED) /* the score did not decide it */
        banner->figure.text[0] = '\0';
    if (winner == scene->match.seat)
        set_headline(banner, "champion", STYLE_GOLD);
    else if (scene->match.seat == SEAT_NONE)
        banner->style = STYLE_GOLD;
}

static void describe_next_race(struct banner *banner, struct frame *frame,
                               const struct scene *scene)
{
    if (scene->next_race_at == NEVER)
        return;
    const int seconds = frame_seconds_until(frame, scene->next_race_at);
    if (seconds > 0)
        add(banner, PRIORITY_NEEDED, STYLE_ALERT, "Next race in %d", seconds);
    else
        add(banner, PRIORITY_NEEDED, STYLE_ALERT, "Next race soon");
}

static void describe_head_start(struct banner *banner, const struct scene *scene)
{
    if (scene->result.lead < LEAST_HEAD_START_SHOWN || scene->result.led == SEAT_NONE)
        return;
    add(banner, PRIORITY_USEFUL, STYLE_PLAIN, "%s had a %s head start, for lag",
        subject_of(scene, scene->result.led).name.text, outcome_duration(scene->result.lead).text);
}

static void describe_wrong_turns(struct banner *banner, const struct scene *scene, enum seat seat)
{
    const struct wrong_turns *turns = &scene->wrong_turns[seat];
    const struct subject subject = subject_of(scene, seat);

    if (!scene_reviews(scene, seat) || scene->racers[seat].steps == 0 || turns->incomplete)
        return;
    if (turns->count == 0)
        add(banner, PRIORITY_USEFUL, STYLE_STRONG, "%s took no wrong turn", subject.name.text);
    else
        add(banner, PRIORITY_USEFUL, STYLE_STRONG, "%" PRIu32 " wrong turn%s cost %s %s",
            turns->count, turns->count == 1 ? "" : "s",
            seat == scene->match.seat ? "you" : subject.name.text,
            outcome_duration(turns->cost).text);
}

static void describe_perfect_run(struct banner *banner, const struct scene *scene)
{
    const millis perfect =
        perfect_run_time(scene->match.rules.mode, scene->match.pace, &scene->to_exit);

    if (perfect == 0 || scene->result.ending != ENDING_EXIT)
        return;
    add(banner, PRIORITY_HANDY, STYLE_PLAIN, "A perfect run takes %s",
        outcome_duration(perfect).text);
}

static void describe_note(struct banner *banner, enum priority priority, enum style style,
                          const char *note)
{
    if (*note)
        add(banner, priority, style, "%c%s", toupper((unsigned char)*note), note + 1);
}

void banner_make(struct banner *banner, struct frame *frame, const struct scene *scene,
                 const char *note)
{
    banner->count = 0;
    describe_race(banner, scene);
    describe_margin(banner, scene);
    describe_perfect_run(banner, scene);
    describe_wrong_turns(banner, scene, SEAT_0);
    describe_wrong_turns(banner, scene, SEAT_1);
    describe_steps_left(banner, scene);
    if (scene->series_over)
        describe_series_end(banner, scene);
    describe_next_race(banner, frame, scene);
    describe_note(banner, PRIORITY_USEFUL, scene->remarks.is_record ? STYLE_WAY_OUT : STYLE_PLAIN,
                  scene->remarks.best.text);
    if (match_is_daily(&scene->match)) /* the place is what the try was for */
        describe_note(banner, PRIORITY_NEEDED, STYLE_STRONG, note);
    else
        describe_note(banner, PRIORITY_USEFUL, STYLE_PLAIN, note);
    describe_head_start(banner, scene);
}

enum {
    WIDEST_TEXT = 78,
    USUAL_SENTENCES = 6, /* centring by the true count would move the letters when a note arrives */
};

static void write_sentence(struct flow *line, const struct sentence *sentence, int gap)
{
    if (columns_width(line, sentence->text) <= line->width) {
        flow_item(line, sentence->priority, gap);
        flow_text(line, sentence->style, "%s", sentence->text);
    } else if (sentence->priority == PRIORITY_NEEDED || sentence->priority == PRIORITY_USEFUL) {
        flow_item(line, PRIORITY_NEEDED, gap);
        flow_words(line, sentence->style, "%s", sentence->text);
    }
}

/* A gap as wide as the line starts a new row. */
static void write_with_gap(const struct banner *banner, struct flow *line, int gap)
{
    flow_start(line, line->width, line->ascii);
    for (size_t i = 0; i < banner->count; i++)
        write_sentence(line, &banner->sentences[i], gap);
}

void banner_write_sentences(const struct banner *banner, struct flow *line, int rows)
{
    write_with_gap(banner, line, line->width);
    if (flow_rows(line, INT_MAX) > rows)
        write_with_gap(banner, line, FLOW_GAP);
}

/* In ASCII a dot is a #, and a word of those is hard to read unless they are filled in. */
static enum style headline_style(const struct banner *banner, bool ascii)
{
    return ascii ? banner->sentences[0].style : banner->style;
}

static enum style figure_style(bool ascii)
{
    return ascii ? STYLE_FIELD : STYLE_PLAIN;
}

static bool fits(int width, const struct canvas *canvas)
{
    return width > 0 && width <= canvas->width;
}

static const char *headline_for(const struct banner *banner, const struct canvas *canvas)
{
    return fits(big_text_width(banner->headline.text, BIG_NARROW), canvas) ? banner->headline.text
                                                                           : banner->short_headline;
}

/* False, with nothing drawn, if they do not fit. */
static bool draw_side_by_side(const struct banner *banner, struct canvas *canvas,
                              enum big_size size, bool ascii)
{
    const char *headline = headline_for(banner, canvas);
    const int gap = banner->figure.text[0] ? big_text_width("   ", size) : 0;
    const int indent = big_text_width(headline, size) + gap;
    const int width = indent + big_text_width(banner->figure.text, size);
    const int left = (canvas->width - width) / 2;

    if (!fits(width, canvas))
        return false;
    big_text_draw(canvas, (struct point){left, 0}, headline, size, headline_style(banner, ascii));
    big_text_draw(canvas, (struct point){left + indent, 0}, banner->figure.text, size,
                  figure_style(ascii));
    return true;
}

void banner_draw_above(const struct banner *banner, struct canvas canvas, bool ascii)
{
    const int top = BIG_TEXT_HEIGHT + 1;
    struct flow line;

    if (!draw_side_by_side(banner, &canvas, BIG_WIDE, ascii) &&
        !draw_side_by_side(banner, &canvas, BIG_NARROW, ascii))
        big_text_centre(&canvas, 0, headline_for(banner, &canvas), headline_style(banner, ascii));
    flow_start(&line, smaller(canvas.width, WIDEST_TEXT), ascii);
    banner_write_sentences(banner, &line, canvas.height - top);
    flow_draw(&line, &canvas, top, canvas.height - top);
}

void banner_draw_beside(const struct banner *banner, struct canvas canvas, bool ascii)
{
    const int line_height = BIG_TEXT_HEIGHT + 1;
    const int rows = canvas.height - 2 * line_height;
    const int top = larger((rows - USUAL_SENTENCES) / 2, 0);
    struct flow line;

    big_text_centre(&canvas, top, headline_for(banner, &canvas), headline_style(banner, ascii));
    big_text_centre(&canvas, top + line_height, banner->figure.text, figure_style(ascii));
    flow_start(&line, canvas.width, ascii);
    banner_write_sentences(banner, &line, rows - top);
    flow_draw(&line, &canvas, top + 2 * line_height, rows - top);
}
