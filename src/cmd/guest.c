/* A player who came by ssh to a public account, and so chooses nothing but a name and a room. */
#include <stdlib.h>

#include "amazeng/net.h"
#include "amazeng/os.h"
#include "play.h"

/* These variables name files for ncurses and libc to read. sshd should pass none, but might. */
void guest_clear_environment(void)
{
    static const char *const PATHS[] = {"HOME",     "TERMINFO", "TERMINFO_DIRS", "TERMCAP",
                                        "TERMPATH", "LOCPATH",  "NLSPATH",       "HOSTALIASES"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++)
        unsetenv(PATHS[i]);
}

static struct name invent_name(void)
{
    static const char *const ADJECTIVES[] = {"bold",  "brisk", "calm",  "deft",   "eager", "fleet",
                                             "keen",  "lucky", "merry", "nimble", "quick", "quiet",
                                             "sharp", "sly",   "swift", "wily"};
    static const char *const ANIMALS[] = {"badger", "crow",  "ferret", "finch", "fox",  "gecko",
                                          "hare",   "heron", "lynx",   "mole",  "moth", "newt",
                                          "otter",  "owl",   "stoat",  "wren"};
    uint8_t choices[2];
    struct name name;

    system_entropy(choices, sizeof choices);
    text_format(name.text, sizeof name.text, "%s_%s", ADJECTIVES[choices[0] % COUNT_OF(ADJECTIVES)],
                ANIMALS[choices[1] % COUNT_OF(ANIMALS)]);
    return name;
}

/* The ssh command that this guest used, with AMAZENG_SSH_HOST for the address if it is set. */
static void invite(struct invitation *invitation)
{
    const char *connection = getenv("SSH_CONNECTION");
    const char *account = system_login_name();
    const char *public_name = getenv("AMAZENG_SSH_HOST");
    char address[NET_HOST_SIZE];
    char port[sizeof "65535"];

    if (!account || !connection || sscanf(connection, "%*s %*s %255s %5s", address, port) != 2)
        return;
    const bool default_port = text_equal_nocase(port, "22");
    *invitation = (struct invitation){.heading = "A friend joins you with", .by_ssh = true};
    text_format(invitation->command, sizeof invitation->command, "ssh -t %s%s%s%s@%s",
                default_port ? "" : "-p ", default_port ? "" : port, default_port ? "" : " ",
                account, public_name && *public_name ? public_name : address);
}

bool guest_prepare(struct settings *settings, struct client_config *config,
                   struct exit_report *report)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    if (command && *command && !name_parse(command, &config->room))
        return FAIL(report, EXIT_USAGE,
                    "this account only plays amazeng; what follows the host is a "
                    "room's name, which is " NAME_RULE);
    settings->screen.offered_name = config->name.text[0] ? config->name : invent_name();
    config->name = (struct name){0};
    invite(&settings->screen.invitations[0]);
    return true;
}
