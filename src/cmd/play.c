#include "play.h"

#include <stdlib.h>

#include "amazeng/console.h"
#include "amazeng/os.h"

struct name name_from_login(void)
{
    const char *login = system_login_name();
    struct name name = {"player"};

    name_tidy_and_cut(login ? login : "", &name);
    return name;
}

enum exit_status game_prepare(struct game *game, const struct settings *settings)
{
    const char *from_environment = getenv("AMAZENG_NAME");
    struct client_config *config = &game->config;

    *game = (struct game){.screen = &settings->screen, .no_record = settings->no_record};
    *config = (struct client_config){.name = settings->name,
                                     .room = settings->room,
                                     .rules = rules_default(),
                                     .level = settings->level ? settings->level : BOT_DEFAULT,
                                     .intent = INTENT_QUEUE,
                                     .guest = settings->screen.guest};
    if (config->guest || config->name.text[0])
        return console_check();
    if (!from_environment || !*from_environment)
        config->name = name_from_login();
    else if (!name_tidy(from_environment, &config->name))
        return FAIL(EXIT_USAGE, "AMAZENG_NAME must be " NAME_RULE ", not \"%s\"", from_environment);
    return console_check();
}
