#include "amazeng/print_error.h"

#include <stdarg.h>
#include <stdio.h>

#include "amazeng/os.h"
#include "amazeng/text.h"

enum { ERROR_SIZE = 2 * OS_PATH_SIZE };

static struct {
    char *buffer;
    size_t size;
} diverted;

void print_error_divert(char *buffer, size_t size)
{
    diverted.buffer = buffer;
    diverted.size = size;
}

void print_error_line(const char *format, ...)
{
    char raw[ERROR_SIZE];
    char clean[ERROR_SIZE];
    va_list arguments;

    va_start(arguments, format);
    text_vformat(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(clean, sizeof clean, raw);
    if (diverted.buffer)
        text_format(diverted.buffer, diverted.size, "%s", clean);
    else
        (void)fprintf(stderr, "amazeng: %s\n", clean);
}
