/* A race that is run or watched: its countdown, its board and its result. */
#include <inttypes.h>

#include "ui/board/race_layout.h"
#include "ui/board/race_lines.h"
#include "ui/form.h"
#include "ui/status.h"
#include "views.h"

static bool steer(struct ui *ui, const struct key *key)
{
    struct move_input input;

    if (key->kind != KEY_IS_ENTER && key->kind != KEY_IS_ESCAPE)
        ui->asks_to_leave = false;
    if (!client_is_racing(ui->client))
        return false;
    if (bindings_move(&ui->bindings, key, &input)) {
        ui->moves_in_capitals = input.run && key->kind == KEY_IS_TEXT;
        input.run = input.run != ui->options.run;
    } else if (bindings_is_ambiguous(&ui->bindings, key)) {
        ui->bindings.met_ambiguous = true;
        ui->moves_in_capitals = false;
        return true;
    } else if (key->latin == ' ' && game_is_glide(ui)) {
        input = (struct move_input){.turn_round = true};
    } else {
        return false;
    }
    client_move(ui->client, input);
    return true;
}

/*
 * The hint names the letters, since many terminals send an arrow the same with Shift as without.
 * No terminal tells Caps Lock from Shift, so any capital shows "in CAPS". That is as wide as the
 * hint, so that the line does not move.
 */
static void shift_hint(const struct ui *ui, struct hint *hint)
{
    hint->is_alert = ui->moves_in_capitals;
    if (ui->moves_in_capitals) {
        hint->key = ui->options.run ? (struct key_name){"stepping"} : (struct key_name){"running"};
        hint_set_label(hint, "in CAPS");
    } else {
        text_format(hint->key.text, sizeof hint->key.text, "shift+%s",
                    bindings_shift_letters(&ui->bindings));
        hint_set_label(hint, ui->options.run ? "steps" : "runs");
    }
}

static bool is_steering(const struct ui *ui)
{
    return client_is_racing(ui->client) && !ui->asks_to_leave;
}

static bool is_stepping(const struct ui *ui)
{
    return is_steering(ui) && !game_is_glide(ui);
}

static bool is_gliding(const struct ui *ui)
{
    return is_steering(ui) && game_is_glide(ui);
}

static void arrows_hint(const struct ui *ui, struct hint *hint)
{
    if (ui->asks_to_leave)
        hint_set_label(hint, "stay");
    else if (game_is_glide(ui))
        hint_set_label(hint, "choose");
    else
        hint_set_label(hint, ui->options.run ? "run" : "move");
}

static bool has_arrows(const struct ui *ui)
{
    return client_is_racing(ui->client) || ui->asks_to_leave;
}

static bool asks_to_leave(const struct ui *ui)
{
    return ui->asks_to_leave;
}

static void forfeit_hint(const struct ui *ui, struct hint *hint)
{
    if (client_is_at_daily(ui->client) && ui->client->scene.match.ranked)
        hint_set_label(hint, "gives up today's place");
}

static const struct action ACTION_FORFEIT = {
    .key = "enter",
    .hint = {.label = "forfeits, and leaves", .is_alert = true},
    .help = "forfeit the race, and leave it",
    .exists = asks_to_leave,
    .adapt_hint = forfeit_hint,
    .run = game_leave_race,
};

static bool can_escape(const struct ui *ui)
{
    return !ui->asks_to_leave;
}

static void escape_hint(const struct ui *ui, struct hint *hint)
{
    if (client_holds_seat(ui->client))
        hint_set_label(hint, "leave");
}

/*
 * Where leaving would forfeit, Esc only asks, and the race goes on: it may be the start of an
 * arrow, which then takes the question away. To leave a table in an arena would be to sit out.
 */
static void escape(struct ui *ui)
{
    if (client_holds_seat(ui->client))
        ui->asks_to_leave = true;
    else if (client_is_in_arena(ui->client))
        menu_view_open(ui);
    else
        game_leave_race(ui);
}

