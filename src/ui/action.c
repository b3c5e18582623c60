/* Sends each key where it belongs: to a form, to the player, or to the screen's own settings. */
#include <string.h>

#include "view.h"

static void adjust(struct screen *screen, enum command command)
{
    struct screen_options *options = &screen->options;
    if (command == COMMAND_VIEW)
        options->view = options->view == VIEW_SHARED ? VIEW_SPLIT : VIEW_SHARED;
    else if (command == COMMAND_SWAP)
        options->run = !options->run;
}

static void obey(struct screen *screen, struct client *client, enum command command)
{
    if (command == COMMAND_HELP)
        screen->help = true;
    else if (command == COMMAND_FRIEND && client_offers(client, ACTION_FRIEND))
        form_open(&screen->form, client_is_watching(client) ? FORM_WATCH : FORM_ROOM, client);
    else if (command <= COMMAND_QUIT)
        client_act(client, (enum action)command);
    else
        adjust(screen, command);
}

void input_key(struct screen *screen, struct client *client, const struct key *key)
{
    struct move_input move_input;

    client_touch(client);
    if (screen->form.kind != FORM_NONE) {
        form_key(&screen->form, key, client, &screen->options.offered_name);
    } else if (bindings_move(&screen->bindings, key, &move_input)) {
        move_input.run = move_input.run != screen->options.run;
        screen->help = screen->help && !client_is_racing(client);
        client_move(client, move_input);
    } else if (screen->help) {
        /* A key that the help lists also does what it says. */
        const enum command command = bindings_command(&screen->bindings, key);
        screen->help = false;
        if (command != COMMAND_HELP && command != COMMAND_PLAY)
            obey(screen, client, command);
    } else {
        obey(screen, client, bindings_command(&screen->bindings, key));
    }
}

bool input_replay_key(struct screen *screen, struct replay *replay, const struct key *key,
                      millis now)
{
    static const char *const KEYS[] = {
        [REPLAY_PAUSE] = " ",   [REPLAY_FORWARD] = ".>", [REPLAY_BACK] = ",<",
        [REPLAY_FASTER] = "+=", [REPLAY_SLOWER] = "-_",  [REPLAY_RESTART] = "rR",
    };
    const enum command command = bindings_command(&screen->bindings, key);

    for (enum replay_control control = REPLAY_PAUSE; control <= REPLAY_RESTART; control++)
        if (key->kind == KEY_IS_TEXT && strchr(KEYS[control], key->text[0]))
            replay_control(replay, control, now);
    adjust(screen, command);
    return command != COMMAND_QUIT;
}
