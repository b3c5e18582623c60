#include "notice.h"

#include <stdarg.h>

#include "connection.h"

#define WARNING_LIMIT (3 * SECOND)
#define OTHERS_WARNING_LIMIT (10 * SECOND) /* that warning takes longer to read */

void notice_clear(struct client *client)
{
    client->notice.text[0] = '\0';
    client->notice.until = NEVER;
}

void client_notify(struct client *client, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(client->notice.text, sizeof client->notice.text, format, arguments);
    va_end(arguments);
    client->notice.until = NEVER;
}

void client_notify_briefly(struct client *client, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(client->notice.text, sizeof client->notice.text, format, arguments);
    va_end(arguments);
    client->notice.until = client->now + BRIEF_NOTICE;
}

void client_quit(struct client *client)
{
    if (client->done)
        return;
    if (scene_is_racing(&client->scene))
        text_format(client->exit_message, sizeof client->exit_message, "You left the race");
    connection_send(client, &(struct message){.verb = VERB_QUIT});
    client->done = true;
}

void client_quit_with_error(struct client *client, const char *format, ...)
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
        client->config->launch_mode == LAUNCH_HOSTING && client->connection.state == CONNECTION_UP;

    if (client->quit.stage != QUIT_NOT_ASKED || (!racing && !hosting)) {
        client_quit(client);
        return;
    }
    client->quit.stage = racing ? QUIT_WARN_FORFEIT : QUIT_COUNTING;
    client->quit.asked_at = client->now;
    if (hosting)
        connection_send(client, &(struct message){.verb = VERB_ASK_STATS});
}

void notice_on_stats(struct client *client, const struct message *message)
{
    if (client->quit.stage != QUIT_NOT_ASKED && message->stats.clients > 1)
        client->quit.stage = QUIT_WARN_OTHERS;
    else if (client->quit.stage == QUIT_COUNTING)
        client_quit(client);
}

void notice_cancel_quit(struct client *client)
{
    client->quit.stage = QUIT_NOT_ASKED;
}

static millis warning_deadline(const struct client *client)
{
    const enum quit_stage stage = client->quit.stage;
    if (stage == QUIT_NOT_ASKED)
        return NEVER;
    return client->quit.asked_at +
           (stage == QUIT_WARN_OTHERS ? OTHERS_WARNING_LIMIT : WARNING_LIMIT);
}

millis notice_deadline(const struct client *client)
{
    return earlier(client->notice.until, warning_deadline(client));
}

void notice_tick(struct client *client)
{
    const bool lapsed = client->now >= warning_deadline(client);

    if (client->now >= client->notice.until)
        notice_clear(client);
    /* The server did not say who else is connected, so there is no reason to warn. */
    if (lapsed && client->quit.stage == QUIT_COUNTING)
        client_quit(client);
    if (lapsed || (client->quit.stage == QUIT_WARN_FORFEIT && !client_holds_seat(client)))
        notice_cancel_quit(client);
}
