/* Which key a character of a non-Latin keyboard layout sits on. */
#include "amazeng/keys.h"

#include <string.h>

/* The three rows of letter keys, without Shift and then with it. */
static const char US_KEYS[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,./"
                              "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>?";

enum { KEY_COUNT = sizeof US_KEYS - 1, LATIN_LAYOUT = 0, FIRST_NON_LATIN = 0x370 };

/*
 * What the same keys type, with a space where there is nothing to translate. A letter that several
 * layouts have is first taken as the earliest one's.
 */
static const uint32_t LAYOUTS[][KEY_COUNT + 1] = {
    [LATIN_LAYOUT] = U"",
    /* Russian */
    U"йцукенгшщзхъфывапролджэячсмитьбю "
    U"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ ",
    /* Ukrainian */
    U"йцукенгшщзхїфівапролджєячсмитьбю "
    U"ЙЦУКЕНГШЩЗХЇФІВАПРОЛДЖЄЯЧСМИТЬБЮ ",
    /* Serbian */
    U"љњертзуиопшђасдфгхјклчћжџцвбнм   "
    U"ЉЊЕРТЗУИОПШЂАСДФГХЈКЛЧЋЖЏЦВБНМ   ",
    /* Greek, where xkb has a second Σ in place of ΅ */
    U";ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ   "
    U":΅ΕΡΤΥΘΙΟΠ  ΑΣΔΦΓΗΞΚΛ  ΖΧΨΩΒΝΜ   ",
    /* Hebrew, where Shift gives Latin capitals */
    U"/'קראטוןםפ  שדגכעיחלךף זסבהנמצתץ ",
    /* Arabic */
    U"ضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوزظ"
    U"\u064e\u064b\u064f\u064cﻹإ`÷×؛  \u0650\u064d][ﻷأـ،/  ~\u0652}{ﻵآ'  ؟",
    /* Persian */
    U"ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو  "
    U"\u0652\u064c\u064d\u064b\u064f\u0650\u064e\u0651][  ؤئيإأآة»«  ك\u0653ژ\u0670 \u0654ء  ؟",
    /* Thai */
    U"ๆไำพะ\u0e31\u0e35รนยบลฟหกดเ\u0e49\u0e48าสวงผปแอ\u0e34\u0e37ทมใฝ"
    U"๐\"ฎฑธ\u0e4d\u0e4aณฯญฐ ฤฆฏโฌ\u0e47\u0e4bษศซ ()ฉฮ\u0e3a\u0e4c ฒฬฦ",
    /* Georgian */
    U"ქწერტყუიოპ  ასდფგჰჯკლ  ზხცვბნმ   "
    U" ჭ ღთ        შ    ჟ    ძ ჩ",
    /* Korean */
    U"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ   "
    U"ㅃㅉㄸㄲㅆ   ㅒㅖ",
};

static char key_in(size_t layout, uint32_t code)
{
    for (size_t key = 0; key < KEY_COUNT && code > ' '; key++)
        if (LAYOUTS[layout][key] == code)
            return US_KEYS[key];
    return '\0';
}

char layout_latin(uint32_t code, uint8_t *layout)
{
    if (code >= 'a' && code <= 'z')
        *layout = LATIN_LAYOUT;
    if (code >= U'！' && code <= U'～') /* the full-width ASCII of East Asian input methods */
        return (char)(code - U'！' + '!');

    char latin = key_in(*layout, code);
    if (!latin && code < 0x80)
        return (char)code;
    /* Latin keyboards type some of the symbols above, so only other scripts point to a layout. */
    for (size_t other = 0; !latin && code >= FIRST_NON_LATIN && other < COUNT_OF(LAYOUTS);
         other++) {
        latin = key_in(other, code);
        if (latin)
            *layout = (uint8_t)other;
    }
    return latin;
}

/* X's Compose table spells each Arabic ligature out, as lam and then a form of alef. */
uint32_t layout_ligature(uint32_t first, struct bytes rest)
{
    enum { LAM = 0x644, ALEF_BYTES = 2 };
    static const struct {
        char alef[ALEF_BYTES + 1];
        uint32_t ligature;
    } PAIRS[] = {{"\u0627", 0xfefb}, {"\u0623", 0xfef7}, {"\u0625", 0xfef9}, {"\u0622", 0xfef5}};

    for (size_t i = 0; i < COUNT_OF(PAIRS) && first == LAM && rest.length >= ALEF_BYTES; i++)
        if (memcmp(rest.data, PAIRS[i].alef, ALEF_BYTES) == 0)
            return PAIRS[i].ligature;
    return 0;
}
