/* Personal bests: which races compare with which, and the words for how one did. */
#include "amazeng/record.h"

#include <inttypes.h>
#include <string.h>

struct label course_of(const struct rules *rules, millis pace)
{
    return label_printf("%s-%s-%s-loops%d-fog%d-pace%" PRId64 "-%s",
                        rules_value(rules, RULE_MODE).text, rules_value(rules, RULE_SIZE).text,
                        rules_value(rules, RULE_MAZE).text, rules->plan.loops, rules->fog, pace,
                        rules_has(rules, RULE_SEED) ? rules_value(rules, RULE_SEED).text : "any");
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
struct label summary_course(const struct summary *summary)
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

struct label summary_maze_label(const struct summary *summary)
{
    const struct day day = daily_day(summary);

    return day.text[0] ? label_printf("daily %s", day.text)
                       : label_printf("seed %" PRIu32, summary->seed);
}

struct label summary_seed_course(const struct summary *summary)
{
    struct summary retry = *summary;
    retry.match.chosen_seed = true;
    return summary_course(&retry);
}

bool best_remark(millis time, millis best, struct label *remark)
{
    if (best == NEVER) {
        *remark = (struct label){"Your first finish: the time to beat"};
        return true;
    }
    const struct label best_time = outcome_duration(best);
    const struct label margin = outcome_margin(time, best);
    if (strcmp(outcome_duration(time).text, best_time.text) == 0) {
        *remark = label_printf("Level with your best of %s", best_time.text);
        return false;
    }
    *remark = time < best ? label_printf("Personal best, by %s", margin.text)
                          : label_printf("%s off your best of %s", margin.text, best_time.text);
    return time < best;
}
