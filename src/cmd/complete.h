/* "amazeng --complete WORD...", which the scripts in man/completions call when Tab is pressed. */
#ifndef CMD_COMPLETE_H
#define CMD_COMPLETE_H

#include "cmd.h"

/* Prints a candidate, a tab and its description, if it starts with what has been typed. */
void complete_offer(const char *typed, const char *candidate, const char *description);

/*
 * Prints the candidates for a word that follows the subcommand. False if the word is a file's name,
 * which the shell completes better.
 */
bool complete_argument(const struct subcommand *subcommand, const char *previous,
                       const char *typed);

#endif
