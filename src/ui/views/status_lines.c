#include "status_lines.h"

#include "club_lines.h"
#include "game_actions.h"

/* False if there is none. */
static bool write_quit_warning(struct flow *line, const struct ui *ui)
{
    const enum quit_stage stage = ui->client->quit.stage;
    /* Quitting is an action of the bottom view, whatever lies over it. */
    const struct key_name key = action_key(ui, ui->stack[0].view, &ACTION_QUIT);

    if (stage == QUIT_WARN_OTHERS)
        flow_words(line, STYLE_ALERT,
                   "Others are playing here, and your server ends with you: %s again to quit",
                   key.text);
    else if (stage == QUIT_WARN_FORFEIT)
        flow_words(line, STYLE_ALERT, "Press %s again to forfeit and quit", key.text);
    return stage == QUIT_WARN_OTHERS || stage == QUIT_WARN_FORFEIT;
}

static void write_held_seats(struct flow *line, const struct scene *scene, struct frame *frame)
{
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        char label[LABEL_SIZE];
        if (scene->held_until[seat] == NEVER)
            continue;
        outcome_label(&scene->match, seat, label);
        flow_words(line, STYLE_ALERT, "%s lost the connection: %d s left", label,
                   frame_seconds_until(frame, scene->held_until[seat]));
    }
}

static void write_after_race(struct flow *line, const struct client *client)
{
    const struct scene *scene = &client->scene;
    char rival[LABEL_SIZE];

    if (client_is_in_arena(client) && client->club.arena.phase == ARENA_RUNNING)
        flow_words(line, STYLE_PLAIN, "Finding your next rival");
    if (scene->match.arena != 0) /* which has no rematches */
        return;
    outcome_label(&scene->match, other_seat(scene->match.seat), rival);
    const bool rival_waits =
        scene->rematch == REMATCH_RIVAL_LEFT &&
        name_equal(&client->lobby.next, &scene->match.names[other_seat(scene->match.seat)]);
    switch (scene->rematch) {
    case REMATCH_OPEN:
        break;
    case REMATCH_RIVAL_OFFERED:
        flow_words(line, STYLE_ALERT, "%s wants a rematch", rival);
        break;
    case REMATCH_WE_OFFERED:
        flow_words(line, STYLE_ALERT, "Rematch offered");
        break;
    case REMATCH_RIVAL_LEFT:
        if (!rival_waits)
            flow_words(line, STYLE_PLAIN, "%s has left", rival);
        break;
    case REMATCH_CONNECTION_LOST:
        flow_words(line, STYLE_PLAIN, "No rematch now");
        break;
    }
    if (client->lobby.next.text[0] && !client->session.queue.joined)
        flow_words(line, STYLE_WAY_OUT, "%s is waiting", client->lobby.next.text);
}

void status_lines_write(struct flow *line, const struct ui *ui, struct frame *frame)
{
    const struct client *client = ui->client;
    const struct session *session = &client->session;

    if (write_quit_warning(line, ui))
        return;
    if (connection_is_lost(&client->connection)) {
        if (session->phase != PHASE_CONNECTING) /* whose page says so */
            flow_words(line, STYLE_ALERT, "Connection lost (%s), reconnecting",
                       client->connection.trouble);
        return;
    }
    club_lines_write(line, client, frame);
    flow_words(line, STYLE_ALERT, "%s", client->notice.text);
    if (client->scene.stage != STAGE_NONE &&
        (client->scene.stage != STAGE_OVER || client_holds_seat(client)))
        write_held_seats(line, &client->scene, frame);
    else if (client->scene.stage == STAGE_OVER && session->phase == PHASE_SEATED)
        write_after_race(line, client);
    if (session->queue.joined && session->phase != PHASE_WAITING) {
        flow_item(line, PRIORITY_USEFUL, FLOW_GAP);
        flow_text(line, STYLE_WAY_OUT, "still in line");
    }
}
