#include "server_address.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "amazeng/os.h"
#include "options.h"

enum { ADDRESS_SIZE = 2 * NET_HOST_SIZE };

/* Spaces, and the invisible characters that come along when an address is copied from a chat. */
static bool is_padding(uint32_t code)
{
    return is_space(code) || !is_visible(code);
}

/* Copies the text without its padding, and without the slashes at its end. */
static void trim(const char *text, char trimmed[ADDRESS_SIZE])
{
    const char *start = text;
    const char *end = text;

    while (*text) {
        const uint32_t code = utf8_next(&text);
        if (is_padding(code) && start == end)
            start = end = text;
        else if (!is_padding(code) && code != '/')
            end = text;
    }
    text_format(trimmed, ADDRESS_SIZE, "%.*s", (int)(end - start), start);
}

/* Any scheme will do, because programs that make links put http:// before a host and a port. */
static const char *skip_scheme(const char *text)
{
    const char *mark = strstr(text, "://");
    return mark ? mark + strlen("://") : text;
}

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
    return end > text && end - text < NET_HOST_SIZE && !strchr(host, '/') &&
           (!colon || (text_number(colon + 1, UINT16_MAX, port) && *port > 0));
}

static bool is_for_ssh(const char *text)
{
    return strchr(text, '@') || strncasecmp(text, "ssh://", strlen("ssh://")) == 0;
}

/* For play@host, play@host:2222, ssh://play@host, or a whole ssh command. */
static bool refuse_ssh(const char *text, struct exit_report *report)
{
    const char *login = skip_scheme(text);
    const char *at = strrchr(login, '@');
    const char *server = at ? at + 1 : login;
    char command[ADDRESS_SIZE];
    char destination[ADDRESS_SIZE];
    char quoted[ADDRESS_SIZE];
    char host[NET_HOST_SIZE];
    uint32_t port = 0;

    if (!split(server, host, &port))
        text_format(host, sizeof host, "HOST");
    text_format(destination, sizeof destination, "%.*s%s", (int)(server - login), login, host);
    shell_quote(destination, quoted, sizeof quoted);
    if (strncmp(text, "ssh ", strlen("ssh ")) == 0)
        text_format(command, sizeof command, "%s", text);
    else if (port > 0)
        text_format(command, sizeof command, "ssh -t -p %" PRIu32 " %s", port, quoted);
    else
        text_format(command, sizeof command, "ssh -t %s", quoted);
    return FAIL(report, EXIT_USAGE, "\"%s\" looks like an ssh address; to play there, run: %s",
                text, command);
}

bool server_address_parse(const struct settings *settings, struct server_address *address,
                          struct exit_report *report)
{
    /* A guest could set the variable through ssh, and must not choose the server. */
    const char *from_environment = settings->screen.guest ? NULL : getenv("AMAZENG_SERVER");
    const bool has_port = settings_has_flag(settings, OPT_PORT);
    char text[ADDRESS_SIZE] = "localhost";
    uint32_t port = 0;

    if (settings->operand)
        trim(settings->operand, text);
    else if (from_environment && *from_environment)
        trim(from_environment, text);
    if (is_for_ssh(text))
        return refuse_ssh(text, report);
    if (!split(skip_scheme(text), address->host, &port))
        return FAIL(report, EXIT_USAGE,
                    "%s must be host, host:port or [address]:port, with a port from 1 "
                    "to 65535, not \"%s\"",
                    settings->operand ? "HOST" : "AMAZENG_SERVER", text);
    if (settings->port == 0)
        return FAIL(report, EXIT_USAGE, "--port must be the server's, from 1 to 65535");
    if (settings->operand && has_port && port != 0 && port != settings->port)
        return FAIL(report, EXIT_USAGE, "\"%s\" and --port name different ports; give one", text);
    address->port = port == 0 || has_port ? settings->port : (uint16_t)port;
    return true;
}

bool server_address_resolve(struct server_address *address, struct exit_report *report)
{
    const char *cause = net_resolve(address->host, address->port, &address->addresses);
    net_label(address->host, address->port, address->label);
    return cause ? FAIL(report, EXIT_FAILED, "unknown host \"%s\": %s; check the spelling",
                        address->host, cause)
                 : true;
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

void server_address_set_invitations(struct settings *settings, const struct server_address *address,
                                    bool by_host_name_too)
{
    struct invitation *here = &settings->screen.invitations[0];
    struct invitation *elsewhere = &settings->screen.invitations[1];
    char host[NET_HOST_SIZE];
    char label[NET_LABEL_SIZE];
    char server[SCREEN_COMMAND_SIZE];

    here->heading = by_host_name_too ? "A friend on this machine types" : "A friend joins you with";
    server_address_invite(settings, address->host, address->port, here->command);
    if (by_host_name_too)
        system_host_name(host, sizeof host);
    net_label(by_host_name_too ? host : address->host,
              address->port == PROTOCOL_PORT ? 0 : address->port, label);
    shell_quote(label, server, sizeof server);
    text_format(settings->screen.public_command, SCREEN_COMMAND_SIZE, "amazeng join %s", server);
    if (by_host_name_too) {
        elsewhere->heading = "and one on another";
        memcpy(elsewhere->command, settings->screen.public_command, SCREEN_COMMAND_SIZE);
    }
}
