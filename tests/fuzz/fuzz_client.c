/*
 * The client's input, through to the picture. < is a line from the server, k is keys, + lets time
 * pass, x breaks the connection and w resizes the window. Anything else is bytes from the server.
 */
#include <stdlib.h>

#include "amazeng/glyph.h"
#include "fuzz.h"
#include "ui/view.h"

static void type(struct screen *screen, struct client *client, struct bytes keys)
{
    for (size_t i = 0; i + 1 < keys.length; i++) {
        const struct key key =
            keys_feed(&screen->keys, keys.data[i], keys.length == 2, client->now);
        if (key.kind != KEY_IS_NOTHING)
            input_key(screen, client, &key);
    }
}

static void check_client(struct client *client)
{
    struct bytes output = client_output(client);
    struct line_reader reader = {0};
    struct message message;
    struct err err;
    struct bytes line;

    while (lines_next(&reader, &output, &line) == LINE_READY)
        REQUIRE(message_parse(line, FROM_CLIENT, &message, &err) != PARSE_UNKNOWN);
    client_sent(client, client_output(client).length);
    REQUIRE(is_harmless(client->last_words) && is_harmless(client->error));
    REQUIRE(client_deadline(client) > client->now);
}

static void check_picture(struct screen *screen, const struct client *client)
{
    compose(screen, client);
    for (int i = 0; i < screen->canvas->width * screen->canvas->height; i++) {
        const uint32_t glyph = screen->canvas->tiles[i].glyph;
        REQUIRE(glyph == ' ' || glyph == GLYPH_COVERED || is_visible(glyph));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bytes script = {(const char *)data, size};
    struct client *client = calloc(1, sizeof *client);
    struct canvas canvas = {0};
    struct screen screen = {.canvas = &canvas,
                            .options = {.ascii = size % 2, .invitations = {{"join", "it"}}}};
    struct bytes rest;

    static bool localised;
    if (!localised)
        setenv("LC_ALL", "C.UTF-8", true);
    localised = localised || glyph_use_locale();
    REQUIRE(client && canvas_resize(&canvas, 40, 14));
    bindings_make(&screen.bindings, "");
    client_start(client,
                 &(struct client_config){.name = {"ana"},
                                         .rules = rules_default(),
                                         .level = BOT_EASY,
                                         .intent = INTENT_QUEUE,
                                         .launch_mode = size % 3 ? LAUNCH_REMOTE : LAUNCH_HOSTING,
                                         .server = "the server"},
                 0);

    for (char order; !client->done && next_piece(&script, &order, &rest);) {
        if (client->connection.state == CONNECTION_DIALING)
            client_connected(client);
        if (order == 'k')
            type(&screen, client, rest);
        else if (order == '+')
            client_set_time(client, client->now + span_of(rest));
        else if (order == 'x')
            client_disconnected(client, "cut");
        else if (order == 'w' && rest.length >= 2)
            canvas_resize(&canvas, 1 + (uint8_t)rest.data[0] % 90, 1 + (uint8_t)rest.data[1] % 30);
        else
            client_receive(
                client, (struct bytes){rest.data, rest.length - (order != '<' && rest.length > 0)});
        client_tick(client);
        check_client(client);
        if (order == 'w' || script.length == 0) /* drawing is slow, so it is done when asked */
            check_picture(&screen, client);
    }
    canvas_free(&canvas);
    client_free(client);
    free(client);
    return 0;
}
