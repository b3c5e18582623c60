#include "amazeng/timestamp.h"

#include <string.h>
#include <time.h>

#define END_OF_9999 ((millis)253402300799999)

enum { TM_FIRST_YEAR = 1900 };

struct label timestamp_format(millis date)
{
    date = later(0, earlier(date, END_OF_9999));
    const time_t seconds = (time_t)(date / SECOND);
    struct tm parts = {0};

    gmtime_r(&seconds, &parts);
    return label_printf("%04d-%02d-%02dT%02d:%02d:%02d.%03dZ", parts.tm_year + TM_FIRST_YEAR,
                        parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec,
                        (int)(date % SECOND));
}

/* In the pattern, # is a digit, and a small letter stands for either case. */
static bool has_shape(const char *text, const char *pattern)
{
    for (; *pattern; text++, pattern++)
        if (*pattern == '#' ? *text < '0' || *text > '9' : text_lower(*text) != *pattern)
            return false;
    return *text == '\0';
}

static int number_at(const char *text, size_t offset, size_t digits)
{
    int number = 0;
    for (size_t i = offset; i < offset + digits; i++)
        number = number * 10 + (text[i] - '0');
    return number;
}

bool timestamp_parse(const char *text, millis *date)
{
    const bool has_millis = has_shape(text, "####-##-##t##:##:##.###z");
    if (!has_millis && !has_shape(text, "####-##-##t##:##:##z"))
        return false;

    const struct tm given = {.tm_year = number_at(text, 0, 4) - TM_FIRST_YEAR,
                             .tm_mon = number_at(text, 5, 2) - 1,
                             .tm_mday = number_at(text, 8, 2),
                             .tm_hour = number_at(text, 11, 2),
                             .tm_min = number_at(text, 14, 2),
                             .tm_sec = number_at(text, 17, 2)};
    struct tm parts = given;

    /* timegm() carries a field that is out of range into the next, which changes one of these. */
    *date = timegm(&parts) * SECOND + (has_millis ? number_at(text, 20, 3) : 0);
    return *date >= 0 && parts.tm_mon == given.tm_mon && parts.tm_hour == given.tm_hour &&
           parts.tm_min == given.tm_min;
}

struct day day_at(millis date)
{
    struct day day = {""};

    /* At noon, since glibc's midnight is 27 leap seconds late under a "right/" time zone. */
    const struct label noon = timestamp_format(earlier(date, END_OF_9999) / DAY * DAY + DAY / 2);
    memcpy(day.text, noon.text, DAY_SIZE - 1);
    return day;
}

static bool find_midnight(const char *day, millis *midnight)
{
    char text[] = "YYYY-MM-DDT00:00:00Z";

    memcpy(text, day, DAY_SIZE - 1);
    return timestamp_parse(text, midnight);
}

bool day_parse(const char *text, struct day *day)
{
    millis midnight;

    if (strlen(text) != DAY_SIZE - 1 || !find_midnight(text, &midnight))
        return false;
    memcpy(day->text, text, DAY_SIZE);
    return true;
}

int day_number(struct day day)
{
    millis midnight = 0;

    find_midnight(day.text, &midnight);
    return (int)(midnight / DAY);
}
