#include "desk.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>

struct lobby_config desk_config(void)
{
    struct lobby_config config = lobby_defaults();
    rules_set(&config.rules, RULE_SIZE, "2x2");
    rules_set(&config.rules, RULE_SEED, "1");
    config.countdown = 0;
    return config;
}

static void entropy(void *context, void *bytes, size_t count)
{
    seeded_entropy(&((struct desk *)context)->rng, bytes, count);
}

static void keep_log(void *context, const char *line)
{
    struct desk *desk = context;
    REQUIRE(buffer_append(&desk->log, bytes_of(line), UINT32_MAX) &&
            buffer_append(&desk->log, bytes_of("\n"), UINT32_MAX));
}

void desk_open(struct desk *desk, struct lobby_config config)
{
    *desk = (struct desk){0};
    config.entropy = entropy;
    config.log = keep_log;
    config.context = desk;
    desk->lobby = lobby_new(&config, 0);
    REQUIRE(desk->lobby);
}

static void hang_up(struct caller *caller)
{
    if (caller->link)
        link_close(caller->link);
    caller->link = NULL;
}

void desk_close(struct desk *desk)
{
    for (struct caller *caller = desk->callers; caller < desk->callers + DESK_CALLERS; caller++) {
        hang_up(caller);
        buffer_clear(&caller->heard);
    }
    lobby_free(desk->lobby);
    buffer_clear(&desk->log);
}

struct caller *desk_caller(struct desk *desk, char who)
{
    return &desk->callers[who - 'a'];
}

static void dial(struct desk *desk, char who, const char *network)
{
    struct caller *caller = desk_caller(desk, who);
    struct peer peer = {.address = "here"};

    hang_up(caller);
    buffer_clear(&caller->heard);
    caller->frozen = caller->deaf = false;
    text_format(peer.network, sizeof peer.network, "%s", network);
    caller->link = link_open(desk->lobby, &peer, who);
}

/* Keeps the token, and says whether there was a ping. */
static bool overhear(struct caller *caller, struct bytes output)
{
    struct line_reader reader = {0};
    struct message message;
    struct refusal refusal;
    struct bytes line;
    bool pinged = false;

    while (lines_next(&reader, &output, &line) == LINE_READY) {
        REQUIRE(message_parse(line, FROM_SERVER, &message, &refusal) == PARSE_OK);
        if (message.verb == VERB_WELCOME)
            caller->token = message.greeting.token;
        pinged = pinged || message.verb == VERB_PING;
    }
    return pinged;
}

void desk_flush(struct desk *desk)
{
    for (struct link *link; (link = lobby_next_pending(desk->lobby));) {
        struct caller *caller = desk_caller(desk, (char)link_handle(link));
        const struct bytes output = caller->deaf ? bytes_of("") : link_output(link);
        const bool pinged = overhear(caller, output);

        REQUIRE(output.length == 0 || buffer_append(&caller->heard, output, UINT32_MAX));
        link_sent(link, output.length);
        if (link_state(link) == LINK_EXPIRED)
            hang_up(caller);
        else if (pinged && !caller->frozen)
            link_receive(link, bytes_of("PONG there\n"));
    }
}

void desk_send(struct desk *desk, char who, struct bytes bytes)
{
    if (!desk_caller(desk, who)->link)
        dial(desk, who, "");
    link_receive(desk_caller(desk, who)->link, bytes);
    desk_flush(desk);
}

void desk_wait(struct desk *desk, millis span)
{
    const millis end = desk->now + span;
    do {
        desk->now = later(desk->now, earlier(end, lobby_deadline(desk->lobby)));
        lobby_tick(desk->lobby, desk->now);
        desk_flush(desk);
    } while (desk->now < end);
}

static bool is_chatter(const char *line, const char *wanted)
{
    return (strncmp(line, "LOBBY", strlen("LOBBY")) == 0 ||
            strncmp(line, "PING", strlen("PING")) == 0) &&
           strncmp(line, wanted, strlen("PING")) != 0;
}

const char *desk_hear(struct desk *desk, char who, const char *wanted)
{
    struct buffer *heard = &desk_caller(desk, who)->heard;
    do {
        const char *end = heard->length > 0 ? memchr(heard->data, '\n', heard->length) : NULL;
        if (!end)
            return "";
        text_format(desk->line, sizeof desk->line, "%.*s", (int)(end - heard->data), heard->data);
        buffer_consume(heard, (size_t)(end + 1 - heard->data));
    } while (is_chatter(desk->line, wanted));
    return desk->line;
}

static void say(struct desk *desk, char who, const char *text)
{
    const size_t plain = strcspn(text, "$");
    char line[DESK_TEXT_SIZE];
    text_format(line, sizeof line, "%.*s%s\n", (int)plain, text,
                text[plain] ? desk_caller(desk, text[plain + 1])->token.text : "");
    desk_send(desk, who, bytes_of(line));
}

static bool run_line(struct desk *desk, const char *line)
{
    const char who = line[0];
    const char *rest = line[2] ? line + 3 : "";

    if (who == '+') {
        desk_wait(desk, strtol(line + 1, NULL, 10));
    } else if (line[1] == '>') {
        say(desk, who, rest);
    } else if (line[1] == '=') {
        dial(desk, who, rest);
    } else if (line[1] == 'x') {
        hang_up(desk_caller(desk, who));
    } else if (line[1] == 'z') {
        desk_caller(desk, who)->frozen = true;
    } else {
        const char *heard = desk_hear(desk, who, rest);
        if (fnmatch(rest, heard, 0) != 0) {
            (void)fprintf(stderr, "at %ld ms, \"%s\", but heard \"%s\"\n", (long)desk->now, line,
                          heard);
            return false;
        }
    }
    desk_flush(desk);
    return true;
}

bool desk_run(struct desk *desk, const char *const *script)
{
    while (*script && run_line(desk, *script))
        script++;
    return *script == NULL;
}