static const struct action ACTION_ESCAPE = {.key = "esc",
                                            .hint.label = "menu",
                                            .help = "go to the menu",
                                            .is_choice = true,
                                            .offered = can_escape,
                                            .adapt_hint = escape_hint,
                                            .run = escape};

static bool has_more(const struct ui *ui)
{
    return !has_arrows(ui);
}

static void open_more(struct ui *ui)
{
    form_open_actions(ui, "What next?", view_top(ui)->actions);
}

static const struct action ACTION_MORE = {.key = "down",
                                          .alias = "up",
                                          .hint.label = "more",
                                          .help = "after a race, choose from a list",
                                          .offered = has_more,
                                          .run = open_more};

static const struct action ACTION_LOBBY = {.key = "o",
                                           .help = "look at the menu, and stay at this race",
                                           .exists = game_has_server,
                                           .offered = game_is_free,
                                           .run = menu_view_open};

static void say(struct ui *ui, const struct form *form)
{
    if (client_can_say(ui->client))
        client_say(ui->client, (enum phrase)form->selected);
}

/* Not while the race runs, when the box would hide the maze. */
static bool can_say(const struct ui *ui)
{
    return client_can_say(ui->client) && ui->client->scene.stage != STAGE_RUNNING;
}

static void open_phrases(struct ui *ui)
{
    struct form form = {.title = "Say to your rival", .verb = "say it", .submit = say};

    for (int i = 0; i < PHRASE_UNKNOWN; i++)
        form_add(&form, phrase_text((enum phrase)i), "", "");
    form.selected = ui->client->scene.stage == STAGE_OVER ? PHRASE_GOOD_GAME : PHRASE_GOOD_LUCK;
    form_open(ui, &form);
}

static const struct action ACTION_SAY = {
    .key = "g",
    .hint = {.priority = PRIORITY_HANDY, .label = "say"},
    .help = "send \"good game\" or the like",
    .is_choice = true,
    .exists = game_has_server,
    .offered = can_say,
    .run = open_phrases,
};

/* In the order of the bottom line, and of the list that Down opens. */
static const struct action *const ACTIONS[] = {
    &ACTION_FORFEIT,
    &(const struct action){"arrows", .hint.priority = PRIORITY_USEFUL, .offered = has_arrows,
                           .adapt_hint = arrows_hint},
    &(const struct action){"shift", .hint.priority = PRIORITY_HANDY, .offered = is_stepping,
                           .adapt_hint = shift_hint},
    &(const struct action){"space", .hint = {.priority = PRIORITY_USEFUL, .label = "turns round"},
                           .offered = is_gliding},
    &ACTION_GO_ON,
    &ACTION_TRY_GLIDE,
    &ACTION_TAKE_RIVAL,
    &ACTION_ACCEPT,
    &ACTION_DECLINE,
    &ACTION_JOIN_ARENA,
    &ACTION_REMATCH,
    &ACTION_PLAY,
    &ACTION_RETRY,
    &ACTION_REPLAY,
    &ACTION_NEXT,
    &ACTION_SAY,
    &ACTION_STEP_OUT,
    &ACTION_MORE,
    &ACTION_ESCAPE,
    &ACTION_LOBBY,
    &ACTION_BOT,
    &ACTION_LEVEL,
    &ACTION_WATCH,
    &ACTION_SCORES,
    &ACTION_LAYOUT,
    &ACTION_TOGGLE_RUN,
    &ACTION_QUIT,
    NULL,
};

static void write_count(struct page *page, const struct scene *scene)
{
    const struct count count = scene_count(scene, page->frame->now);
    const struct label number = label_printf("%d", count.seconds);

    page->frame->deadline = earlier(page->frame->deadline, count.changes_at);
    if (page->decorations) {
        if (count.seconds > 0)
            big_text_centre(page->frame->canvas, page->y, number.text, STYLE_YOUR_TRAIL);
        page->y += PAGE_BIG_TEXT_ROWS;
    }
    if (count.seconds > 0)
        flow_words(&page->line, STYLE_STRONG, "Starting in %s", number.text);
    else
        flow_words(&page->line, STYLE_STRONG,
                   count.overdue ? "Starting when both are ready" : "Get ready");
    page_end_line(page);
}

