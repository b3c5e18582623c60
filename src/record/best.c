/* Personal bests: which races compare with which, and the words for how one did. */
#include "amazeng/record.h"

#include <inttypes.h>
#include <string.h>

struct course course_of(const struct rules *rules, millis pace)
{
    char size[RULE_VALUE_SIZE];
    char kind[RULE_VALUE_SIZE];
    char mode[RULE_VALUE_SIZE];
    char seed[RULE_VALUE_SIZE] = "any";
    struct course course;

    rules_value(rules, RULE_SIZE, size);
    rules_value(rules, RULE_MAZE, kind);
    rules_value(rules, RULE_MODE, mode);
    if (rules_has(rules, RULE_SEED))
        rules_value(rules, RULE_SEED, seed);
    text_format(course.text, sizeof course.text, "%s-%s-%s-loops%d-fog%d-pace%" PRId64 "-%s", mode,
                size, kind, rules->plan.loops, rules->fog, pace, seed);
    return course;
}

struct summary record_summary(const struct record *record)
{
    const struct transcript *race = &record->race;
    const struct step *finish = transcript_finish(race, race->match.seat);
    struct summary summary = {.match = race->match,
                              .seed = race->go.seed,
                              .result = race->result,
                              .own_ms = finish ? finish->ms : 0,
                              .own_steps = finish ? finish->count : 0};
    memcpy(summary.date, record->date, sizeof summary.date);
    return summary;
}

const char *summary_outcome_word(const struct summary *summary)
{
    if (summary->result.winner == SEAT_NONE || summary->match.seat == SEAT_NONE)
        return "-";
    return summary->result.winner == summary->match.seat ? "won" : "lost";
}

/* Only a maze whose seed was chosen can be practised. A ghost's and the day's are of that kind. */
struct course summary_course(const struct summary *summary)
{
    struct rules rules = summary->match.rules;
    rules.plan.seed = summary->seed;
    rules.given = summary->match.chosen_seed ? 1U << RULE_SEED : 0;
    return course_of(&rules, summary->match.pace);
}

/* Empty for any other maze. A record that names no day may still be of its own date's maze. */
static struct day daily_day(const struct summary *summary)
{
    struct day day;
    struct rules rules;

    if (match_is_daily(&summary->match))
        return summary->match.daily;
    text_format(day.text, sizeof day.text, "%.*s", DAY_SIZE - 1, summary->date);
    const bool is_that_days = rules_daily(day.text, summary->match.rules.mode, &rules) &&
                              rules.plan.seed == summary->seed;
    return is_that_days ? day : (struct day){""};
}

bool summary_is_daily(const struct summary *summary)
{
    return daily_day(summary).text[0] != '\0';
}

void summary_maze_label(const struct summary *summary, char label[MAZE_LABEL_SIZE])
{
    const struct day day = daily_day(summary);

    if (day.text[0])
        text_format(label, MAZE_LABEL_SIZE, "daily %s", day.text);
    else
        text_format(label, MAZE_LABEL_SIZE, "seed %" PRIu32, summary->seed);
}

struct course summary_seed_course(const struct summary *summary)
{
    struct summary retry = *summary;
    retry.match.chosen_seed = true;
    return summary_course(&retry);
}

bool best_remark(millis time, millis best, char text[BEST_REMARK_SIZE])
{
    char time_text[DURATION_SIZE];
    char best_text[DURATION_SIZE];
    char margin[DURATION_SIZE];

    if (best == NEVER) {
        text_format(text, BEST_REMARK_SIZE, "Your first finish: the time to beat");
        return true;
    }
    outcome_duration(time, time_text);
    outcome_duration(best, best_text);
    outcome_margin(time, best, margin);
    if (strcmp(time_text, best_text) == 0) {
        text_format(text, BEST_REMARK_SIZE, "Level with your best of %s", best_text);
        return false;
    }
    if (time < best)
        text_format(text, BEST_REMARK_SIZE, "Personal best, by %s", margin);
    else
        text_format(text, BEST_REMARK_SIZE, "%s off your best of %s", margin, best_text);
    return time < best;
}
