#include "server_address.h"

#include <stdlib.h>
#include <string.h>

#include "amazeng/os.h"

/* Splits off a port, which is left 0 if there is none. Two colons or more make an IPv6 address. */
static bool split(const char *text, char host[NET_HOST_SIZE], uint32_t *port)
{
    const char *colon = strchr(text, ':');
    const char *end = text + strlen(text);

    if (*text == '[') {
        end = strchr(++text, ']');
        if (!end || (end[1] != '\0' && end[1] != ':'))
            return false;
        colon = end[1] ? end + 1 : NULL;
    } else if (colon && strchr(colon + 1, ':')) {
        colon = NULL;
    } else if (colon) {
        end = colon;
    }
    text_format(host, NET_HOST_SIZE, "%.*s", (int)(end - text), text);
    return end > text && end - text < NET_HOST_SIZE &&
           (!colon || (text_number(colon + 1, UINT16_MAX, port) && *port > 0));
}

enum exit_status server_address_parse(const struct settings *settings,
                                      struct server_address *address)
{
    /* A guest's environment is the guest's to set. */
    const char *usual = settings->screen.guest ? NULL : getenv("AMAZENG_SERVER");
    const char *text = usual && *usual ? usual : "localhost";
    uint32_t port = 0;

    if (settings->operand)
        text = settings->operand;
    if (!split(text, address->host, &port))
        return FAIL(EXIT_USAGE,
                    "%s must be host, host:port or [address]:port, with a port from 1 "
                    "to 65535, not \"%s\"",
                    settings->operand ? "HOST" : "AMAZENG_SERVER", text);
    if (settings->port == 0)
        return FAIL(EXIT_USAGE, "--port must be the server's, from 1 to 65535");
    if (settings->operand && settings->port_given && port != 0 && port != settings->port)
        return FAIL(EXIT_USAGE, "\"%s\" and --port name different ports; give one", text);
    address->port = port == 0 || settings->port_given ? settings->port : (uint16_t)port;
    return EXIT_OK;
}

enum exit_status server_address_resolve(struct server_address *address)
{
    const char *cause = net_resolve(address->host, address->port, &address->addresses);
    net_label(address->host, address->port, address->label);
    return cause ? FAIL(EXIT_FAILED, "unknown host \"%s\": %s; check the spelling", address->host,
                        cause)
                 : EXIT_OK;
}

void server_address_invite(const struct settings *settings, const char *host, uint16_t port,
                           char command[SCREEN_COMMAND_SIZE])
{
    char path[OS_PATH_SIZE];
    char program[SCREEN_COMMAND_SIZE];
    char label[NET_LABEL_SIZE];
    char server[SCREEN_COMMAND_SIZE];

    system_program(settings->program, path);
    shell_quote(path, program, sizeof program);
    net_label(host, port == PROTOCOL_PORT ? 0 : port, label);
    shell_quote(label, server, sizeof server);
    text_format(command, SCREEN_COMMAND_SIZE, "%s join %s", program, server);
}
