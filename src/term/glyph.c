#include "amazeng/glyph.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "amazeng/text.h"

static const uint32_t JUNCTIONS[] = U" ╵╶└╷│┌├╴┘─┴┐┤┬┼";
static const char ASCII_JUNCTIONS[] = " +++"
                                      "+|++"
                                      "++-+"
                                      "++++";
static const uint32_t ARROWS[] = U"▲►▼◄";
static const char ASCII_ARROWS[] = "^>v<";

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

/* ssh forwards the names of locales that this machine may not have. */
bool glyph_use_locale(void)
{
    (void)setlocale(LC_CTYPE, "C"); /* a failure below leaves the locale as it was */
    if (!setlocale(LC_CTYPE, "") && variables_ask_for_utf8())
        (void)setlocale(LC_CTYPE, "C.UTF-8");
    return locale_is_utf8();
}

uint32_t glyph_junction(uint8_t arms)
{
    return JUNCTIONS[arms];
}

uint32_t glyph_arrow(enum arrow arrow)
{
    return ARROWS[arrow];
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
    for (size_t i = 0; JUNCTIONS[i]; i++)
        if (glyph == JUNCTIONS[i])
            return ASCII_JUNCTIONS[i];
    for (size_t i = 0; ARROWS[i]; i++)
        if (glyph == ARROWS[i])
            return ASCII_ARROWS[i];
    switch (glyph) {
    case GLYPH_YOUR_TRAIL:
        return '.';
    case GLYPH_ROUTE:
        return '*';
    case GLYPH_FOG:
        return '~';
    case GLYPH_LEFT_EDGE:
        return '|';
    case GLYPH_BLOCK:
        return '#';
    default:
        return '?';
    }
}
