#include "amazeng/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "amazeng/archive.h"
#include "finished_race.h"

#define GOODBYE_LIMIT ((millis)400) /* for QUIT to arrive, and a forfeit's RESULT to come back */

static void say_goodbye(struct transport *transport, struct client *client)
{
    const millis limit = clock_now() + GOODBYE_LIMIT;
    struct pollfd wait;

    client_quit(client);
    while (client->connection.state == CONNECTION_UP && client->now < limit) {
        const millis deadline = earlier(transport->send(transport, client, &wait), limit);
        poll(&wait, 1, clock_timeout(deadline, clock_now()));
        client_set_time(client, clock_now());
        transport->receive(transport, client, &wait);
    }
}

bool game_follow(struct game *game, struct client *client)
{
    const bool changed = game->on_turn && game->on_turn(game->context, client);
    return finished_race_keep(game, client) || changed;
}

static void play(struct game *game, struct loop *loop, struct game_ending *ending)
{
    struct client *client = loop->client;

    ui_play_alone(loop->ui, game->solo);
    if (game_is_recorded(game))
        archive_refresh();
    while (!client->done && !ending->interrupted) {
        ending->interrupted = !loop_turn(loop);
        if (game_follow(game, client))
            loop->deadline = 0;
    }
    say_goodbye(game->transport, client);
    finished_race_keep(game, client);
    memcpy(ending->last_words, client->last_words, sizeof ending->last_words);
    memcpy(ending->error, client->error, sizeof ending->error);
}

struct game_ending game_play(struct game *game, struct console *console)
{
    struct game_ending ending = {.error = "out of memory"};
    struct client *client = malloc(sizeof *client);

    if (client) {
        client_start(client, &game->config, clock_now());
        struct ui *ui = ui_new(game->screen, client, client->now);
        if (ui)
            play(game, &(struct loop){console, ui, client, game->transport, .deadline = 0},
                 &ending);
        ui_free(ui);
        client_free(client);
    }
    free(client);
    game->transport->close(game->transport);
    return ending;
}

bool game_run(struct game *game, struct exit_report *report)
{
    struct console console;

    if (!loop_open_console(&console, game->screen, report)) {
        game->transport->close(game->transport);
        return false;
    }
    const struct game_ending ending = game_play(game, &console);
    report->interrupted = console_close(&console);
    if (game->save_fault[0])
        exit_report_add(report, "race not saved: %s", game->save_fault);
    if (ending.last_words[0])
        printf("%s.\n", ending.last_words);
    return ending.error[0] ? FAIL(report, EXIT_FAILED, "%s", ending.error) : true;
}
