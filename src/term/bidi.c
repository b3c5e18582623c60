#include "bidi.h"

#include <string.h>
#include <wctype.h>

enum { BLANK_LETTER = 0x2800 };

/* Unicode's blocks for Hebrew, Arabic and the other such scripts. */
static bool is_right_to_left(uint32_t glyph)
{
    return (glyph >= 0x0590 && glyph <= 0x08ff) || (glyph >= 0xfb1d && glyph <= 0xfdff) ||
           (glyph >= 0xfe70 && glyph <= 0xfeff) || (glyph >= 0x10800 && glyph <= 0x10fff) ||
           (glyph >= 0x1e800 && glyph <= 0x1efff);
}

/*
 * The blank goes only where it is needed, since it would spoil a command that the player copies:
 * after a right-to-left word that a number or another such word follows, and in the first column
 * if the first letter is right-to-left, or some terminals would reverse the whole row.
 */
void bidi_isolate(const struct tile *row, int width, struct tile *copy)
{
    struct tile *space = row[0].glyph == ' ' ? copy : NULL; /* where a blank would go */
    bool after_word = false;                                /* the last letter was right-to-left */

    memcpy(copy, row, (size_t)width * sizeof *row);
    for (int x = 0; x < width; x++) {
        const uint32_t glyph = row[x].glyph;
        const bool right_to_left = is_right_to_left(glyph);

        if (glyph == ' ') {
            space = after_word && !space ? &copy[x] : space;
        } else if (right_to_left || (after_word && glyph >= '0' && glyph <= '9')) {
            if (space)
                space->glyph = BLANK_LETTER;
            after_word = right_to_left || !space;
            space = NULL;
        } else if (iswalpha((wint_t)glyph)) {
            after_word = false;
            space = NULL;
        }
    }
}