static void write_rules(struct page *page, const struct scene *scene)
{
    const struct match *match = &scene->match;
    const char *chosen = match->ran != 0 ? ", as practice" : ", chosen seed";

    if (match_is_daily(match))
        flow_words(&page->line, STYLE_PLAIN, "The daily %smaze of %s",
                   match->rules.mode == MODE_GLIDE ? "glide " : "", match->daily.text);
    else
        flow_words(&page->line, STYLE_PLAIN, "%s%s", rules_describe_plainly(&match->rules).text,
                   match->chosen_seed ? chosen : "");
    if (match->target > 0)
        flow_words(&page->line, STYLE_PLAIN, "%s to beat", outcome_duration(match->target).text);
    page_end_line(page);
    if (match_is_daily(match) && game_has_server(page->ui))
        page_say(page, STYLE_STRONG,
                 match->ranked ? "This try ranks, and you get only one."
                               : "This try is practice, and does not rank.");
    if (match->rules.mode == MODE_GLIDE && match->seat != SEAT_NONE) {
        page_gap(page);
        page_say(page, STYLE_WAY_OUT,
                 "One key glides you to the next fork. Space turns you round.");
    }
}

/* From MATCH to GO. The maze stays hidden, so that nobody starts reading it early. */
static void write_countdown(struct page *page)
{
    const struct scene *scene = &page->ui->client->scene;

    race_lines_racers(&page->line, scene);
    page_end_line(page);
    page_gap(page);
    write_count(page, scene);
    write_rules(page, scene);
}

const struct view COUNTDOWN_VIEW = {
    .write = write_countdown, .key = steer, .actions = ACTIONS, .explains_moves = true};

/* For the player's own result. Empty if there is nothing to say. */
static struct label describe_score(const struct client *client)
{
    static const char *const WHY_NOT[SCORE_UNKNOWN + 1] = {
        [SCORE_ROOM] = "in a room",
        [SCORE_SEED] = "the seed was chosen",
        [SCORE_SAME_NAME] = "you share a name",
        [SCORE_DAILY] = "practice",
        [SCORE_NO_WINNER] = "no winner",
        [SCORE_FULL] = "the tables are full",
    };
    const struct score_change *score = &client->club.score;
    const struct label points =
        label_printf(", +%" PRIu32 " point%s", score->points, score->points == 1 ? "" : "s");

    if (!client_has_server(client) || client->scene.stage != STAGE_OVER)
        return (struct label){""};
    if (score->verdict == SCORE_COUNTED)
        return label_printf("%srating %" PRIu32 " (%+" PRId32 ")%s",
                            score->provisional ? "provisional " : "", score->rating, score->change,
                            score->points > 0 ? points.text : "");
    if (score->place > 0)
        return label_printf("you are %s of %" PRIu32 "; a new maze each day",
                            ordinal(score->place).text, score->finishers);
    if (WHY_NOT[score->verdict] && !(score->verdict == SCORE_DAILY && client->scene.match.ranked))
        return label_printf("not counted: %s", WHY_NOT[score->verdict]);
    return (struct label){""};
}

static void draw_race(const struct ui *ui, struct frame *frame)
{
    const struct scene *scene = &ui->client->scene;
    const int seconds = race_layout_seconds(frame, scene);
    const struct label note = describe_score(ui->client);
    struct flow footer;

    frame_start_line(frame, &footer);
    status_write_notices(&footer, ui, frame);
    action_write_hints(ui, &footer);
    race_layout_draw(
        frame, &(struct race_picture){scene, ui->options.layout, seconds, &footer, note.text});
}

const struct view RACE_VIEW = {
    .draw = draw_race, .key = steer, .actions = ACTIONS, .explains_moves = true};
