#include <stdlib.h>

#include "view.h"

struct screen *screen_new(const struct screen_options *options, struct canvas *canvas)
{
    struct screen *screen = calloc(1, sizeof *screen);
    if (screen) {
        *screen = (struct screen){.options = *options, .canvas = canvas};
        bindings_make(&screen->bindings, options->keys);
    }
    return screen;
}

millis screen_deadline(const struct screen *screen)
{
    return screen->deadline;
}
