/* Joins the terminal to input.c and compose.c, which know nothing of it. */
#include <stdlib.h>

#include "glyph.h"
#include "terminal.h"
#include "view.h"

enum { READ_SIZE = 1024 };

struct screen *screen_open(const struct screen_options *options)
{
    struct screen *screen = calloc(1, sizeof *screen);
    if (!screen)
        return NULL;
    screen->options = *options;
    screen->options.ascii = !glyph_use_locale() || options->ascii;
    bindings_make(&screen->bindings, options->keys);
    if (terminal_open(&screen->options, &screen->canvas))
        return screen;
    canvas_free(&screen->canvas);
    free(screen);
    return NULL;
}

void screen_close(struct screen *screen)
{
    terminal_close();
    canvas_free(&screen->canvas);
    free(screen);
}

void screen_refit(struct screen *screen)
{
    terminal_refit(&screen->canvas);
}

static bool next_key(struct screen *screen, struct bytes *typed, bool alone, millis now,
                     struct key *key)
{
    for (; typed->length > 0; typed->length--) {
        *key = keys_feed(&screen->keys, *typed->data++, alone, now);
        if (key->kind == KEY_IS_REDRAW) {
            screen_refit(screen);
        } else if (key->kind != KEY_IS_NOTHING) {
            typed->length--;
            return true;
        }
    }
    return false;
}

bool screen_read(struct screen *screen, struct client *client)
{
    char space[READ_SIZE];
    struct bytes typed;
    struct key key;
    const bool alive = terminal_read(space, sizeof space, &typed);

    for (const bool alone = typed.length == 1; next_key(screen, &typed, alone, client->now, &key);)
        input_key(screen, client, &key);
    return alive;
}

bool screen_read_replay(struct screen *screen, struct replay *replay, millis now)
{
    char space[READ_SIZE];
    struct bytes typed;
    struct key key;
    bool alive = terminal_read(space, sizeof space, &typed);

    for (const bool alone = typed.length == 1; alive && next_key(screen, &typed, alone, now, &key);)
        alive = input_replay_key(screen, replay, &key, now);
    return alive;
}

void screen_draw(struct screen *screen, const struct client *client)
{
    compose(screen, client);
    screen->stalled = !terminal_show(&screen->canvas, screen->bells_rung != client->bells);
    if (!screen->stalled)
        screen->bells_rung = client->bells;
}

void screen_draw_replay(struct screen *screen, const struct replay *replay)
{
    compose_replay(screen, replay);
    screen->stalled = !terminal_show(&screen->canvas, false);
}

millis screen_deadline(const struct screen *screen)
{
    return screen->deadline;
}

bool screen_is_stalled(const struct screen *screen)
{
    return screen->stalled;
}
