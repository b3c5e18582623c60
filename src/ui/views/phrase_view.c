/* The picker of set phrases for the rival. */
#include "ui/picker.h"
#include "views.h"

static void say(struct ui *ui, int index)
{
    if (client_can_say(ui->client))
        client_say(ui->client, (enum phrase)index);
}

/* Not while the race runs, when the box would hide the maze. */
static bool can_say(const struct ui *ui)
{
    return client_can_say(ui->client) && ui->client->scene.stage != STAGE_RUNNING;
}

static void open_picker(struct ui *ui)
{
    struct picker picker = {.title = "Say to your rival", .verb = "say it", .choose = say};

    for (int i = 0; i < PHRASE_UNKNOWN; i++)
        picker_add(&picker, phrase_text((enum phrase)i), NULL);
    picker.selected = ui->client->scene.stage == STAGE_OVER ? PHRASE_GOOD_GAME : PHRASE_GOOD_LUCK;
    picker_open(ui, &picker);
}

const struct action ACTION_SAY = {
    .key = "g",
    .hint = {.priority = PRIORITY_HANDY, .label = "say"},
    .help = "send \"good game\" or the like",
    .is_choice = true,
    .exists = game_has_server,
    .offered = can_say,
    .run = open_picker,
};
