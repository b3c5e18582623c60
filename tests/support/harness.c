#include "harness.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>

struct lobby_config harness_config(void)
{
    struct lobby_config config = lobby_defaults();
    rules_set(&config.rules, RULE_SIZE, "2x2");
    rules_set(&config.rules, RULE_SEED, "1");
    config.countdown = 0;
    return config;
}

static void entropy(void *context, void *bytes, size_t count)
{
    seeded_entropy(&((struct harness *)context)->rng, bytes, count);
}

static void keep_log(void *context, const char *line)
{
    struct harness *harness = context;
    REQUIRE(buffer_append(&harness->log, bytes_of(line), UINT32_MAX) &&
            buffer_append(&harness->log, bytes_of("\n"), UINT32_MAX));
}

void harness_open(struct harness *harness, struct lobby_config config)
{
    *harness = (struct harness){0};
    config.entropy = entropy;
    config.log = keep_log;
    config.context = harness;
    harness->lobby = lobby_new(&config, 0);
    REQUIRE(harness->lobby);
}

static void hang_up(struct caller *caller)
{
    if (caller->link)
        link_close(caller->link);
    caller->link = NULL;
}

void harness_close(struct harness *harness)
{
    for (struct caller *caller = harness->callers; caller < harness->callers + HARNESS_CALLERS;
         caller++) {
        hang_up(caller);
        buffer_clear(&caller->heard);
    }
    lobby_free(harness->lobby);
    buffer_clear(&harness->log);
}

struct caller *harness_caller(struct harness *harness, char who)
{
    return &harness->callers[who - 'a'];
}

static void dial(struct harness *harness, char who, const char *network)
{
    struct caller *caller = harness_caller(harness, who);
    struct peer peer = {.address = "here"};

    hang_up(caller);
    buffer_clear(&caller->heard);
    caller->frozen = caller->deaf = false;
    text_format(peer.network, sizeof peer.network, "%s", network);
    caller->link = link_open(harness->lobby, &peer, who);
}

/* Keeps the token, and says whether there was a ping. */
static bool scan_output(struct caller *caller, struct bytes output)
{
    struct line_reader reader = {0};
    struct message message;
    struct err err;
    struct bytes line;
    bool pinged = false;

    while (lines_next(&reader, &output, &line) == LINE_READY) {
        REQUIRE(message_parse(line, FROM_SERVER, &message, &err) == PARSE_OK);
        if (message.verb == VERB_WELCOME)
            caller->token = message.greeting.token;
        pinged = pinged || message.verb == VERB_PING;
    }
    return pinged;
}

void harness_flush(struct harness *harness)
{
    for (struct link *link; (link = lobby_next_pending(harness->lobby));) {
        struct caller *caller = harness_caller(harness, (char)link_handle(link));
        const struct bytes output = caller->deaf ? bytes_of("") : link_output(link);
        const bool pinged = scan_output(caller, output);

        REQUIRE(output.length == 0 || buffer_append(&caller->heard, output, UINT32_MAX));
        link_sent(link, output.length);
        if (link_state(link) == LINK_EXPIRED)
            hang_up(caller);
        else if (pinged && !caller->frozen)
            link_receive(link, bytes_of("PONG there\n"));
    }
}

void harness_send(struct harness *harness, char who, struct bytes bytes)
{
    if (!harness_caller(harness, who)->link)
        dial(harness, who, "");
    link_receive(harness_caller(harness, who)->link, bytes);
    harness_flush(harness);
}

void harness_wait(struct harness *harness, millis span)
{
    const millis end = harness->now + span;
    do {
        harness->now = later(harness->now, earlier(end, lobby_deadline(harness->lobby)));
        lobby_tick(harness->lobby, harness->now);
        harness_flush(harness);
    } while (harness->now < end);
}

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static bool is_passed_over(const struct harness *harness, const char *wanted)
{
    const char *const verbs[] = {"LOBBY", "PING", harness->also_passed_over};
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (verbs[i] && starts_with(harness->line, verbs[i]))
            return !starts_with(wanted, verbs[i]);
    return false;
}

const char *harness_hear(struct harness *harness, char who, const char *wanted)
{
    struct buffer *heard = &harness_caller(harness, who)->heard;
    do {
        const char *end = heard->length > 0 ? memchr(heard->data, '\n', heard->length) : NULL;
        if (!end)
            return "";
        text_format(harness->line, sizeof harness->line, "%.*s", (int)(end - heard->data),
                    heard->data);
        buffer_consume(heard, (size_t)(end + 1 - heard->data));
    } while (is_passed_over(harness, wanted));
    return harness->line;
}

static void say(struct harness *harness, char who, const char *text)
{
    const size_t plain = strcspn(text, "$");
    char line[HARNESS_TEXT_SIZE];
    text_format(line, sizeof line, "%.*s%s%s\n", (int)plain, text,
                text[plain] ? harness_caller(harness, text[plain + 1])->token.text : "",
                text[plain] ? text + plain + 2 : "");
    harness_send(harness, who, bytes_of(line));
}

static bool run_line(struct harness *harness, const char *line)
{
    const char who = line[0];
    const char *rest = line[2] ? line + 3 : "";

    if (who == '+') {
        harness_wait(harness, strtol(line + 1, NULL, 10));
    } else if (line[1] == '>') {
        say(harness, who, rest);
    } else if (line[1] == '=') {
        dial(harness, who, rest);
    } else if (line[1] == 'x') {
        hang_up(harness_caller(harness, who));
    } else if (line[1] == 'z') {
        harness_caller(harness, who)->frozen = true;
    } else {
        const char *heard = harness_hear(harness, who, rest);
        if (fnmatch(rest, heard, 0) != 0) {
            (void)fprintf(stderr, "at %ld ms, \"%s\", but heard \"%s\"\n", (long)harness->now, line,
                          heard);
            return false;
        }
    }
    harness_flush(harness);
    return true;
}

bool harness_run(struct harness *harness, const char *const *script)
{
    while (*script && run_line(harness, *script))
        script++;
    return *script == NULL;
}
