/* Letters that have more than one spelling: in either case, and with accents joined or apart. */
#include <wctype.h>

#include "amazeng/text.h"

/*
 * Unicode's canonical compositions for the accents of living languages in Latin, Greek, Cyrillic
 * and kana. Each pair is a letter, and then that letter with the accent.
 */
static const struct {
    uint32_t accent;
    const uint32_t *pairs;
} COMPOSITIONS[] = {
    {0x0300, U"AÀEÈIÌNǸOÒUÙWẀYỲaàeèiìnǹoòuùwẁyỳÂẦÊỀÔỒÜǛâầêềôồüǜĂẰăằĒḔēḕŌṐōṑƠỜơờƯỪưừЕЀИЍеѐиѝ"},
    {0x0301, U"AÁCĆEÉGǴIÍKḰLĹMḾNŃOÓPṔRŔSŚUÚWẂYÝZŹaácćeégǵiíkḱlĺmḿnńoópṕrŕsśuúwẃyýzźÂẤÅǺÆǼÇḈÊẾÏḮ"
             U"ÔỐÕṌØǾÜǗâấåǻæǽçḉêếïḯôốõṍøǿüǘĂẮăắĒḖēḗŌṒōṓŨṸũṹƠỚơớƯỨưứΑΆΕΈΗΉΙΊΟΌΥΎΩΏαάεέηήιίοόυύωώ"
             U"ϊΐϋΰГЃКЌгѓкќ"},
    {0x0302, U"AÂCĈEÊGĜHĤIÎJĴOÔSŜUÛWŴYŶZẐaâcĉeêgĝhĥiîjĵoôsŝuûwŵyŷzẑẠẬạậẸỆẹệỌỘọộ"},
    {0x0303, U"AÃEẼIĨNÑOÕUŨVṼYỸaãeẽiĩnñoõuũvṽyỹÂẪÊỄÔỖâẫêễôỗĂẴăẵƠỠơỡƯỮưữ"},
    {0x0304, U"AĀEĒGḠIĪOŌUŪYȲaāeēgḡiīoōuūyȳÄǞÆǢÕȬÖȪÜǕäǟæǣõȭöȫüǖǪǬǫǭȦǠȧǡȮȰȯȱИӢУӮиӣуӯḶḸḷḹṚṜṛṝ"},
    {0x0306, U"AĂEĔGĞIĬOŎUŬaăeĕgğiĭoŏuŭȨḜȩḝАӐЕӖЖӁИЙУЎаӑеӗжӂийуўẠẶạặ"},
    {0x0307, U"AȦBḂCĊDḊEĖFḞGĠHḢIİMṀNṄOȮPṖRṘSṠTṪWẆXẊYẎZŻaȧbḃcċdḋeėfḟgġhḣmṁnṅoȯpṗrṙsṡtṫwẇxẋyẏzżŚṤ"
             U"śṥŠṦšṧſẛṢṨṣṩ"},
    {0x0308, U"AÄEËHḦIÏOÖUÜWẄXẌYŸaäeëhḧiïoötẗuüwẅxẍyÿÕṎõṏŪṺūṻΙΪΥΫιϊυϋІЇАӒЕЁЖӜЗӞИӤОӦУӰЧӴЫӸЭӬаӓеё"
             U"жӝзӟиӥоӧуӱчӵыӹэӭіїӘӚәӛӨӪөӫ"},
    {0x0309, U"AẢEẺIỈOỎUỦYỶaảeẻiỉoỏuủyỷÂẨÊỂÔỔâẩêểôổĂẲăẳƠỞơởƯỬưử"},
    {0x030a, U"AÅUŮaåuůwẘyẙ"},
    {0x030b, U"OŐUŰoőuűУӲуӳ"},
    {0x030c, U"AǍCČDĎEĚGǦHȞIǏKǨLĽNŇOǑRŘSŠTŤUǓZŽaǎcčdďeěgǧhȟiǐjǰkǩlľnňoǒrřsštťuǔzžÜǙüǚƷǮ"},
    {0x031b, U"OƠUƯoơuưÒỜÓỚÕỠÙỪÚỨòờóớõỡùừúứŨỮũữỌỢọợỎỞỏởỤỰụựỦỬủử"},
    {0x0323, U"AẠBḄDḌEẸHḤIỊKḲLḶMṂNṆOỌRṚSṢTṬUỤVṾWẈYỴZẒaạbḅdḍeẹhḥiịkḳlḷmṃnṇoọrṛsṣtṭuụvṿwẉyỵzẓÂẬÊỆ"
             U"ÔỘâậêệôộĂẶăặƠỢơợƯỰưựṠṨṡṩ"},
    {0x0326, U"SȘTȚsștț"},
    {0x0327, U"CÇDḐEȨGĢHḨKĶLĻNŅRŖSŞTŢcçdḑeȩgģhḩkķlļnņrŗsştţĆḈćḉĔḜĕḝ"},
    {0x0328, U"AĄEĘIĮOǪUŲaąeęiįoǫuųŌǬōǭ"},
    {0x3099, U"うゔかがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべ"
             U"ほぼゝゞウヴカガキギクグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドハバヒビ"
             U"フブヘベホボワヷヰヸヱヹヲヺヽヾ"},
    {0x309a, U"はぱひぴふぷへぺほぽハパヒピフプヘペホポ"},
};

