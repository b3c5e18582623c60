#include "amazeng/record.h"

#include <string.h>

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

bool summary_same_course(const struct summary *a, const struct summary *b)
{
    const struct rules *ours = &a->match.rules;
    const struct rules *theirs = &b->match.rules;
    return ours->plan.size.width == theirs->plan.size.width &&
           ours->plan.size.height == theirs->plan.size.height &&
           ours->plan.kind == theirs->plan.kind && ours->plan.loops == theirs->plan.loops &&
           ours->fog == theirs->fog && a->match.pace == b->match.pace &&
           ours->trial == theirs->trial && (!ours->trial || a->seed == b->seed);
}

void summary_mark_bests(struct summary *summaries, size_t count)
{
    for (struct summary *newer = summaries; newer < summaries + count; newer++) {
        newer->is_best = newer->own_steps > 0;
        for (struct summary *older = summaries; older < newer && newer->is_best; older++) {
            if (older->is_best && summary_same_course(older, newer)) {
                newer->is_best = newer->own_ms < older->own_ms;
                older->is_best = !newer->is_best;
            }
        }
    }
}
