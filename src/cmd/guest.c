/* A player who came by ssh to a public account, and is remembered there or not. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "amazeng/net.h"
#include "amazeng/os.h"
#include "guest_link.h"
#include "play.h"

enum { NAMES_TRIED = 10, NAME_NUMBERS = 10000 };

/* These variables name files for ncurses and libc to read. sshd should pass none, but might. */
void guest_clear_environment(void)
{
    static const char *const PATHS[] = {"HOME",       "TERMINFO", "TERMINFO_DIRS", "TERMCAP",
                                        "TERMPATH",   "LOCPATH",  "NLSPATH",       "HOSTALIASES",
                                        "GCONV_PATH", "TZ"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++)
        unsetenv(PATHS[i]);
}

/*
 * PuTTY and Dropbear send no locale, but their terminals take UTF-8. LANG=C counts as none, since
 * PAM sets it from this machine's own default. LC_ALL and LC_CTYPE still take precedence.
 */
static void assume_utf8(void)
{
    const char *language = getenv("LANG");

    if (!language || !*language || strcmp(language, "C") == 0 || strcmp(language, "POSIX") == 0)
        setenv("LANG", "C.UTF-8", true);
}

static struct name invent_name(bool with_number)
{
    static const char *const ADJECTIVES[] = {"bold",  "brisk", "calm",  "deft", "eager", "fleet",
                                             "keen",  "lucky", "merry", "spry", "quick", "quiet",
                                             "sharp", "sly",   "swift", "wily"};
    static const char *const ANIMALS[] = {"badger", "crow",  "ferret", "finch", "fox",  "gecko",
                                          "hare",   "heron", "lynx",   "mole",  "moth", "newt",
                                          "otter",  "owl",   "stoat",  "wren"};
    unsigned choices[3];
    struct name name;

    system_entropy(choices, sizeof choices);
    text_format(name.text, sizeof name.text, with_number ? "%s_%s%u" : "%s_%s",
                ADJECTIVES[choices[0] % COUNT_OF(ADJECTIVES)],
                ANIMALS[choices[1] % COUNT_OF(ANIMALS)], choices[2] % NAME_NUMBERS);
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
    *invitation = (struct invitation){.heading = "A friend joins you with", .by_ssh = true};
    text_format(invitation->command, sizeof invitation->command, "ssh -t %s%s@%s",
                strcmp(port, "22") != 0 ? label_printf("-p %s ", port).text : "", account,
                public_name && *public_name ? public_name : address);
}

static bool allows_name(void *context, const char *name, char message[HOME_TEXT_SIZE])
{
    const struct guest *guest = context;
    const bool is_taken = guest_name_is_taken(&guest->folder, name);

    if (is_taken)
        text_format(message, HOME_TEXT_SIZE,
                    "%s is taken. If it is yours under another key, come with ssh -i and that "
                    "key. Settings there has a code to add another computer.",
                    name);
    return *name && !is_taken;
}

/* The end of an error message, without the file's path, which would fill the screen. */
static const char *cause_of(const struct exit_report *report)
{
    const char *cause = report->message;

    for (const char *colon; (colon = strstr(cause, ": "));)
        cause = colon + strlen(": ");
    return cause;
}

static bool make_link_command(void *context, char text[HOME_TEXT_SIZE])
{
    const struct guest *guest = context;
    const char *ssh = guest->settings->screen.invitations[0].command;
    struct exit_report report = {0};
    struct link_code code;

    if (!link_code_make(&guest->folder, &code, &report)) {
        text_format(text, HOME_TEXT_SIZE, "No code was made: %s.", cause_of(&report));
        return false;
    }
    text_format(text, HOME_TEXT_SIZE, "%s " LINK_WORD " %s", *ssh ? ssh : "ssh -t ACCOUNT@HOST",
                code.text);
    return true;
}

/* From now on the guest's races and daily tries are kept, and their scores are their own. */
static void start_remembering(struct guest *guest, const struct guest_secret *secret)
{
    struct archive *archive = guest->settings->archive;

    if (guest->is_on_loopback) {
        guest->game->config.secret = secret->secret;
        guest->game->config.claim = secret->claim;
    }
    guest_folder_hold(&guest->folder);
    guest->preferences.make_link_command = make_link_command;
    memcpy(archive->folder.path, guest->folder.path, sizeof archive->folder.path);
    archive->folder.error = 0;
    archive->max_bytes = GUEST_MAX_RECORD_BYTES;
    guest->races.is_offered = true;
    if (!guest->settings->no_record)
        guest->game->archive = archive;
}

