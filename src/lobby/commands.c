/* The table of what each line from a client does, and who may send it. */
#include "commands.h"

#include <string.h>

#include "link.h"
#include "lobby/club/club.h"
#include "match.h"
#include "place.h"

static void greet(struct link *link, const struct message *message)
{
    if (message->greeting.version < PROTOCOL_OLDEST_VERSION)
        link_bye(link, BYE_VERSION, "versions of the protocol start at 1");
    else if (message->verb == VERB_HELLO)
        session_hello(link, message);
    else
        session_resume(link, message);
}

static void play(struct link *link, const struct message *message)
{
    const struct request *request = &message->request;

    if (request->daily || request->practice || request->yesterday)
        request_daily(link, message);
    else if (request->run || request->retry != 0 || request->best != 0)
        request_run(link, message);
    else
        request_play(link, message);
}

static void ready(struct link *link, const struct message *message)
{
    countdown_ready(link->player, &message->ready);
}

static void move(struct link *link, const struct message *message)
{
    if (!match_move(link->player, &message->move))
        session_bye(link, BYE_FLOOD, "too many steps, too fast");
}

static void quit(struct link *link, const struct message *message)
{
    (void)message;
    if (link->player)
        match_leave(link->player, ENDING_FORFEIT);
    session_bye(link, BYE_QUIT, "see you");
}

static void list(struct link *link, const struct message *message)
{
    if (!lobby_status_send_list(link))
        link_refuse(link, message, ERR_BUSY, MEMORY_TEXT);
    else if (message->tag.text[0])
        link_accept(link, message);
}

static void stats(struct link *link, const struct message *message)
{
    (void)message;
    lobby_status_send_stats(link);
}

static void ping(struct link *link, const struct message *message)
{
    struct message answer = *message;
    answer.verb = VERB_PONG;
    link_send(link, &answer);
}

/* Like any line, it has already put off the timeout. */
static void pong(struct link *link, const struct message *message)
{
    if (link->player)
        countdown_pong(link->player, message->word);
}

/* Which verbs a version has is in the grammar. */
enum when_allowed { BEFORE_HELLO = 1, AFTER_HELLO = 2, ALWAYS = BEFORE_HELLO | AFTER_HELLO };

static const struct {
    enum when_allowed allowed;
    void (*run)(struct link *link, const struct message *message);
} COMMANDS[VERB_UNKNOWN] = {
    /* clang-format off */
    [VERB_HELLO]         = {BEFORE_HELLO, greet},
    [VERB_RESUME]        = {BEFORE_HELLO, greet},
    [VERB_PLAY]          = {AFTER_HELLO,  play},
    [VERB_WATCH]         = {AFTER_HELLO,  request_watch},
    [VERB_AGAIN]         = {AFTER_HELLO,  request_again},
    [VERB_LEAVE]         = {AFTER_HELLO,  request_leave},
    [VERB_HOLD]          = {AFTER_HELLO,  request_hold},
    [VERB_READY]         = {AFTER_HELLO,  ready},
    [VERB_MOVE]          = {AFTER_HELLO,  move},
    [VERB_LIST]          = {ALWAYS,       list},
    [VERB_ASK_STATS]     = {ALWAYS,       stats},
    [VERB_PING]          = {ALWAYS,       ping},
    [VERB_PONG]          = {ALWAYS,       pong},
    [VERB_QUIT]          = {ALWAYS,       quit},
    [VERB_SHOW]          = {ALWAYS,       request_show},
    [VERB_ASK_CHALLENGE] = {AFTER_HELLO,  request_challenge},
    [VERB_ACCEPT]        = {AFTER_HELLO,  request_accept},
    [VERB_DECLINE]       = {AFTER_HELLO,  request_decline},
    [VERB_WITHDRAW]      = {AFTER_HELLO,  request_withdraw},
    [VERB_SAY]           = {AFTER_HELLO,  request_say},
    [VERB_ASK_ARENA]     = {AFTER_HELLO,  request_arena},
    /* clang-format on */
};

/* Refused at its first line, so that no web page can play through the body of a request. */
static bool is_http(struct bytes line)
{
    static const char VERSION[] = " HTTP/1.";
    return line.length >= sizeof VERSION &&
           memcmp(line.data + line.length - sizeof VERSION, VERSION, sizeof VERSION - 1) == 0;
}

void commands_run(struct link *link, struct bytes line)
{
    struct message message;
    struct err err;
    const enum parse_status status =
        message_parse_version(line, FROM_CLIENT, link_version(link), &message, &err);

    if (status == PARSE_BLANK)
        return;
    if (!link->admitted && message.verb != VERB_RESUME)
        link_refuse_entry(link);
    else if (status == PARSE_UNKNOWN && !link->player && is_http(line))
        link_bye(link, BYE_VERSION, "this is an amazeng server, not a web server");
    else if (status != PARSE_OK)
        link_refuse(link, &message, err.code, err.text);
    else if (!(COMMANDS[message.verb].allowed & (link->player ? AFTER_HELLO : BEFORE_HELLO)))
        link_refuse(link, &message, ERR_STATE,
                    link->player ? "you have said HELLO already" : "say HELLO VERSION NAME first");
    else
        COMMANDS[message.verb].run(link, &message);
}
