/* A game with no race on the screen and no lobby to show: connecting, alone, or on a 1.0 server. */
#include "game_actions.h"
#include "place_lines.h"
#include "views.h"

static void write_waiting(struct page *page)
{
    const struct session *session = &page->ui->client->session;

    page_title(page);
    place_lines_write(page);
    if (session->phase == PHASE_WAITING)
        place_lines_invite(page, &session->queue.room);
    page_footer(page);
}

static void draw(const struct ui *ui, struct frame *frame)
{
    page_show(ui, frame, write_waiting);
}

const struct view WAITING_VIEW = {.draw = draw, .actions = GAME_ACTIONS};
