#include "amazeng/transcript.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

void transcript_append(struct transcript *transcript, const struct step *step)
{
    if (transcript->count == transcript->capacity) {
        const size_t capacity = transcript->capacity ? 2 * transcript->capacity : FIRST_CAPACITY;
        struct step *steps = realloc(transcript->steps, capacity * sizeof *steps);
        if (!steps) {
            transcript->out_of_memory = true;
            return;
        }
        transcript->steps = steps;
        transcript->capacity = capacity;
    }
    transcript->steps[transcript->count++] = *step;
    transcript->seat_counts[step->seat]++;
}

static size_t share_of(const struct transcript *transcript, enum seat seat)
{
    return seat == transcript->match.seat ? TRANSCRIPT_MAX_STEPS - TRANSCRIPT_RIVAL_STEPS
                                          : TRANSCRIPT_RIVAL_STEPS;
}

/* The seat must have at least one step in the transcript. */
static void remove_last_step(struct transcript *transcript, enum seat seat)
{
    size_t last = transcript->count - 1;
    while (transcript->steps[last].seat != seat)
        last--;
    transcript->count--;
    transcript->seat_counts[seat]--;
    memmove(&transcript->steps[last], &transcript->steps[last + 1],
            (transcript->count - last) * sizeof *transcript->steps);
}

void transcript_add(struct transcript *transcript, const struct step *step)
{
    struct step kept = *step;
    if (transcript->seat_counts[step->seat] == share_of(transcript, step->seat)) {
        remove_last_step(transcript, step->seat);
        kept.sync = true;
    }
    transcript_append(transcript, &kept);
}

void transcript_free(struct transcript *transcript)
{
    free(transcript->steps);
    *transcript = (struct transcript){0};
}

bool transcript_has_own_step(const struct transcript *transcript)
{
    for (size_t i = 0; i < transcript->count; i++)
        if (transcript->steps[i].seat == transcript->match.seat && transcript->steps[i].count > 0)
            return true;
    return false;
}

struct maze_plan transcript_plan(const struct transcript *transcript)
{
    struct maze_plan plan = transcript->match.rules.plan;
    plan.seed = transcript->go.seed;
    return plan;
}

const struct step *transcript_finish(const struct transcript *transcript, enum seat seat)
{
    const struct maze_size size = transcript->match.rules.plan.size;
    for (size_t i = transcript->count; i > 0; i--) {
        const struct step *step = &transcript->steps[i - 1];
        if (step->seat == seat)
            return step->x + 1 == size.width && step->y + 1 == size.height ? step : NULL;
    }
    return NULL;
}
