#include "amazeng/transcript.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

void transcript_add(struct transcript *transcript, const struct step *step)
{
    if (transcript->count == transcript->capacity) {
        const size_t capacity = transcript->capacity ? 2 * transcript->capacity : FIRST_CAPACITY;
        struct step *steps = realloc(transcript->steps, capacity * sizeof *steps);
        if (steps) {
            transcript->steps = steps;
            transcript->capacity = capacity;
        }
    }
    if (transcript->count < transcript->capacity && transcript->count < TRANSCRIPT_MAX_STEPS)
        transcript->steps[transcript->count++] = *step;
    else
        transcript->incomplete = true;
}

void transcript_free(struct transcript *transcript)
{
    free(transcript->steps);
    *transcript = (struct transcript){0};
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
