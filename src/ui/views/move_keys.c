#include "move_keys.h"

#include "ui/action.h"

bool move_keys_glide(const struct ui *ui)
{
    const struct client *client = ui->client;
    if (!client)
        return false;
    const bool has_match = client->scene.stage != STAGE_NONE;
    return (has_match ? client->scene.match.rules : client->config.rules).mode == MODE_GLIDE;
}

bool move_keys_take(struct ui *ui, const struct key *key)
{
    struct move_input input;

    if (bindings_move(&ui->bindings, key, &input)) {
        ui->typing.in_capitals = input.run && key->kind == KEY_IS_TEXT;
        input.run = input.run != ui->options.run;
    } else if (key->latin == ' ' && move_keys_glide(ui)) {
        input = (struct move_input){.turn_round = true};
    } else {
        return false;
    }
    client_move(ui->client, input);
    return true;
}

/*
 * The hint names the letters, since many terminals send an arrow the same with Shift as without.
 * No terminal tells Caps Lock from Shift, so the cue follows any capital. It is as wide as the
 * hint, so that the line keeps still.
 */
static void write_shift_hint(const struct ui *ui, struct flow *line)
{
    char keys[sizeof "shift+" + sizeof ui->bindings.moves];

    if (ui->typing.in_capitals) {
        flow_item(line, PRIORITY_NEEDED, FLOW_GAP);
        flow_text(line, STYLE_ALERT, "%s", ui->options.run ? "stepping" : "running");
        flow_text(line, STYLE_FAINT, " in CAPS");
    } else {
        text_format(keys, sizeof keys, "shift+%s", ui->bindings.moves);
        hint_write(line, PRIORITY_HANDY, keys, ui->options.run ? "steps" : "runs");
    }
}

void move_keys_write_hints(const struct ui *ui, struct flow *line)
{
    if (!client_is_racing(ui->client))
        return;
    if (move_keys_glide(ui)) {
        hint_write(line, PRIORITY_USEFUL, "arrows", "choose");
        hint_write(line, PRIORITY_USEFUL, "space", "turns round");
    } else {
        hint_write(line, PRIORITY_USEFUL, "arrows", ui->options.run ? "run" : "move");
        write_shift_hint(ui, line);
    }
}
