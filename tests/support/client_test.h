/* One client on a fake clock. The test is its server. */
#ifndef SUPPORT_CLIENT_TEST_H
#define SUPPORT_CLIENT_TEST_H

#include <string.h>

#include "amazeng/client.h"
#include "check.h"

#define WELCOME "WELCOME 2 abc timeout=15000 grace=10000\nSTATE idle\n"
#define IN_QUEUE "OK PLAY tag=PLAY\nSTATE waiting\nWAIT\n"
#define AT_TABLE "OK PLAY tag=PLAY\nSTATE seated\n"
#define RESUMED "WELCOME 2 abc timeout=15000 grace=10000\nSTATE seated\n"
#define MATCH "MATCH 7 0 ana bo size=19x10 countdown=3000 pace=30\n"
#define GO "GO 1 5f4363b1\n"

static struct client client;

static inline void server_says(const char *lines)
{
    client_receive(&client, bytes_of(lines));
    client_tick(&client);
}

/* What it has sent since this was last asked. */
static inline char *client_said_in_full(void)
{
    static char text[4 * LINE_MAX_BYTES];
    const struct bytes output = client_output(&client);
    text_format(text, sizeof text, "%.*s", (int)output.length, output.length ? output.data : "");
    client_sent(&client, output.length);
    return text;
}

/* The same without HOLD, which follows every change of screen. test_hold.c tests that line. */
static inline const char *client_said(void)
{
    char *text = client_said_in_full();

    for (char *line; (line = strstr(text, "HOLD b"));) {
        const char *next = strchr(line, '\n') + 1;
        memmove(line, next, strlen(next) + 1);
    }
    return text;
}

static inline void time_passes(millis span)
{
    const millis end = client.now + span;
    while (client.now < end) {
        client_set_time(&client, later(client.now, earlier(end, client_deadline(&client))));
        client_tick(&client);
    }
}

static inline struct client_config usual_client(void)
{
    return (struct client_config){.name = {.text = "ana"},
                                  .rules = rules_default(),
                                  .level = BOT_NORMAL,
                                  .intent = INTENT_QUEUE,
                                  .server = "there"};
}

static inline void start_client(struct client_config config, const char *lines)
{
    static struct client_config kept;

    client_free(&client);
    kept = config;
    client_start(&client, &kept, 0);
    client_connected(&client);
    server_says(lines);
    client_said();
}

static inline void start_racing(void)
{
    start_client(usual_client(), WELCOME AT_TABLE MATCH GO);
}

static inline void reconnect(void)
{
    while (client.connection.state == CONNECTION_DOWN)
        time_passes(1);
    client_connected(&client);
}

/* Lets time pass with a server that answers. */
static inline void wait_in_touch(millis span)
{
    for (const millis end = client.now + span; client.now < end && !client.done;) {
        server_says("PONG there\n");
        time_passes(earlier(SECOND, end - client.now));
    }
}

#endif
