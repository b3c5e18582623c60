/* Which key a character of a non-Latin keyboard layout sits on. */
#include "amazeng/keys.h"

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
    /* Greek */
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
