/* The menu of set phrases for the rival. */
#include "ui/menu.h"
#include "views.h"

static const char *row(int index)
{
    return phrase_text((enum phrase)index);
}

static void say(struct ui *ui, int index)
{
    if (client_can_say(ui->client))
        client_say(ui->client, (enum phrase)index);
}

static const struct menu MENU = {.title = "Say to your rival",
                                 .count = PHRASE_UNKNOWN,
                                 .row = row,
                                 .verb = "say it",
                                 .choose = say};

/* Not while the race runs, when the menu would hide the maze. */
static bool can_say(const struct ui *ui)
{
    return client_can_say(ui->client) && ui->client->scene.stage != STAGE_RUNNING;
}

static void open_menu(struct ui *ui)
{
    menu_open(ui, &MENU,
              ui->client->scene.stage == STAGE_OVER ? PHRASE_GOOD_GAME : PHRASE_GOOD_LUCK);
}

const struct action ACTION_SAY = {
    .key = "g",
    .hint = {PRIORITY_HANDY, "say"},
    .help = "say \"good game\" and the like",
    .exists = game_has_club,
    .offered = can_say,
    .run = open_menu,
};