/* Korean syllables are numbered by their lead, vowel and optional tail. 0 if these make none. */
static uint32_t compose_hangul(uint32_t first, uint32_t second)
{
    enum { LEAD = 0x1100, VOWEL = 0x1161, NO_TAIL = 0x11a7, SYLLABLE = 0xac00 };
    enum { LEADS = 19, VOWELS = 21, TAILS = 28 };

    if (first - LEAD < LEADS && second - VOWEL < VOWELS)
        return SYLLABLE + ((first - LEAD) * VOWELS + second - VOWEL) * TAILS;
    const bool lacks_tail =
        first - SYLLABLE < LEADS * VOWELS * TAILS && (first - SYLLABLE) % TAILS == 0;
    return lacks_tail && second > NO_TAIL && second < NO_TAIL + TAILS ? first + second - NO_TAIL
                                                                      : 0;
}

/* The one character that spells both, or 0. */
static uint32_t compose(uint32_t letter, uint32_t accent)
{
    if (accent < COMPOSITIONS[0].accent)
        return 0;
    for (size_t i = 0; i < COUNT_OF(COMPOSITIONS); i++)
        for (const uint32_t *pair = COMPOSITIONS[i].pairs;
             COMPOSITIONS[i].accent == accent && *pair; pair += 2)
            if (pair[0] == letter)
                return pair[1];
    return compose_hangul(letter, accent);
}

uint32_t text_next_composed(const char **text)
{
    uint32_t letter = utf8_next(text);
    while (letter != 0) {
        const char *rest = *text;
        const uint32_t composed = compose(letter, utf8_next(&rest));
        if (!composed)
            break;
        letter = composed;
        *text = rest;
    }
    return letter;
}

/* ASCII is not left to libc, since in a Turkish locale I is not the capital of i. */
uint32_t text_small_letter(uint32_t code)
{
    return code < 0x80 ? (uint32_t)text_lower((char)code) : (uint32_t)towlower((wint_t)code);
}

/* By way of the capital, since Greek sigma has two small forms. */
uint32_t text_next_folded(const char **text)
{
    const char *at = *text;

    /* Only for speed: no accent is ASCII, and loading a scores file folds millions of names. */
    if (at[0] != '\0' && (uint8_t)(at[0] | at[1]) < 0x80)
        return (uint32_t)text_lower(*(*text)++);

    const uint32_t code = text_next_composed(text);
    return text_small_letter(code < 0x80 ? code : (uint32_t)towupper((wint_t)code));
}

int text_compare_folded(const char *a, const char *b)
{
    for (;;) {
        const uint32_t from_a = text_next_folded(&a);
        const uint32_t from_b = text_next_folded(&b);
        if (from_a != from_b || from_a == 0)
            return (from_a > from_b) - (from_a < from_b);
    }
}

uint64_t text_hash_folded(const char *text, uint64_t salt)
{
    uint64_t hash = salt;
    while (*text) {
        hash = (hash ^ text_next_folded(&text)) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return hash;
}

enum script { SCRIPT_OTHER, SCRIPT_LATIN, SCRIPT_GREEK_OR_CYRILLIC, SCRIPT_COUNT };

/* By Unicode's blocks, less the signs for times and division. */
static enum script script_of(uint32_t code)
{
    static const struct {
        uint32_t first, last;
        enum script script;
    } RANGES[] = {
        {'A', 'Z', SCRIPT_LATIN},
        {'a', 'z', SCRIPT_LATIN},
        {0x00c0, 0x00d6, SCRIPT_LATIN},
        {0x00d8, 0x00f6, SCRIPT_LATIN},
        {0x00f8, 0x02af, SCRIPT_LATIN},
        {0x0370, 0x052f, SCRIPT_GREEK_OR_CYRILLIC},
        {0x1c80, 0x1c8f, SCRIPT_GREEK_OR_CYRILLIC},
        {0x1e00, 0x1eff, SCRIPT_LATIN},
        {0x1f00, 0x1fff, SCRIPT_GREEK_OR_CYRILLIC},
        {0x2c60, 0x2c7f, SCRIPT_LATIN},
        {0xa640, 0xa69f, SCRIPT_GREEK_OR_CYRILLIC},
        {0xa720, 0xa7ff, SCRIPT_LATIN},
    };

    for (size_t i = 0; i < COUNT_OF(RANGES); i++)
        if (code >= RANGES[i].first && code <= RANGES[i].last)
            return RANGES[i].script;
    return SCRIPT_OTHER;
}

bool text_mixes_scripts(const char *text)
{
    bool has[SCRIPT_COUNT] = {false};

    while (*text)
        has[script_of(utf8_next(&text))] = true;
    return has[SCRIPT_LATIN] && has[SCRIPT_GREEK_OR_CYRILLIC];
}
