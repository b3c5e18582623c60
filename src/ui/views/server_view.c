/* The home screen's form for the server to join. People paste a whole invitation into it. */
#include <string.h>

#include "home_views.h"
#include "ui/form.h"

#define COMMAND "amazeng join "
#define ROOM_OPTION " --room "

/* Copies a word of the command without the spaces round it, and undoes shell_quote(). */
static void unquote(const char *from, const char *end, char word[HOME_SERVER_SIZE])
{
    size_t length = 0;

    while (end > from && end[-1] == ' ')
        end--;
    for (from += strspn(from, " "); from < end && length + 1 < HOME_SERVER_SIZE; from++) {
        if (from[0] == '\\' && from[1] == '\'')
            word[length++] = *++from;
        else if (from[0] != '\'')
            word[length++] = *from;
    }
    word[length] = '\0';
}

static const struct form_field *submit_server(struct ui *ui, const struct form *form)
{
    struct home *home = home_of(ui);
    const struct form_field *field = &form->fields[0];
    const char *typed = field->text[0] ? field->text : field->placeholder;
    const char *end = typed + strlen(typed);
    const char *command = strstr(typed, COMMAND);
    const char *server = command ? command + strlen(COMMAND) : typed;
    const char *option = strstr(server, ROOM_OPTION);
    struct name room = {0};

    if (option) {
        char word[HOME_SERVER_SIZE];
        unquote(option + strlen(ROOM_OPTION), end, word);
        if (!name_tidy(word, &room))
            return field;
    }
    unquote(server, option ? option : end, home->choices.server);
    home->room = room;
    home->start = true;
    return NULL;
}

void server_view_open(struct ui *ui)
{
    const struct home *home = home_of(ui);
    struct form form = {
        .title = "Join a game",
        .subtitle = "The host's screen shows what to type here.",
        .verb = "join",
        .can_cancel = true,
        .submit = submit_server,
        .fields = {{"server", "host, host:port, or a whole invitation",
                    home->default_server ? home->default_server : "localhost", .takes_spaces = true,
                    .max_chars = HOME_SERVER_SIZE - 1}},
        .count = 1,
    };

    text_format(form.fields[0].text, sizeof form.fields[0].text, "%s", home->choices.server);
    form_open(ui, &form);
}
