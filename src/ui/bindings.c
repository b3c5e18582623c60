#include "bindings.h"

#include <string.h>

#include "amazeng/ui.h"

/* Each set is in the order of "wasd". */
static const enum direction DIRS[DIRECTIONS] = {DIR_UP, DIR_LEFT, DIR_DOWN, DIR_RIGHT};
static const char USUAL_MOVES[] = "wasd";
static const char VI_MOVES[] = "khjl";
static const char NUMBER_PAD_MOVES[] = "8426";

/* Some layouts have punctuation where WASD is, so its shifted forms must be recognised too. */
static const char PUNCTUATION[] = ",.;'";
static const char SHIFTED_PUNCTUATION[] = "<>:\"";

static uint32_t unshifted(uint32_t code)
{
    for (size_t i = 0; PUNCTUATION[i]; i++)
        if (code == (uint32_t)SHIFTED_PUNCTUATION[i])
            return (uint32_t)PUNCTUATION[i];
    return text_small_letter(code);
}

static bool may_move(uint32_t code)
{
    if (code >= 0x80)
        return is_visible(code) && !is_space(code);
    return (code >= 'a' && code <= 'z') || (code != 0 && strchr(PUNCTUATION, (int)code));
}

const char *screen_check_keys(const char *keys)
{
    static const char RULE[] = "four different letters, for up, left, down and right, as in wasd";
    uint32_t codes[DIRECTIONS];

    for (size_t i = 0; i < DIRECTIONS; i++) {
        codes[i] = unshifted(text_next_composed(&keys));
        if (!may_move(codes[i]))
            return RULE;
        for (size_t j = 0; j < i; j++)
            if (codes[i] == codes[j])
                return RULE;
    }
    return *keys ? RULE : NULL;
}

void bindings_make(struct bindings *bindings, const char *moves)
{
    const char *rest = *moves ? moves : USUAL_MOVES;
    char *shown = bindings->moves;
    uint8_t layout = 0;

    bindings->met_ambiguous = false;
    for (size_t i = 0; i < DIRECTIONS; i++) {
        bindings->codes[i] = unshifted(text_next_composed(&rest));
        shown += utf8_encode(bindings->codes[i], shown);
        layout_latin(bindings->codes[i],
                     &layout); /* the four letters together identify the layout */
    }
    for (size_t i = 0; i < DIRECTIONS; i++)
        bindings->latin[i] = layout_latin(bindings->codes[i], &layout);
}

/* The letter's place in the first set that has it, or DIRECTIONS. */
static size_t place_of_letter(const struct bindings *bindings, char letter)
{
    const char *const sets[] = {bindings->latin, VI_MOVES, NUMBER_PAD_MOVES};
    for (size_t i = 0; i < COUNT_OF(sets) && letter; i++) {
        const char *found = memchr(sets[i], letter, DIRECTIONS);
        if (found)
            return (size_t)(found - sets[i]);
    }
    return DIRECTIONS;
}

bool bindings_is_ambiguous(const struct bindings *bindings, const struct key *key)
{
    return key->kind == KEY_IS_TEXT && key->code == U'Σ' && bindings_is_move(bindings, 'w') &&
           bindings_is_move(bindings, 's');
}

const char *bindings_shift_letters(const struct bindings *bindings)
{
    return bindings->met_ambiguous ? "hjkl" : bindings->moves;
}

bool bindings_move(const struct bindings *bindings, const struct key *key, struct move_input *input)
{
    *input = (struct move_input){.dir = (enum direction)key->arrow, .run = key->shifted};
    if (key->kind != KEY_IS_TEXT || bindings_is_ambiguous(bindings, key))
        return key->kind == KEY_IS_ARROW;

    /* The player's own letters take precedence over the guess at the physical key. */
    const uint32_t code = unshifted(key->code);
    size_t place = 0;
    while (place < DIRECTIONS && bindings->codes[place] != code)
        place++;
    input->run = code != key->code;
    if (place == DIRECTIONS) {
        place = place_of_letter(bindings, bindings_letter(key));
        input->run = bindings_letter(key) != key->latin;
    }
    if (place < DIRECTIONS)
        input->dir = DIRS[place];
    return place < DIRECTIONS;
}

bool bindings_is_move(const struct bindings *bindings, char letter)
{
    return place_of_letter(bindings, letter) < DIRECTIONS;
}

char bindings_letter(const struct key *key)
{
    return (char)unshifted((uint8_t)key->latin);
}

int bindings_list_rows(const struct bindings *bindings, const struct key *key, int page_rows)
{
    struct move_input input;

    if (key->kind == KEY_IS_HOME || key->kind == KEY_IS_END)
        return key->kind == KEY_IS_HOME ? -LIST_END : LIST_END;
    if (key->kind == KEY_IS_PAGE_UP || key->kind == KEY_IS_PAGE_DOWN)
        return key->kind == KEY_IS_PAGE_UP ? -page_rows : page_rows;
    if (!bindings_move(bindings, key, &input))
        return 0;
    return (input.dir == DIR_DOWN) - (input.dir == DIR_UP);
}

int bindings_sideways(const struct bindings *bindings, const struct key *key)
{
    struct move_input input;

    if (!bindings_move(bindings, key, &input))
        return 0;
    return (input.dir == DIR_RIGHT) - (input.dir == DIR_LEFT);
}

int list_row_after(int row, int rows, int count)
{
    return larger(0, smaller(row + rows, count - 1));
}

int list_selection_after(int row, int rows, int count)
{
    const bool goes_round = (rows == 1 || rows == -1) && count > 0;
    return goes_round ? (row + rows + count) % count : list_row_after(row, rows, count);
}
