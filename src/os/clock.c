/* The clock that times things, and the one that dates them. */
#include "amazeng/os.h"

#include <limits.h>
#include <time.h>

enum { NANOS_IN_MICRO = 1000, NANOS_IN_MILLI = 1000 * 1000 };

static millis read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / NANOS_IN_MILLI;
}

millis clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

millis clock_since_1970(void)
{
    return read_clock(CLOCK_REALTIME);
}

int clock_timeout(millis deadline, millis now)
{
    return deadline == NEVER ? -1 : (int)earlier(later(deadline - now, 0), INT_MAX);
}

uint32_t clock_date(char date[OS_DATE_SIZE])
{
    struct timespec now;
    struct tm parts;
    clock_gettime(CLOCK_REALTIME, &now);
    if (!gmtime_r(&now.tv_sec, &parts) || !strftime(date, OS_DATE_SIZE, "%FT%TZ", &parts))
        date[0] = '\0';
    return (uint32_t)(now.tv_nsec / NANOS_IN_MICRO);
}
