/* Asks for the name of a room: to race a friend in, or to watch. */
#include "ui/prompt.h"
#include "views.h"

static bool submit(struct ui *ui, const struct prompt *prompt, const char *text)
{
    struct name room = {0};

    (void)prompt;
    if (text[0] && !name_tidy(text, &room))
        return false;
    if (client_is_watching(ui->client))
        client_watch_room(ui->client, &room);
    else
        client_enter_room(ui->client, &room, &ui->client->choices.rules);
    return true;
}

void room_view_open(struct ui *ui)
{
    struct prompt prompt = {"Meet a friend",
                            "Type the same room as your friend. The rules are in Race options.",
                            "room", NAME_RULE, .submit = submit};

    if (client_is_watching(ui->client)) {
        prompt.title = "Watch friends";
        prompt.subtitle = "Name their room; blank is any public race.";
    }
    prompt_open(ui, &prompt, ui->client->choices.room.text);
}

static void room_hint(const struct ui *ui, struct hint *hint)
{
    if (client_is_watching(ui->client))
        hint_set_label(hint, "watch friends");
}

const struct action ACTION_ROOM = {
    .key = "f",
    .hint = {.priority = PRIORITY_SPARE, .label = "meet a friend"},
    .help = "race or watch friends in a room",
    .exists = game_has_server,
    .offered = game_is_free,
    .adapt_hint = room_hint,
    .run = room_view_open,
};
