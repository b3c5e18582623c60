/*
 * The client's input, through to the picture. < is a line from the server, k is keys, + lets time
 * pass, x breaks the connection and w resizes the window. Anything else is bytes from the server.
 */
#include <stdlib.h>

#include "amazeng/glyph.h"
#include "amazeng/ui.h"
#include "fuzz.h"

static void type(struct ui *ui, struct key_reader *reader, struct bytes keys, millis now)
{
    for (size_t i = 0; i + 1 < keys.length; i++) {
        const struct key key = keys_feed(reader, keys.data[i], keys.length == 2, now);
        if (key.kind != KEY_IS_NOTHING)
            ui_key(ui, &key);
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
    REQUIRE(is_harmless(client->exit_message) && is_harmless(client->error));
    REQUIRE(client_deadline(client) > client->now);
}

static void check_picture(struct ui *ui, struct canvas *canvas, bool ascii)
{
    ui_draw(ui, canvas, ascii);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const uint32_t glyph = canvas->tiles[i].glyph;
        REQUIRE(glyph == ' ' || glyph == GLYPH_COVERED || is_visible(glyph));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bytes script = {(const char *)data, size};
    struct client *client = calloc(1, sizeof *client);
    struct canvas canvas = {0};
    struct key_reader reader = {0};
    struct bytes rest;

    static bool localised;
    if (!localised)
        setenv("LC_ALL", "C.UTF-8", true);
    localised = localised || glyph_use_locale();
    REQUIRE(client && canvas_resize(&canvas, 40, 14));
    client_start(client,
                 &(struct client_config){.name = {.text = "ana"},
                                         .rules = rules_default(),
                                         .level = BOT_EASY,
                                         .intent = INTENT_QUEUE,
                                         .launch_mode = size % 3 ? LAUNCH_REMOTE : LAUNCH_HOSTING,
                                         .server = "the server"},
                 0);
    struct screen_options options = {.invitations = {{.heading = "join", .command = "it"}}};
    text_format(options.keys, sizeof options.keys, "%s", size % 5 ? "wasd" : "zqsd");
    struct ui *ui = ui_new(&options, client, 0);
    REQUIRE(ui);

    for (char order; !client->done && next_piece(&script, &order, &rest);) {
        if (client->connection.state == CONNECTION_DIALING)
            client_connected(client);
        if (order == 'k')
            type(ui, &reader, rest, client->now);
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
        ui_update(ui, client->now);
        check_client(client);
        if (order == 'w' || script.length == 0) /* drawing is slow, so it is done when asked */
            check_picture(ui, &canvas, size % 2);
    }
    ui_free(ui);
    canvas_free(&canvas);
    client_free(client);
    free(client);
    return 0;
}
