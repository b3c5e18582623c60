#include "amazeng/print_error.h"

#include <stdarg.h>
#include <stdio.h>

#include "amazeng/os.h"
#include "amazeng/text.h"

enum { ERROR_SIZE = 2 * OS_PATH_SIZE };

void print_error(const char *format, ...)
{
    char raw[ERROR_SIZE];
    char clean[ERROR_SIZE];
    va_list arguments;

    va_start(arguments, format);
    (void)vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(clean, sizeof clean, raw);
    (void)fprintf(stderr, "amazeng: %s\n", clean);
}