static void play_unremembered(struct guest *guest, const char *cause)
{
    text_format(guest->note, sizeof guest->note, "You will not be remembered: %s", cause);
    guest->preferences.note = guest->note;
    guest->preferences.save = NULL;
}

/* A first name that cannot be stored still lets the guest in. A later one is refused. */
static bool save_name(struct guest *guest, const char *name, char message[HOME_TEXT_SIZE])
{
    const bool is_first = !state_folder_is_known(&guest->settings->archive->folder);
    struct exit_report report = {0};
    struct guest_secret secret;
    const enum name_claim claim = guest_claim_name(&guest->folder, name, &secret, &report);

    if (claim == CLAIM_DONE)
        start_remembering(guest, &secret);
    else if (claim == CLAIM_TAKEN)
        text_format(message, HOME_TEXT_SIZE, "Another guest has just taken %s.", name);
    else if (is_first)
        play_unremembered(guest, cause_of(&report));
    else
        text_format(message, HOME_TEXT_SIZE, "Not saved: %s", cause_of(&report));
    return claim == CLAIM_DONE || (claim == CLAIM_FAILED && is_first);
}

static bool save(void *context, enum setting setting, const char *value,
                 char message[HOME_TEXT_SIZE])
{
    struct guest *guest = context;
    struct exit_report report = {0};

    if (setting == SETTING_NAME)
        return save_name(guest, value, message);
    if (!guest_save_setting(&guest->folder, setting, value, &report))
        text_format(message, HOME_TEXT_SIZE, "Not saved: %s", cause_of(&report));
    return true;
}

/* Loads the settings and the name from the guest's last visit, if there was one. */
static void recall(struct guest *guest)
{
    struct preferences *preferences = &guest->preferences;
    struct settings *settings = guest->settings;
    struct exit_report report = {0};
    struct guest_secret secret;
    const char *name = preferences->config.values[SETTING_NAME];

    config_attach(preferences, settings);
    if (!settings->identity) {
        preferences->note = "To keep your name, come with a key: " GUEST_KEY_ADVICE ".";
    } else if (!guest_folder_open(&guest->folder, &preferences->config, &secret, &report)) {
        play_unremembered(guest, report.message);
    } else {
        preferences->save = save;
        config_apply(&preferences->config, settings);
        /* A name from 1.2 may mix scripts, which a server allows only with a secret. */
        if ((guest->is_on_loopback || !text_mixes_scripts(name)) &&
            name_parse(name, &guest->game->config.name))
            start_remembering(guest, &secret);
    }
}

/* Without a secret, scores go by name. A number then makes a name that nobody is likely to have
 * had. */
static struct name offer_name(const struct guest *guest, struct name wished)
{
    const bool will_have_secret = guest->preferences.save && guest->is_on_loopback;
    struct name name = wished.text[0] ? wished : invent_name(!will_have_secret);

    for (int i = 0;
         i < NAMES_TRIED && guest->folder.root && guest_name_is_taken(&guest->folder, name.text);
         i++)
        name = invent_name(true);
    return name;
}

/* What follows the host in the ssh command: nothing, a room, or a code from another computer. */
static bool follow_command(struct guest *guest, struct exit_report *report)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    char word[sizeof LINK_WORD] = "";

    if (!command || !*command || name_parse(command, &guest->game->config.room))
        return true;
    text_format(word, sizeof word, "%s", command);
    if (!text_equal_nocase(word, LINK_WORD) || command[strlen(word)] != ' ')
        return FAIL(report, EXIT_USAGE,
                    "this account only plays amazeng; what follows the host is \"" LINK_WORD
                    " CODE\", or a room's name, which is " NAME_RULE);
    guest->preferences.note = "This computer has been added. Next time, leave out the code.";
    return link_visit(&guest->folder, command + strlen(word), report);
}

bool guest_prepare(struct guest *guest, struct settings *settings, struct game *game,
                   bool is_on_loopback, struct exit_report *report)
{
    const struct name wished = game->config.name;

    assume_utf8();
    *guest = (struct guest){.settings = settings,
                            .game = game,
                            .is_on_loopback = is_on_loopback,
                            .preferences = {.allows_name = allows_name, .context = guest},
                            .races = races_of(settings->archive)};
    settings->screen.races = &guest->races;
    if (!guest_folder_find(&guest->folder, settings->remember, settings->identity))
        return FAIL(report, EXIT_USAGE, "--remember: %s", strerror(errno));
    guest->folder.saves_no_races = settings->no_record;
    if (!follow_command(guest, report))
        return false;
    game->config.name = (struct name){0};
    if (settings->remember)
        recall(guest);
    settings->screen.offered_name = offer_name(guest, wished);
    invite(&settings->screen.invitations[0]);
    return true;
}
