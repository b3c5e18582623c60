#include "amazeng/game.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "amazeng/archive.h"
#include "amazeng/console.h"
#include "amazeng/os.h"

#define GOODBYE_LIMIT ((millis)400) /* for QUIT to arrive, and a forfeit's RESULT to come back */

enum { GUEST_EXIT_SECONDS = 5 };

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
    if (!game->no_record && !client->config.guest && !archive_save(&record, microseconds) &&
        !warned) {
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
static void play(struct game *game, struct client *client, struct console *console,
                 struct screen *screen)
{
    uint32_t bells_rung = 0;
    struct transport *transport = game->transport;
    struct pollfd wait;

    while (!client->done) {
        compose(screen, client);
        console_show(console, bells_rung != client->bells);
        bells_rung = client->bells;
        const enum connection_state drawn = client->connection.state;
        millis deadline = transport->send(transport, client, &wait);
        if (keep_race(game, client) || client->connection.state != drawn)
            deadline = client->now;

        deadline = earlier(deadline, earlier(client_deadline(client), screen_deadline(screen)));
        const bool alive = console_wait(console, &wait, deadline);
        client_set_time(client, clock_now());
        transport->receive(transport, client, &wait);
        for (struct key key; console_next_key(console, client->now, &key);)
            input_key(screen, client, &key);
        if (!alive)
            client_quit(client);
        client_tick(client);
    }
}

static void say_goodbye(struct transport *transport, struct client *client)
{
    const millis limit = clock_now() + GOODBYE_LIMIT;
    struct pollfd wait;

    while (client->connection.state == CONNECTION_UP && client->now < limit) {
        const millis deadline = earlier(transport->send(transport, client, &wait), limit);
        poll(&wait, 1, clock_timeout(deadline, clock_now()));
        client_set_time(client, clock_now());
        transport->receive(transport, client, &wait);
    }
}

enum exit_status game_run(struct game *game)
{
    static struct client client; /* large, and mostly never touched */
    struct screen_options options = *game->screen;
    struct console console;
    enum exit_status status = console_open(
        &console, (struct terminal_options){options.ascii, options.no_color, options.guest});

    if (status == EXIT_OK) {
        client_start(&client, &game->config, clock_now());
        options.ascii = console.ascii;
        struct screen *screen = screen_new(&options, &console.canvas);
        if (screen)
            play(game, &client, &console, screen);
        free(screen);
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
