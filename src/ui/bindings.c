#include "bindings.h"

#include <string.h>

#include "amazeng/ui.h"

/* Each set is in the order of "wasd". */
static const enum direction DIRS[DIRECTIONS] = {DIR_UP, DIR_LEFT, DIR_DOWN, DIR_RIGHT};
static const char USUAL_MOVES[] = "wasd";
static const char VI_MOVES[] = "khjl";

/* Other layouts have punctuation where WASD is, so those keys need their Shift too. */
static char unshifted(char typed)
{
    static const char SHIFTED[] = "<>:\"";
    static const char PLAIN[] = ",.;'";
    const char *found = typed ? strchr(SHIFTED, typed) : NULL;
    return (char)(found ? PLAIN[found - SHIFTED] : text_lower(typed));
}

const char *screen_check_keys(const char *keys)
{
    static const char RULE[] = "four different letters, for up, left, down and right, as in wasd";
    if (strlen(keys) != DIRECTIONS)
        return RULE;
    for (size_t i = 0; i < DIRECTIONS; i++) {
        if (!strchr("abcdefghijklmnopqrstuvwxyz,.;'", unshifted(keys[i])))
            return RULE;
        for (size_t j = 0; j < i; j++)
            if (unshifted(keys[i]) == unshifted(keys[j]))
                return RULE;
    }
    return NULL;
}

void bindings_make(struct bindings *bindings, const char *moves)
{
    *bindings = (struct bindings){0};
    for (size_t i = 0; i < DIRECTIONS; i++)
        bindings->moves[i] = unshifted((*moves ? moves : USUAL_MOVES)[i]);
}

bool bindings_move(const struct bindings *bindings, const struct key *key, struct move_input *input)
{
    const char *const sets[] = {bindings->moves, VI_MOVES};
    const char letter = unshifted(key->text[0]);

    *input = (struct move_input){(enum direction)key->arrow, key->shifted};
    for (size_t i = 0; i < COUNT_OF(sets) && key->kind == KEY_IS_TEXT; i++) {
        const char *found = strchr(sets[i], letter);
        if (found) {
            *input = (struct move_input){DIRS[found - sets[i]], letter != key->text[0]};
            return true;
        }
    }
    return key->kind == KEY_IS_ARROW;
}

bool bindings_is_move(const struct bindings *bindings, char letter)
{
    return letter && (strchr(bindings->moves, letter) || strchr(VI_MOVES, letter));
}

char bindings_letter(const struct key *key)
{
    return (char)(key->kind == KEY_IS_TEXT ? unshifted(key->text[0]) : '\0');
}
