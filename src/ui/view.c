#include "view.h"

#include <stdlib.h>

static bool open_view(const struct view *view, struct open_view *opened)
{
    *opened = (struct open_view){view, view->state_size > 0 ? calloc(1, view->state_size) : NULL};
    return opened->state || view->state_size == 0;
}

static void close_view(const struct open_view *opened)
{
    if (opened->view->close)
        opened->view->close(opened->state);
    free(opened->state);
}

bool view_push(struct ui *ui, const struct view *view)
{
    const bool pushed = ui->depth < UI_MAX_VIEWS && open_view(view, &ui->stack[ui->depth]);
    ui->depth += pushed;
    return pushed;
}

void view_pop(struct ui *ui)
{
    close_view(&ui->stack[--ui->depth]);
}

void view_replace_bottom(struct ui *ui, const struct view *view)
{
    struct open_view opened;
    if (view != ui->stack[0].view && open_view(view, &opened)) {
        close_view(&ui->stack[0]);
        ui->stack[0] = opened;
    }
}

const struct view *view_top(const struct ui *ui)
{
    return ui->stack[ui->depth - 1].view;
}

void *view_state(const struct ui *ui)
{
    return ui->stack[ui->depth - 1].state;
}
