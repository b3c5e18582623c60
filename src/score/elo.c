#include "elo.h"

#include <stdlib.h>

#include "amazeng/base.h"

enum {
    K_FACTOR = 32,
    WIDEST_GAP = 1000, /* from here on the favourite's expected score rounds to certainty */
};

/* 10 to the power of gap / 400. By squaring, because pow() would be the only use of libm. */
static double odds_for(int gap)
{
    double odds = 1;
    double factor = 1.0057730630017383; /* for a gap of 1 */
    for (; gap > 0; gap /= 2) {
        if (gap % 2 == 1)
            odds *= factor;
        factor *= factor;
    }
    return odds;
}

int32_t elo_transfer(uint32_t first, uint32_t second, bool draw)
{
    const int lead = (int)first - (int)second;
    const double odds = odds_for(smaller(abs(lead), WIDEST_GAP));
    const double expected = (lead >= 0 ? odds : 1) / (odds + 1);
    const double exact = (double)K_FACTOR * ((draw ? 0.5 : 1) - expected);
    const int rounded = (int)(exact < 0 ? exact - 0.5 : exact + 0.5);

    return smaller(rounded, (int)second); /* no rating goes below 0 */
}
