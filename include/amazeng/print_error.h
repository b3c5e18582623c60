/* How a failure reaches the user: a line on standard error, and an exit status. */
#ifndef AMAZENG_PRINT_ERROR_H
#define AMAZENG_PRINT_ERROR_H

#include "amazeng/base.h"

enum exit_status { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

/* One line on standard error, with nothing in it that could steer a terminal. */
void print_error_line(const char *format, ...) PRINTF_LIKE(1, 2);

/*
 * Keeps the latest error in that buffer instead of printing it, until called with NULL. It is for
 * the home screen, which shows why a game could not start.
 */
void print_error_divert(char *buffer, size_t size);

/* Prints the error, and has that status as its value. */
#define FAIL(status, ...) (print_error_line(__VA_ARGS__), (enum exit_status)(status))

#endif
