/* The glyphs that we draw with: which fonts have them, and which locales can show them. */
#include <wchar.h>

#include "support/race_test.h"

static wchar_t wide_glyph;

/* Takes the place of libc's, to stand for a locale in which that glyph is two columns wide. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's name is reserved */
int wcwidth(wchar_t glyph)
{
    return glyph == wide_glyph ? 2 : 1;
}

TEST(a_locale_with_wide_walls_or_dots_gets_ascii)
{
    for (const wchar_t *glyph = L"─┼╴•×▶█"; *glyph; glyph++) {
        wide_glyph = *glyph;
        assert_false(glyph_use_locale());
    }
    wide_glyph = 0;
    assert_true(glyph_use_locale());
}

/* These are in the Fixed, Terminus and VGA fonts of Debian's console-setup, for Latin and Uni2. */
#define ON_THE_CONSOLE L"─│┌┐└┘├┤┬┴┼╴╵╶╷▲▶▼◀·•×░█■"

static void check_glyphs(void)
{
    static const struct point SIZES[] = {{30, 8}, {40, 14}, {80, 24}, {128, 48}, {240, 67}};

    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        picture(SIZES[size].x, SIZES[size].y);
        for (int i = 0; i < canvas.width * canvas.height; i++) {
            const uint32_t glyph = canvas.tiles[i].glyph;
            if (glyph >= 0x80 &&
                (!wcschr(ON_THE_CONSOLE, (wchar_t)glyph) || glyph_ascii(glyph) == '?'))
                fail_msg("U+%04X", glyph);
        }
    }
}

TEST(without_half_blocks_every_glyph_is_in_the_consoles_font_and_has_its_ascii)
{
    static const char *const RACES[][2] = {
        {"0 ana bo", "mode=glide"}, {"0 ana bo", "fog=2"}, {"- ana bo", "size=39x20"}};

    for (size_t i = 0; i < COUNT_OF(RACES); i++) {
        start_match(RACES[i][0], RACES[i][1]);
        check_glyphs();
        go();
        walk_wall(SEAT_1, 30);
        for (int steps = 0; steps < 12; steps++) {
            check_glyphs();
            walk_route(SEAT_0, 1);
        }
        server_says("RESULT 0 forfeit 9120 1 0\n");
        check_glyphs();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_locale_with_wide_walls_or_dots_gets_ascii),
        UI_TEST(without_half_blocks_every_glyph_is_in_the_consoles_font_and_has_its_ascii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
