/* A race that is run or watched, and its result. */
#include "club_lines.h"
#include "game_actions.h"
#include "move_keys.h"
#include "status_lines.h"
#include "ui/board/race_layout.h"
#include "views.h"

static void draw(const struct ui *ui, struct frame *frame)
{
    const struct scene *scene = &ui->client->scene;
    const int seconds = race_layout_seconds(frame, scene);
    char note[SCORE_NOTE_SIZE] = "";
    struct flow footer;

    if (scene->stage == STAGE_OVER)
        club_lines_score(ui->client, note);
    frame_start_line(frame, &footer);
    status_lines_write(&footer, ui, frame);
    action_write_hints(ui, &footer);
    race_layout_draw(frame,
                     &(struct race_picture){scene, ui->options.layout, seconds, &footer, note});
}

const struct view RACE_VIEW = {
    .draw = draw, .key = move_keys_take, .hints = move_keys_write_hints, .actions = GAME_ACTIONS};
