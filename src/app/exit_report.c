#include "amazeng/exit_report.h"

#include <stdarg.h>
#include <string.h>

#include "amazeng/text.h"

void exit_report_add(struct exit_report *report, const char *format, ...)
{
    const size_t used = strlen(report->message);
    char raw[EXIT_MESSAGE_SIZE];
    char clean[EXIT_MESSAGE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    text_vformat(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(clean, sizeof clean, raw);
    text_format(report->message + used, sizeof report->message - used, "%s%s", used ? "; " : "",
                clean);
}
