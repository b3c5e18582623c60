#include "notice.h"

#include <stdarg.h>

#define BRIEF_NOTICE (5 * SECOND)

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
