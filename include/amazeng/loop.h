/* The loop of every screen: it joins the console to a ui, and any client to its server. */
#ifndef AMAZENG_LOOP_H
#define AMAZENG_LOOP_H

#include "amazeng/console.h"
#include "amazeng/transport.h"
#include "amazeng/ui.h"

/* Starts with the first two set, or for a game the first four, and zeros. */
struct loop {
    struct console *console;
    struct ui *ui;
    struct client *client;
    struct transport *transport;

    millis deadline;    /* of the next wait; set it to 0 after changing what the screen shows */
    millis picture_due; /* when the whole picture has to be drawn again */
    struct pollfd wait;
    uint32_t beeps_rung;
};

/* Opens the console as the options ask. */
bool loop_open_console(struct console *console, const struct screen_options *options,
                       struct exit_report *report);

/* Waits, takes what has come, draws, and sends. False when a signal or a hang-up says to leave. */
bool loop_turn(struct loop *loop);

/* With no game: until the last view closes, which gives true, or as loop_turn() gives false. */
bool loop_run(struct console *console, struct ui *ui);

#endif
