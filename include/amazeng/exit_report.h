/*
 * How a subcommand ended. main() prints the message and exits with the status; the home screen
 * shows the message and carries on. A function that takes a report gives false when it has failed.
 */
#ifndef AMAZENG_EXIT_REPORT_H
#define AMAZENG_EXIT_REPORT_H

#include "amazeng/os.h"

enum exit_status { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

enum { EXIT_MESSAGE_SIZE = 2 * OS_PATH_SIZE };

/* Starts as zeros, which is success. */
struct exit_report {
    enum exit_status status;
    bool interrupted;                /* by a signal or a hang-up, so no other screen should open */
    bool wants_home;                 /* the player left for the home screen */
    char message[EXIT_MESSAGE_SIZE]; /* one line, with no control characters; may be empty */
};

/* Adds to the message, after any earlier one. The status stays, so by itself this is a warning. */
void exit_report_add(struct exit_report *report, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sets the status, adds to the message, and has the value false. */
#define FAIL(report, exit_status, ...)                                                             \
    ((report)->status = (exit_status), exit_report_add(report, __VA_ARGS__), false)

#endif
