#include "amazeng/solo_actions.h"

#include "ui/action.h"

void ui_play_alone(struct ui *ui, const struct solo_hooks *hooks)
{
    ui->solo = hooks;
}

bool solo_race_again(struct ui *ui)
{
    return ui->solo && ui->solo->race_again(ui->solo->context, ui->client);
}

static bool is_alone(const struct ui *ui)
{
    return ui->solo != NULL;
}

/* Not between the races of a series, where the next one starts by itself. */
static bool is_at_result(const struct ui *ui)
{
    const struct scene *scene = &ui->client->scene;
    return scene->stage == STAGE_OVER && client_is_free(ui->client) &&
           !client_is_asking(ui->client) && ui->solo->last_race->match.id == scene->match.id;
}

static void retry(struct ui *ui)
{
    ui->solo->retry(ui->solo->context, ui->client);
}

static void replay(struct ui *ui)
{
    if (!ui_open_replay(ui, ui->solo->last_race))
        client_notify(ui->client, "There is no memory for the replay.");
}

const struct action ACTION_RETRY = {
    .key = "c",
    .hint = {PRIORITY_USEFUL, "retry"},
    .help = "retry this maze against that run's ghost",
    .exists = is_alone,
    .offered = is_at_result,
    .run = retry,
};

const struct action ACTION_REPLAY = {
    .key = "p",
    .hint = {PRIORITY_USEFUL, "replay"},
    .help = "replay the race, and come back",
    .exists = is_alone,
    .offered = is_at_result,
    .run = replay,
};
