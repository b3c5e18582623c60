#include "bindings.h"

#include <string.h>

#include "amazeng/screen.h"

/* Each set is in the order of "wasd". */
static const enum direction DIRS[DIRECTIONS] = {DIR_UP, DIR_LEFT, DIR_DOWN, DIR_RIGHT};
static const char USUAL_MOVES[] = "wasd";
static const char VI_MOVES[] = "khjl";

static const char *const USUAL_LABELS[COMMAND_NONE] = {
    [COMMAND_PLAY] = "enter", [COMMAND_NEXT] = "n",  [COMMAND_REMATCH] = "r", [COMMAND_BOT] = "b",
    [COMMAND_LEVEL] = "e",    [COMMAND_WATCH] = "t", [COMMAND_FRIEND] = "f",  [COMMAND_QUIT] = "q",
    [COMMAND_VIEW] = "v",     [COMMAND_SWAP] = "m",  [COMMAND_HELP] = "?",
};

/* Twice as many as there are movement keys: each may take one of these, or displace a command. */
static const char SPARE_LABELS[] = "xgypuicz";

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
    const char *spare = SPARE_LABELS;

    *bindings = (struct bindings){0};
    for (size_t i = 0; i < DIRECTIONS; i++)
        bindings->moves[i] = unshifted((*moves ? moves : USUAL_MOVES)[i]);
    for (enum command command = COMMAND_PLAY; command < COMMAND_NONE; command++) {
        char *label = bindings->labels[command];
        text_format(label, sizeof bindings->labels[command], "%s", USUAL_LABELS[command]);
        while (label[1] == '\0' && strchr(bindings->moves, label[0]))
            label[0] = *spare++;
    }
}

bool bindings_move(const struct bindings *bindings, const struct key *key,
                   struct move_input *move_input)
{
    const char *const sets[] = {bindings->moves, VI_MOVES};
    const char letter = unshifted(key->text[0]);

    *move_input = (struct move_input){(enum direction)key->arrow, key->shifted};
    for (size_t i = 0; i < COUNT_OF(sets) && key->kind == KEY_IS_TEXT; i++) {
        const char *found = strchr(sets[i], letter);
        if (found) {
            *move_input = (struct move_input){DIRS[found - sets[i]], letter != key->text[0]};
            return true;
        }
    }
    return key->kind == KEY_IS_ARROW;
}

/* In either case, so that Caps Lock strands nobody. */
enum command bindings_command(const struct bindings *bindings, const struct key *key)
{
    enum command command = COMMAND_PLAY;
    if (key->kind == KEY_IS_ENTER)
        return command;
    while (command < COMMAND_NONE && !text_equal_nocase(key->text, bindings->labels[command]))
        command++;
    return command;
}
