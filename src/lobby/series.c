#include "series.h"

bool series_is_decided(const struct race_report *report, struct series_result *series)
{
    const struct result *result = &report->result;
    const bool ran_to_exit = result->ending == ENDING_EXIT || result->ending == ENDING_DRAW;

    if (result->ending == ENDING_IDLE) {
        *series = (struct series_result){SEAT_NONE, SERIES_IDLE};
        return report->steps[SEAT_0] == 0 && report->steps[SEAT_1] == 0;
    }
    *series = (struct series_result){result->winner, ran_to_exit ? SERIES_WON : SERIES_CONCEDED};
    return !ran_to_exit || (result->winner != SEAT_NONE &&
                            result->wins[result->winner] >= report->match->rules.first_to);
}
