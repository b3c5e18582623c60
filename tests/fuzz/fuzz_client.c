/*
 * The client's input, through to the picture. < is a line from the server, k is keys, + lets time
 * pass, x breaks the connection and w resizes the window. Anything else is bytes from the server.
 */
#include <stdlib.h>

#include "fuzz.h"
#include "screen/glyph.h"
#include "screen/view.h"

static void type(struct screen *screen, struct player *player, struct bytes keys)
{
    for (size_t i = 0; i + 1 < keys.length; i++) {
        const struct key key =
            keys_feed(&screen->keys, keys.data[i], keys.length == 2, player->now);
        if (key.kind != KEY_IS_NOTHING)
            input_key(screen, player, &key);
    }
}

static void check_player(struct player *player)
{
    struct bytes output = player_output(player);
    struct line_reader reader = {0};
    struct message message;
    struct refusal refusal;
    struct bytes line;

    while (lines_next(&reader, &output, &line) == LINE_READY)
        REQUIRE(message_parse(line, FROM_CLIENT, &message, &refusal) != PARSE_UNKNOWN);
    player_sent(player, player_output(player).length);
    REQUIRE(is_harmless(player->last_words) && is_harmless(player->error));
    REQUIRE(player_deadline(player) > player->now);
}

static void check_picture(struct screen *screen, const struct player *player)
{
    compose(screen, player);
    for (int i = 0; i < screen->canvas.width * screen->canvas.height; i++) {
        const uint32_t glyph = screen->canvas.cells[i].glyph;
        REQUIRE(glyph == ' ' || glyph == GLYPH_COVERED || is_visible(glyph));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bytes script = {(const char *)data, size};
    struct player *player = calloc(1, sizeof *player);
    struct screen screen = {.options = {.ascii = size % 2, .invitations = {{"join", "it"}}}};
    struct bytes rest;

    static bool localised;
    if (!localised)
        setenv("LC_ALL", "C.UTF-8", true);
    localised = localised || glyph_use_locale();
    REQUIRE(player && canvas_resize(&screen.canvas, 40, 14));
    bindings_make(&screen.bindings, "");
    player_start(player,
                 &(struct player_config){.name = {"ana"},
                                         .rules = rules_default(),
                                         .level = BOT_EASY,
                                         .errand = ERRAND_QUEUE,
                                         .venue = size % 3 ? VENUE_REMOTE : VENUE_HOSTING,
                                         .server = "the server"},
                 0);

    for (char order; !player->done && next_piece(&script, &order, &rest);) {
        if (player->contact.state == CONTACT_DIALING)
            player_connected(player);
        if (order == 'k')
            type(&screen, player, rest);
        else if (order == '+')
            player_set_time(player, player->now + span_of(rest));
        else if (order == 'x')
            player_disconnected(player, "cut");
        else if (order == 'w' && rest.length >= 2)
            canvas_resize(&screen.canvas, 1 + (uint8_t)rest.data[0] % 90,
                          1 + (uint8_t)rest.data[1] % 30);
        else
            player_receive(
                player, (struct bytes){rest.data, rest.length - (order != '<' && rest.length > 0)});
        player_tick(player);
        check_player(player);
        if (order == 'w' || script.length == 0) /* drawing is slow, so it is done when asked */
            check_picture(&screen, player);
    }
    canvas_free(&screen.canvas);
    player_free(player);
    free(player);
    return 0;
}
