/*
 * No race waits for the log. O_NONBLOCK on standard output would be felt by every process that
 * shares it, so we ask before each write instead, and keep lines short enough to go in one piece.
 */
#include "amazeng/os.h"

#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "amazeng/text.h"

enum { LINE_SIZE = 512 }; /* the least that POSIX lets PIPE_BUF be */

static int log_fd = STDOUT_FILENO;
static uint64_t lines_lost;

/* A terminal calls itself writable with any room at all, but can be opened again as our own. */
void log_open(void)
{
    const char *terminal = ttyname(STDOUT_FILENO);
    const int fd = terminal ? open(terminal, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC) : -1;
    if (fd >= 0)
        log_fd = fd;
}

static bool put(const char *text)
{
    struct pollfd log = {.fd = log_fd, .events = POLLOUT};
    char date[OS_DATE_SIZE];
    char line[LINE_SIZE];

    clock_date(date);
    const int length =
        snprintf(line, sizeof line, "%s %.*s\n", date, LINE_SIZE - OS_DATE_SIZE - 2, text);
    return poll(&log, 1, 0) == 1 && log.revents == POLLOUT &&
           write(log_fd, line, (size_t)length) == length;
}

void log_line(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    if (lines_lost > 0 &&
        put(label_printf("skipped %" PRIu64 " lines: the log was stalled", lines_lost).text))
        lines_lost = 0;
    if (lines_lost > 0 || !put(line))
        lines_lost++;
}
