#include "quit.h"

#include <stdarg.h>

#include "connection.h"

#define WARNING_LIMIT (3 * SECOND)
#define OTHERS_WARNING_LIMIT (10 * SECOND) /* there is more to read */

void client_quit(struct client *client)
{
    if (client->done)
        return;
    if (client_is_racing(client) && client->scene.stage == STAGE_RUNNING)
        text_format(client->last_words, sizeof client->last_words, "You left the race");
    connection_send(client, &(struct message){.verb = VERB_QUIT});
    client->done = true;
}

void quit_with_error(struct client *client, const char *format, ...)
{
    if (client->done)
        return;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(client->error, sizeof client->error, format, arguments);
    va_end(arguments);
    client_quit(client);
}

void client_ask_to_quit(struct client *client)
{
    const bool racing = client_holds_seat(client);
    const bool hosting =
        client->config.launch_mode == LAUNCH_HOSTING && client->connection.state == CONNECTION_UP;

    if (client->quit.stage != QUIT_NOT_ASKED || (!racing && !hosting)) {
        client_quit(client);
        return;
    }
    client->quit.stage = racing ? QUIT_WARN_FORFEIT : QUIT_COUNTING;
    client->quit.asked_at = client->now;
    if (hosting)
        connection_send(client, &(struct message){.verb = VERB_ASK_STATS});
}

void quit_on_stats(struct client *client, const struct message *message)
{
    if (client->quit.stage != QUIT_NOT_ASKED && message->stats.clients > 1)
        client->quit.stage = QUIT_WARN_OTHERS;
    else if (client->quit.stage == QUIT_COUNTING)
        client_quit(client);
}

void quit_cancel(struct client *client)
{
    client->quit.stage = QUIT_NOT_ASKED;
}

millis quit_deadline(const struct client *client)
{
    const enum quit_stage stage = client->quit.stage;
    if (stage == QUIT_NOT_ASKED)
        return NEVER;
    return client->quit.asked_at +
           (stage == QUIT_WARN_OTHERS ? OTHERS_WARNING_LIMIT : WARNING_LIMIT);
}

void quit_tick(struct client *client)
{
    const bool lapsed = client->now >= quit_deadline(client);

    if (lapsed && client->quit.stage == QUIT_COUNTING) /* a silent server has nobody to warn of */
        client_quit(client);
    if (lapsed || (client->quit.stage == QUIT_WARN_FORFEIT && !client_holds_seat(client)))
        quit_cancel(client);
}
