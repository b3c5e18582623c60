#include "amazeng/loop.h"

#include "amazeng/os.h"

/* The longest wait for a full redraw after a step. The server's answer usually comes sooner. */
#define PICTURE_AFTER_STEP ((millis)15)

/* Settings may change the look. */
static void take_key(struct loop *loop, const struct key *key)
{
    const struct screen_options *options = ui_options(loop->ui);
    const bool ascii = options->ascii;
    const bool no_color = options->no_color;

    ui_key(loop->ui, key);
    if (options->ascii != ascii || options->no_color != no_color)
        console_set_look(loop->console, options->ascii, options->no_color);
}

static bool take_input(struct loop *loop)
{
    if (!loop->wait.events)
        loop->wait.fd = -1;
    const bool alive = console_wait(loop->console, &loop->wait, loop->deadline);
    const millis now = clock_now();

    if (loop->client) {
        client_set_time(loop->client, now);
        loop->transport->receive(loop->transport, loop->client, &loop->wait);
    }
    ui_update(loop->ui, now);
    for (struct key key; console_next_key(loop->console, now, &key);)
        take_key(loop, &key);
    if (loop->client) {
        client_tick(loop->client);
        ui_update(loop->ui, now);
    }
    return alive;
}

/* Not in a running race, where the query's bytes would cost time and the answer is of no use. */
static void measure_lag(struct loop *loop)
{
    struct client *client = loop->client;

    if (client_has_server(client) && connection_was_ever_up(&client->connection) &&
        client->scene.stage != STAGE_RUNNING)
        console_measure_lag(loop->console);
    client_set_terminal_lag(client, console_lag(loop->console));
}

static void draw(struct loop *loop)
{
    struct console *console = loop->console;
    const uint32_t beeps = loop->client ? loop->client->beeps : 0;
    struct area changed;

    if (loop->client && !loop->wait.revents && loop->client->now < loop->picture_due &&
        ui_draw_step(loop->ui, &console->canvas, &changed)) {
        terminal_show_part(&console->canvas, changed);
        loop->picture_due = earlier(loop->picture_due, loop->client->now + PICTURE_AFTER_STEP);
    } else {
        loop->picture_due = ui_draw(loop->ui, &console->canvas, console->ascii);
        terminal_show(&console->canvas, beeps != loop->beeps_rung);
        loop->beeps_rung = beeps;
    }
    loop->deadline = loop->picture_due;
}

static void send_output(struct loop *loop)
{
    struct client *client = loop->client;
    const enum connection_state drawn = client->connection.state;

    loop->deadline =
        earlier(loop->deadline, loop->transport->send(loop->transport, client, &loop->wait));
    loop->deadline = earlier(loop->deadline, client_deadline(client));
    if (client->connection.state != drawn)
        loop->deadline = 0;
}

/* Draws before it sends, so that a step shows without waiting for a write to the socket. */
bool loop_turn(struct loop *loop)
{
    if (!take_input(loop))
        return false;
    if (ui_is_open(loop->ui) && !(loop->client && loop->client->done))
        draw(loop);
    if (loop->client) {
        measure_lag(loop);
        send_output(loop);
    }
    return true;
}
