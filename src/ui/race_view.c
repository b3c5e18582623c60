/* A race that is run or watched, and its result. */
#include "game_actions.h"
#include "race_layout.h"
#include "status_lines.h"
#include "views.h"

static void draw(const struct ui *ui, struct frame *frame)
{
    const struct scene *scene = &ui->client->scene;
    const int seconds = scene->stage == STAGE_OVER ? (int)(scene->result.ms / SECOND)
                                                   : frame_seconds_since(frame, scene->began);
    struct flow footer;

    frame_start_line(frame, &footer);
    status_lines_write(&footer, ui, frame);
    action_write_hints(ui, &footer);
    race_layout_draw(frame, ui->options.view, scene, seconds, &footer);
}

const struct view RACE_VIEW = {
    .draw = draw, .key = game_move_key, .hints = game_move_hints, .actions = GAME_ACTIONS};
