#include "amazeng/timestamp.h"

#include <string.h>

#include "amazeng/text.h"

enum { FIRST_YEAR = 1970, LAST_YEAR = 9999, MONTHS = 12, LONGEST_YEAR = 366 };

static int leap_years_before(int year)
{
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

/* The month is from 1 to 13, which is the next year's January. */
static millis start_of_month(int year, int month)
{
    static const int DAYS_BEFORE[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    const int leap_days =
        leap_years_before(month > 2 ? year + 1 : year) - leap_years_before(FIRST_YEAR);
    return ((year - FIRST_YEAR) * DAYS_BEFORE[MONTHS] + DAYS_BEFORE[month - 1] + leap_days) * DAY;
}

void timestamp_format(millis date, char text[TIMESTAMP_SIZE])
{
    date = later(0, earlier(date, start_of_month(LAST_YEAR + 1, 1) - 1));
    int year = FIRST_YEAR + (int)(date / DAY / LONGEST_YEAR);
    int month = 1;
    while (start_of_month(year + 1, 1) <= date)
        year++;
    while (start_of_month(year, month + 1) <= date)
        month++;

    const millis rest = date - start_of_month(year, month);
    text_format(text, TIMESTAMP_SIZE, "%04d-%02d-%02dT%02d:%02d:%02d.%03dZ", year, month,
                (int)(rest / DAY) + 1, (int)(rest % DAY / HOUR), (int)(rest % HOUR / MINUTE),
                (int)(rest % MINUTE / SECOND), (int)(rest % SECOND));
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

    const int year = number_at(text, 0, 4);
    const int month = number_at(text, 5, 2);
    const int day = number_at(text, 8, 2);
    const int hour = number_at(text, 11, 2);
    const int minute = number_at(text, 14, 2);
    const int second = number_at(text, 17, 2);
    if (year < FIRST_YEAR || month < 1 || month > MONTHS || day < 1 || hour > 23 || minute > 59 ||
        second > 59)
        return false;

    *date = start_of_month(year, month) + (day - 1) * DAY + hour * HOUR + minute * MINUTE +
            second * SECOND + (has_millis ? number_at(text, 20, 3) : 0);
    return *date < start_of_month(year, month + 1);
}

struct day day_at(millis date)
{
    char text[TIMESTAMP_SIZE];
    struct day day = {""};

    timestamp_format(date, text);
    memcpy(day.text, text, DAY_SIZE - 1);
    return day;
}

static bool find_midnight(const char *day, millis *midnight)
{
    char text[TIMESTAMP_SIZE] = "YYYY-MM-DDT00:00:00Z";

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
