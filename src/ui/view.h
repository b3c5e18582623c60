/* The state of the screen, and the parts that its pictures are made of. */
#ifndef UI_VIEW_H
#define UI_VIEW_H

#include "amazeng/screen.h"
#include "bindings.h"
#include "board.h"
#include "flow.h"
#include "form.h"

struct screen {
    struct screen_options options; /* view and run change with their keys */
    struct bindings bindings;
    struct key_reader keys;
    struct form form;
    bool help;

    struct canvas *canvas;
    struct point cameras[SEATS];
    millis deadline;
    uint32_t bells_seen;
    enum stage stage_seen;
};

/* status_lines.c */
void bar_start(struct flow *flow, const struct screen *screen);

/* Whole seconds of a span that runs up from, or down to, a moment. Notes when they next change. */
int bar_seconds_since(struct screen *screen, millis since, millis now);
int bar_seconds_until(struct screen *screen, millis until, millis now);

void bar_key(struct flow *flow, enum priority priority, const char *key, const char *meaning);
void bar_racers(struct flow *flow, const struct scene *scene);
void bar_verdict(struct flow *flow, const struct scene *scene);
void bar_news(struct flow *flow, struct screen *screen, const struct client *client);
void bar_keys(struct flow *flow, const struct screen *screen, const struct client *client);

/* race_view.c */
void view_race(struct screen *screen, const struct scene *scene, int seconds,
               const struct flow *footer);

/* pages.c */
void view_lobby(struct screen *screen, const struct client *client);
void view_countdown(struct screen *screen, const struct client *client);
void view_form(struct screen *screen, const struct client *client);
void view_help(struct screen *screen, const struct client *client);

#endif
