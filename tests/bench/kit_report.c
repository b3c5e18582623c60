#include "kit.h"

void report_heading(const char *title, const char *first, const char *second)
{
    printf("\n%-44s %13s %13s\n", title, first, second);
}

static void report_verdict(double value, double most)
{
    if (most > 0)
        printf("  at most %g: %s", most, value <= most ? "met" : "MISSED");
    putchar('\n');
    (void)fflush(stdout);
}

void report_ratio(const char *name, const char *unit, double ours, double theirs, double target)
{
    printf("  %-42s %9.1f %-3s %9.1f %-3s %5.2fx", name, ours, unit, theirs, unit, ours / theirs);
    report_verdict(ours / theirs, target);
}

void report_limit(const char *name, const char *unit, double ours, double limit)
{
    printf("  %-42s %9.2f %-3s %20s", name, ours, unit, "");
    report_verdict(ours, limit);
}
