#include "view.h"

#include <stdlib.h>

bool view_push(struct ui *ui, const struct view *view)
{
    void *state = view->state_size > 0 ? calloc(1, view->state_size) : NULL;

    if (ui->depth == UI_MAX_VIEWS || (view->state_size > 0 && !state)) {
        free(state);
        return false;
    }
    ui->stack[ui->depth++] = (struct open_view){view, state};
    return true;
}

void view_pop(struct ui *ui)
{
    const struct open_view *top = &ui->stack[--ui->depth];
    if (top->view->close)
        top->view->close(top->state);
    free(top->state);
}

const struct view *view_top(const struct ui *ui)
{
    return ui->stack[ui->depth - 1].view;
}

void *view_state(const struct ui *ui)
{
    return ui->stack[ui->depth - 1].state;
}
