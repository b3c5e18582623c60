/* The loop of every screen: it joins the console to a ui, and any client to its server. */
#ifndef AMAZENG_LOOP_H
#define AMAZENG_LOOP_H

#include "amazeng/console.h"
#include "amazeng/transport.h"
#include "amazeng/ui.h"

/* Set console and ui, and for a game client and transport. The rest starts as zeros. */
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

/* Waits, reads input, draws, and sends. False after a signal to exit or a hang-up. */
bool loop_turn(struct loop *loop);

#endif
