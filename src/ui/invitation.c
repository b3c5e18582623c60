#include "invitation.h"

#include <string.h>

#define JOIN " join "
#define ROOM_OPTION " --room "

static const char *before_room(const struct invitation *invitation, const struct name *room)
{
    if (room->text[0] == '\0')
        return "";
    if (!invitation->by_ssh)
        return ROOM_OPTION;
    return room->text[0] == '-' ? " -- " : " ";
}

void invitation_format(const struct invitation *invitation, const struct name *room,
                       char text[INVITATION_SIZE])
{
    char quoted[4 * NAME_SIZE];

    shell_quote(room->text, quoted, sizeof quoted);
    text_format(text, INVITATION_SIZE, "%s%s%s", invitation->command, before_room(invitation, room),
                quoted);
}

/* Copies a word of the command without the spaces round it, and undoes shell_quote(). */
static void unquote(const char *from, const char *end, char word[HOME_SERVER_SIZE])
{
    size_t length = 0;
    bool quoted = false;

    while (end > from && end[-1] == ' ')
        end--;
    for (from += strspn(from, " "); from < end && length + 1 < HOME_SERVER_SIZE; from++) {
        if (!quoted && from[0] == '\\' && from[1] == '\'')
            word[length++] = *++from;
        else if (from[0] == '\'')
            quoted = !quoted;
        else
            word[length++] = *from;
    }
    word[length] = '\0';
}

enum invitation_kind invitation_parse(const char *text, char server[HOME_SERVER_SIZE],
                                      struct name *room)
{
    const char *end = text + strlen(text);
    const char *option = strstr(text, ROOM_OPTION);
    const char *server_end = option ? option : end;
    struct name named = {0};

    if (strstr(text, "ssh -t "))
        return INVITATION_BY_SSH;
    if (option) {
        char word[HOME_SERVER_SIZE];
        unquote(option + strlen(ROOM_OPTION), end, word);
        if (!name_tidy(word, &named))
            return INVITATION_WITH_BAD_ROOM;
    }
    /* The program may have any name and any path, so the server follows the last "join". */
    for (const char *join; (join = strstr(text, JOIN)) && join + strlen(JOIN) < server_end;)
        text = join + strlen(JOIN);
    unquote(text, server_end, server);
    *room = named;
    return INVITATION_TO_JOIN;
}
