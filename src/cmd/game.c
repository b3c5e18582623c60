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
    struct player_config *config = &game->config;

    *game = (struct game){.settings = settings};
    *config = (struct player_config){.name = settings->name,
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
static bool keep_race(struct game *game, struct player *player)
{
    static bool warned;
    struct record record;

    if (!player_take_finished(player, &record.race))
        return false;
    const uint32_t microseconds = clock_date(record.date);
    if (game->on_race)
        game->on_race(game->context, &record, player);
    if (!game->settings->no_record && !player->config.guest &&
        !archive_save(&record, microseconds) && !warned) {
        warned = true;
        if (player->done)
            complain("race not saved: %s", strerror(errno));
        else
            player_notify(player, "Race not saved: %s", strerror(errno));
    }
    transcript_free(&record.race);
    return true;
}

/* Draws before it sends: the marker moves first, and the network follows. */
static void play(struct game *game, struct player *player, struct console *console)
{
    struct transport *transport = game->transport;
    struct pollfd wait;

    while (!player->done) {
        screen_draw(console->screen, player);
        const enum contact_state drawn = player->contact.state;
        millis deadline = transport->send(transport, player, &wait);
        if (keep_race(game, player) || player->contact.state != drawn)
            deadline = player->now;

        const enum console_event event =
            console_wait(console, &wait, earlier(deadline, player_deadline(player)));
        player_set_time(player, clock_now());
        transport->receive(transport, player, &wait);
        if (event == CONSOLE_LEAVE ||
            (event == CONSOLE_KEYS && !screen_read(console->screen, player)))
            player_quit(player);
        player_tick(player);
    }
}

static void say_goodbye(struct transport *transport, struct player *player)
{
    const millis limit = clock_now() + GOODBYE_LIMIT;
    struct pollfd wait;

    while (player->contact.state == CONTACT_UP && player->now < limit) {
        const millis deadline = earlier(transport->send(transport, player, &wait), limit);
        poll(&wait, 1, clock_timeout(deadline, clock_now()));
        player_set_time(player, clock_now());
        transport->receive(transport, player, &wait);
    }
}

enum exit_status game_run(struct game *game)
{
    static struct player player; /* large, and mostly never touched */
    struct console console;
    enum exit_status status = console_open(&console, &game->settings->screen);

    if (status == EXIT_OK) {
        player_start(&player, &game->config, clock_now());
        play(game, &player, &console);
        say_goodbye(game->transport, &player);
        if (player.config.guest) /* or one who has stopped reading keeps the process for ever */
            alarm(GUEST_EXIT_SECONDS);
        console_close(&console);
        keep_race(game, &player);
    }
    game->transport->close(game->transport);
    if (player.last_words[0])
        printf("%s.\n", player.last_words);
    if (player.error[0])
        status = FAIL(EXIT_FAILED, "%s", player.error);
    player_free(&player);
    return status;
}
