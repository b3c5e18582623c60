#include "game.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "archive.h"
#include "console.h"

#define GOODBYE_LIMIT ((millis)400) /* for QUIT to arrive, and a forfeit's RESULT to come back */

enum { GUEST_EXIT_SECONDS = 5 };

/* A login name is not the player's choice, so one that is too long is cut, not refused. */
static struct name name_from_login(void)
{
    const char *login = system_login_name();
    struct name name = {"player"};
    char start[NAME_MAX_CHARS + 1];

    text_format(start, sizeof start, "%s", login ? login : "");
    name_tidy(start, &name);
    return name;
}

enum exit_status game_prepare(struct game *game, const struct settings *settings)
{
    const char *usual_name = getenv("AMAZENG_NAME");
    struct client_config *config = &game->config;

    *game = (struct game){.settings = settings};
    *config = (struct client_config){.name = settings->name,
                                     .room = settings->room,
                                     .rules = rules_default(),
                                     .level = settings->level ? settings->level : BOT_DEFAULT,
                                     .errand = ERRAND_QUEUE,
                                     .guest = settings->screen.guest};
    if (config->guest || config->name.text[0])
        return console_check();
    if (!usual_name || !*usual_name)
        config->name = name_from_login();
    else if (!name_tidy(usual_name, &config->name))
        return FAIL(EXIT_USAGE, "AMAZENG_NAME must be " NAME_RULE ", not \"%s\"", usual_name);
    return console_check();
}

/* True if there was a race to keep. A disk that refuses it is mentioned only once. */
static bool keep_race(struct game *game, struct client *client)
{
    static bool warned;
    struct record record;

    if (!client_take_finished(client, &record.race))
        return false;
    const uint32_t microseconds = clock_date(record.date);
    if (game->on_race)
        game->on_race(game->context, &record, client);
    if (!game->settings->no_record && !client->config.guest &&
        !archive_save(&record, microseconds) && !warned) {
        warned = true;
        if (client->done)
            print_error("race not saved: %s", strerror(errno));
        else
            client_notify(client, "Race not saved: %s", strerror(errno));
    }
    transcript_free(&record.race);
    return true;
}

/* Draws before it sends: the marker moves first, and the network follows. */
static void play(struct game *game, struct client *client, struct console *console)
{
    struct transport *transport = game->transport;
    struct pollfd wait;

    while (!client->done) {
        screen_draw(console->screen, client);
        const enum contact_state drawn = client->contact.state;
        millis deadline = transport->send(transport, client, &wait);
        if (keep_race(game, client) || client->contact.state != drawn)
            deadline = client->now;

        const enum console_event event =
            console_wait(console, &wait, earlier(deadline, client_deadline(client)));
        client_set_time(client, clock_now());
        transport->receive(transport, client, &wait);
        if (event == CONSOLE_LEAVE ||
            (event == CONSOLE_KEYS && !screen_read(console->screen, client)))
            client_quit(client);
        client_tick(client);
    }
}

static void say_goodbye(struct transport *transport, struct client *client)
{
    const millis limit = clock_now() + GOODBYE_LIMIT;
    struct pollfd wait;

    while (client->contact.state == CONTACT_UP && client->now < limit) {
        const millis deadline = earlier(transport->send(transport, client, &wait), limit);
        poll(&wait, 1, clock_timeout(deadline, clock_now()));
        client_set_time(client, clock_now());
        transport->receive(transport, client, &wait);
    }
}

enum exit_status game_run(struct game *game)
{
    static struct client client; /* large, and mostly never touched */
    struct console console;
    enum exit_status status = console_open(&console, &game->settings->screen);

    if (status == EXIT_OK) {
        client_start(&client, &game->config, clock_now());
        play(game, &client, &console);
        say_goodbye(game->transport, &client);
        if (client.config.guest) /* or one who has stopped reading keeps the process for ever */
            alarm(GUEST_EXIT_SECONDS);
        console_close(&console);
        keep_race(game, &client);
    }
    game->transport->close(game->transport);
    if (client.last_words[0])
        printf("%s.\n", client.last_words);
    if (client.error[0])
        status = FAIL(EXIT_FAILED, "%s", client.error);
    client_free(&client);
    return status;
}
