/* The bot's level and the rules of a race: in Race options, and in the form of a challenge. */
#ifndef UI_RACE_OPTIONS_H
#define UI_RACE_OPTIONS_H

#include "ui/view.h"

/* In the order of their rows. */
enum race_option {
    OPTION_LEVEL,
    OPTION_MODE,
    OPTION_SIZE,
    OPTION_FIRST_TO,
    OPTION_MAZE,
    OPTION_LOOPS,
    OPTION_FOG,
    OPTION_SEED,
    RACE_OPTIONS
};

/* "normal", "glide", "small" or "30x12". Empty for a rule that is left to the server. */
struct label race_option_value(const struct ui *ui, enum race_option option);

/* To the next level or the one before, going round at the ends. */
void race_level_step(struct ui *ui, int step);

void race_options_open(struct ui *ui);

/* The line that explains a mode. */
const char *race_mode_about(enum race_mode mode);

#endif
