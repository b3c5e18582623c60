/* The list of set phrases for the rival. */
#include "ui/form.h"
#include "views.h"

static void say(struct ui *ui, const struct form *form)
{
    if (client_can_say(ui->client))
        client_say(ui->client, (enum phrase)form->selected);
}

/* Not while the race runs, when the box would hide the maze. */
static bool can_say(const struct ui *ui)
{
    return client_can_say(ui->client) && ui->client->scene.stage != STAGE_RUNNING;
}

static void open_form(struct ui *ui)
{
    struct form form = {.title = "Say to your rival", .verb = "say it", .submit = say};

    for (int i = 0; i < PHRASE_UNKNOWN; i++)
        form_add(&form, phrase_text((enum phrase)i), "", "");
    form.selected = ui->client->scene.stage == STAGE_OVER ? PHRASE_GOOD_GAME : PHRASE_GOOD_LUCK;
    form_open(ui, &form);
}

const struct action ACTION_SAY = {
    .key = "g",
    .hint = {.priority = PRIORITY_HANDY, .label = "say"},
    .help = "send \"good game\" or the like",
    .is_choice = true,
    .exists = game_has_server,
    .offered = can_say,
    .run = open_form,
};
