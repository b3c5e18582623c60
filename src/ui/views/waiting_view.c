/*
 * A game with no race on the screen and no lobby to show: connecting, alone, or on a 1.0 server.
 * A player who has no name yet gets a form over it.
 */
#include "ui/form.h"
#include "ui/status.h"
#include "views.h"

static void write_waiting(struct page *page)
{
    const struct location *location = &page->ui->client->location;

    page_title(page);
    status_write_place(page);
    if (location->phase == PHASE_WAITING)
        status_write_invitations(page, &location->queue.room);
    status_write_footer(page);
}

const struct view WAITING_VIEW = {.write = write_waiting, .actions = GAME_ACTIONS};

static const struct form_field *submit_name(struct ui *ui, const struct form *form)
{
    const struct form_field *field = &form->fields[0];
    struct name name = ui->options.offered_name;

    if (field->text[0] && !name_tidy(field->text, &name))
        return field;
    client_take_name(ui->client, &name);
    return NULL;
}

void name_view_open(struct ui *ui)
{
    form_open(ui, &(struct form){
                      .title = "What is your name?",
                      .subtitle = "Type one, or take the one offered.",
                      .submit = submit_name,
                      .fields = {{"name", NAME_RULE, ui->options.offered_name.text,
                                  .takes_spaces = true}},
                      .count = 1,
                  });
}
