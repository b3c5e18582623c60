#include "typing.h"

#include "view.h"

#define BURST_PAUSE SECOND          /* without a key, which ends a burst */
#define BURST_LIMIT (8 * SECOND)    /* enough for a slow typist to finish a name */
#define STEERING_AFTER (2 * SECOND) /* by then, a movement key in a race is meant as one */

void typing_interrupt(struct typing *typing, millis now)
{
    typing->interrupted_at = now;
    typing->burst_ends_at = now + BURST_PAUSE;
}

/* Nobody may lose a race to this guard. */
static bool is_steering(const struct ui *ui, const struct key *key)
{
    struct move_input input;

    if (key->kind == KEY_IS_ARROW)
        return true;
    return ui->client && client_is_racing(ui->client) &&
           ui->now - ui->typing.interrupted_at >= STEERING_AFTER &&
           bindings_move(&ui->bindings, key, &input);
}

bool typing_drops(struct ui *ui, const struct key *key)
{
    struct typing *typing = &ui->typing;

    if (view_top(ui)->takes_text)
        return false;
    if (key->kind == KEY_IS_PASTE)
        return true;
    if (ui->now >= typing->burst_ends_at)
        return false;
    if (is_steering(ui, key)) {
        typing->burst_ends_at = 0;
        return false;
    }
    typing->burst_ends_at = earlier(ui->now + BURST_PAUSE, typing->interrupted_at + BURST_LIMIT);
    return true;
}
