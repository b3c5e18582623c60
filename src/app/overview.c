#include "amazeng/overview.h"

#include <inttypes.h>
#include <string.h>

#include "amazeng/archive.h"
#include "amazeng/daily_file.h"

void overview_races(const struct rules *rules, char line[OVERVIEW_SIZE])
{
    const struct course course = course_of(rules, RACE_DEFAULT_PACE);
    char time[DURATION_SIZE];
    struct record best;
    uint32_t races;

    line[0] = '\0';
    archive_refresh();
    if (!archive_count(&races))
        return;
    if (races == 0)
        text_format(line, OVERVIEW_SIZE, "none yet");
    else
        text_format(line, OVERVIEW_SIZE, "%" PRIu32 " race%s", races, races == 1 ? "" : "s");
    if (archive_best(&course, &best) == BEST_FOUND) {
        outcome_duration(record_summary(&best).own_ms, time);
        text_format(line + strlen(line), OVERVIEW_SIZE - strlen(line), ", best %s", time);
        transcript_free(&best.race);
    }
}

void overview_daily(char line[OVERVIEW_SIZE])
{
    char fault[DAILY_FAULT_SIZE];
    struct daily_log log;

    if (daily_file_read(&log, fault))
        daily_status_line(&log, daily_today(), line);
    else
        text_format(line, OVERVIEW_SIZE, "the streak cannot be read");
}
