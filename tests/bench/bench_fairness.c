/* Whether fingers or maze reading win a race, and what lag costs, for model players. */
#include <stdio.h>

#include "support/fixtures.h"
#include "support/model_player.h"

static void report(const char *measure, double classic, double glide, const char *target, bool met)
{
    printf("  %-58s %7.1f %7.1f   %s: %s\n", measure, classic, glide, target,
           met ? "met" : "MISSED");
}

int main(void)
{
    const struct fairness classic = model_fairness(MODE_CLASSIC, BOT_TRIAL_MAZES);
    const struct fairness glide = model_fairness(MODE_GLIDE, BOT_TRIAL_MAZES);

    printf("\nfairness for model players, not people, over %d default mazes\n", BOT_TRIAL_MAZES);
    printf("  %-58s %7s %7s   glide's target\n", "", "classic", "glide");
    report("% of time saved by 8 keys a second against 4, at sight 8",
           classic.percent_saved_by_fingers, glide.percent_saved_by_fingers, "under 7",
           glide.percent_saved_by_fingers < 7);
    report("% won by sight 18 at 4 keys a second, against sight 3 at 8",
           classic.percent_won_by_sight, glide.percent_won_by_sight, "over 60",
           glide.percent_won_by_sight > 60);
    report("keys for a race, at sight 8", classic.keys, glide.keys, "at most 20", glide.keys <= 20);
    printf("  %-58s %7s %7.1f\n", "of those, pressed again because a bend used up the first", "",
           glide.keys_repeated);
    printf("  %-58s %7.1f %7.1f\n", "seconds for a race against the clock, as the daily maze is",
           classic.seconds, glide.seconds);
    printf("  %-58s %7.1f %7.1f\n",
           "seconds that " QUOTE(MODEL_SSH_LAG) " ms of ssh lag adds to that",
           classic.seconds_lost_to_lag, glide.seconds_lost_to_lag);
    return 0;
}
