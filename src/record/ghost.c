/* Turns a racer's recorded steps into a walk to race against. */
#include "amazeng/record.h"

#include <stdlib.h>

static enum direction dir_between(const struct step *from, const struct step *to)
{
    if (to->x != from->x)
        return to->x > from->x ? DIR_RIGHT : DIR_LEFT;
    return to->y > from->y ? DIR_DOWN : DIR_UP;
}

const char *record_ghost(const struct transcript *race, enum seat seat, struct walk *walk)
{
    if (seat == SEAT_NONE)
        return "that race has no winner";
    const struct step *finish = transcript_finish(race, seat);
    if (!finish)
        return "its winner did not reach the exit";

    size_t on_record = 0;
    for (size_t i = 0; i < race->count; i++)
        on_record += race->steps[i].seat == seat && !race->steps[i].sync;
    if (on_record == 0 || on_record != finish->count)
        return "some of its steps were missed, and are not on record";

    *walk = (struct walk){.steps = calloc(on_record, sizeof *walk->steps)};
    if (!walk->steps)
        return "out of memory";
    struct step last = {0};
    for (const struct step *step = race->steps; step <= finish; step++) {
        if (step->seat == seat && !step->sync) {
            walk->steps[walk->count++] = (struct bot_step){dir_between(&last, step), step->ms};
            last = *step;
        }
    }
    return NULL;
}

enum seat record_ghost_seat(const struct transcript *race)
{
    return transcript_finish(race, race->match.seat) ? race->match.seat : race->result.winner;
}
