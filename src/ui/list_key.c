#include "list_key.h"

int list_key_rows(const struct bindings *bindings, const struct key *key, int page_rows)
{
    struct move_input input;

    if (key->kind == KEY_IS_PAGE_UP || key->kind == KEY_IS_PAGE_DOWN)
        return key->kind == KEY_IS_PAGE_UP ? -page_rows : page_rows;
    if (!bindings_move(bindings, key, &input))
        return 0;
    return (input.dir == DIR_DOWN) - (input.dir == DIR_UP);
}

int list_row_after(int row, int rows, int count)
{
    return larger(0, smaller(row + rows, count - 1));
}
