#include "amazeng/glyph.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "amazeng/text.h"

/* The junctions by their arms, then the arrows, then the rest; and the same in ASCII. */
static const uint32_t DRAWN[] = U" ╵╶└╷│┌├╴┘─┴┐┤┬┼▲▶▼◀·•×░█■";
static const char DRAWN_IN_ASCII[] = " ++++|++++-+++++^>v<.*x~##";

enum { FIRST_ARROW = 16 };

_Static_assert(COUNT_OF(DRAWN) == sizeof DRAWN_IN_ASCII, "each glyph has its ASCII");

static bool locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool variables_ask_for_utf8(void)
{
    static const char *const BY_PRECEDENCE[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(BY_PRECEDENCE); i++) {
        const char *value = getenv(BY_PRECEDENCE[i]);
        if (value && *value)
            return strstr(value, "UTF-8") || strstr(value, "utf-8") || strstr(value, "UTF8") ||
                   strstr(value, "utf8");
    }
    return false;
}

static bool glyphs_are_narrow(void)
{
    for (size_t i = 0; DRAWN[i]; i++)
        if (wcwidth((wchar_t)DRAWN[i]) != 1)
            return false;
    return true;
}

/* ssh forwards the names of locales that this machine may not have. */
bool glyph_use_locale(void)
{
    (void)setlocale(LC_CTYPE, "C"); /* a failure below leaves the locale as it was */
    if (!setlocale(LC_CTYPE, "") && variables_ask_for_utf8())
        (void)setlocale(LC_CTYPE, "C.UTF-8");
    return locale_is_utf8() && glyphs_are_narrow();
}

uint32_t glyph_junction(uint8_t arms)
{
    return DRAWN[arms];
}

uint32_t glyph_arrow(enum arrow arrow)
{
    return DRAWN[FIRST_ARROW + arrow];
}

int glyph_width(uint32_t glyph, bool ascii)
{
    if (!is_visible(glyph))
        return -1;
    if (ascii || glyph < 0x80)
        return glyph >= 0x300 && glyph <= 0x36f ? 0 : 1;
    return wcwidth((wchar_t)glyph);
}

char glyph_ascii(uint32_t glyph)
{
    /* From U+00C0, so that José is Jose and not Jos?. */
    static const char LATIN[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";

    if (glyph < 0x80)
        return (char)glyph;
    if (glyph >= 0xc0 && glyph <= 0xff)
        return LATIN[glyph - 0xc0];
    for (size_t i = 0; DRAWN[i]; i++)
        if (glyph == DRAWN[i])
            return DRAWN_IN_ASCII[i];
    return '?';
}
