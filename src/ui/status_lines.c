/* The lines of text around a board or on a page: who races, how it ended, what is new, the keys. */
#include <inttypes.h>

#include "amazeng/glyph.h"
#include "view.h"

enum { MEANING_SIZE = LABEL_SIZE + 16 };

void bar_start(struct flow *flow, const struct screen *screen)
{
    flow_start(flow, screen->canvas->width, screen->options.ascii);
}

int bar_seconds_since(struct screen *screen, millis since, millis now)
{
    const millis seconds = (now - since) / SECOND;
    screen->deadline = earlier(screen->deadline, since + (seconds + 1) * SECOND);
    return (int)seconds;
}

int bar_seconds_until(struct screen *screen, millis until, millis now)
{
    const millis seconds = (later(until - now, 0) + SECOND - 1) / SECOND;
    if (seconds > 0)
        screen->deadline = earlier(screen->deadline, until - (seconds - 1) * SECOND);
    return (int)seconds;
}

static void add_marker(struct flow *flow, const struct scene *scene, enum seat seat)
{
    const struct tile marker = board_marker(scene, seat);
    flow_text(flow, (enum style)marker.style, " %c ", (char)marker.glyph);
}

static bool is_present(const struct scene *scene, enum seat seat)
{
    return !name_is_empty_seat(&scene->match.names[seat]);
}

void bar_racers(struct flow *flow, const struct scene *scene)
{
    const enum seat own = board_own_seat(scene);
    const enum seat rival = other_seat(own);
    const uint32_t *wins = scene->stage == STAGE_OVER ? scene->result.wins : scene->match.wins;
    char label[LABEL_SIZE];

    flow_item(flow, PRIORITY_NEEDED, FLOW_GAP);
    add_marker(flow, scene, own);
    outcome_label(&scene->match, own, label);
    flow_text(flow, STYLE_STRONG, " %s", label);
    if (scene->match.seat != SEAT_NONE)
        flow_text(flow, STYLE_PLAIN, " (you)");

    flow_item(flow, PRIORITY_NEEDED, 2);
    if (is_present(scene, rival) && (wins[own] > 0 || wins[rival] > 0))
        flow_text(flow, STYLE_PLAIN, "%" PRIu32 " - %" PRIu32, wins[own], wins[rival]);
    else
        flow_text(flow, STYLE_FAINT, "vs");

    flow_item(flow, PRIORITY_NEEDED, 2);
    outcome_label(&scene->match, rival, label);
    flow_text(flow, STYLE_STRONG, "%s", label);
    if (is_present(scene, rival)) {
        flow_text(flow, STYLE_PLAIN, " ");
        add_marker(flow, scene, rival);
    }
}

static void add_headline(struct flow *flow, const struct scene *scene)
{
    const enum seat winner = scene->result.winner;
    char label[LABEL_SIZE];

    flow_item(flow, PRIORITY_NEEDED, FLOW_GAP);
    if (winner == SEAT_NONE) {
        flow_text(flow, STYLE_FIELD,
                  scene->result.ending == ENDING_DRAW ? " Draw " : " No winner ");
    } else if (scene->match.seat == SEAT_NONE) {
        outcome_label(&scene->match, winner, label);
        flow_text(flow, STYLE_WON, " %s won ", label);
    } else if (winner == scene->match.seat) {
        flow_text(flow, STYLE_WON, " You won ");
    } else {
        flow_text(flow, STYLE_LOST, " You lost ");
    }
}

/* When the racer in the other seat of a trial got out or was going to, or 0 if nobody knows. */
static millis time_to_beat(const struct scene *scene)
{
    return scene->to_go[SEAT_1] == 0 ? scene->racers[SEAT_1].stepped_at : scene->match.target;
}

static void add_reason(struct flow *flow, const struct scene *scene)
{
    static const char *const REASONS[] = {
        [ENDING_EXIT] = "first out in",  [ENDING_FORFEIT] = "forfeit at",
        [ENDING_DROPPED] = "dropped at", [ENDING_DRAW] = "dead heat at",
        [ENDING_IDLE] = "idle at",       [ENDING_PAIRED] = "called off at",
        [ENDING_UNKNOWN] = "at",
    };
    const struct result *result = &scene->result;
    const bool finished_trial = scene->match.rules.trial && result->ending == ENDING_EXIT;
    const bool beaten = scene->match.seat != SEAT_NONE && result->winner != scene->match.seat;
    const char *reason = REASONS[result->ending];
    char time[DURATION_SIZE];

    if (finished_trial)
        reason = "out in";
    else if (beaten && result->ending == ENDING_EXIT)
        reason = "rival out in";
    outcome_duration(result->ms, time);
    flow_item(flow, PRIORITY_NEEDED, 1);
    flow_text(flow, STYLE_PLAIN, "%s %s", reason, time);

    if (finished_trial && time_to_beat(scene) > 0) {
        const millis lead = time_to_beat(scene) - result->ms;
        outcome_duration(later(lead, -lead), time);
        flow_text(flow, STYLE_STRONG, ", %s %s", time, lead < 0 ? "behind" : "ahead");
    }
}

void bar_verdict(struct flow *flow, const struct scene *scene)
{
    const enum seat own = board_own_seat(scene);
    const enum seat order[SEATS] = {own, other_seat(own)};

    add_headline(flow, scene);
    add_reason(flow, scene);
    for (size_t i = 0; i < SEATS && is_present(scene, order[i]); i++) {
        const struct tile marker = board_marker(scene, order[i]);
        /* Against a ghost the difference in time says more. */
        flow_item(flow, i > 0 && scene->match.rules.trial ? PRIORITY_SPARE : PRIORITY_USEFUL, 2);
        flow_glyph(flow, (enum style)marker.style, marker.glyph);
        const uint32_t steps = scene->racers[order[i]].steps;
        flow_text(flow, STYLE_PLAIN, " %" PRIu32, steps);
        if (i == 0)
            flow_text(flow, STYLE_PLAIN, steps == 1 ? " step" : " steps");
        if (scene->to_go[order[i]] > 0)
            flow_text(flow, STYLE_PLAIN, ", %d to go", scene->to_go[order[i]]);
    }
    flow_item(flow, PRIORITY_USEFUL, 2);
    flow_glyph(flow, STYLE_WAY_OUT, GLYPH_ROUTE);
    flow_text(flow, STYLE_PLAIN, " fewest %d", scene->fewest);
}

static void add_quit_warning(struct flow *flow, const struct screen *screen,
                             const struct client *client)
{
    const char *key = screen->bindings.labels[COMMAND_QUIT];
    if (client->has_company)
        flow_words(flow, STYLE_ALERT,
                   "Others are playing here, and your server ends with you: %s again to quit", key);
    else
        flow_words(flow, STYLE_ALERT, "Press %s again to forfeit and quit", key);
}

static void add_table_news(struct flow *flow, struct screen *screen, const struct client *client)
{
    const struct scene *scene = &client->scene;
    char label[LABEL_SIZE];

    for (enum seat seat = SEAT_0; seat <= SEAT_1 && scene->stage == STAGE_RUNNING; seat++) {
        outcome_label(&scene->match, seat, label);
        if (scene->held_until[seat] != NEVER)
            flow_words(flow, STYLE_ALERT, "%s lost the connection: %d s left", label,
                       bar_seconds_until(screen, scene->held_until[seat], client->now));
    }
    if (scene->stage != STAGE_OVER)
        return;

    outcome_label(&scene->match, other_seat(board_own_seat(scene)), label);
    if (scene->rematch == REMATCH_OFFERED)
        flow_words(flow, STYLE_ALERT, "%s wants a rematch", label);
    else if (scene->rematch == REMATCH_ASKED)
        flow_words(flow, STYLE_ALERT, "Rematch offered");
    else if (scene->rematch == REMATCH_DESERTED && !client_is_watching(client))
        flow_words(flow, STYLE_PLAIN, "%s has left", label);
    else if (scene->rematch == REMATCH_CUT_OFF && !client_is_watching(client))
        flow_words(flow, STYLE_PLAIN, "No rematch now");
    if (client->lobby.next.text[0] && !client->queued && !client_is_watching(client))
        flow_words(flow, STYLE_WAY_OUT, "%s is waiting", client->lobby.next.text);
}

void bar_news(struct flow *flow, struct screen *screen, const struct client *client)
{
    if (client->quitting == QUIT_ASKED) {
        add_quit_warning(flow, screen, client);
        return;
    }
    if (client->connection.ever_up && client->connection.state != CONNECTION_UP) {
        if (client->phase != PHASE_CONNECTING) /* which has a page to say so */
            flow_words(flow, STYLE_ALERT, "Connection lost (%s), reconnecting",
                       client->connection.trouble);
        return;
    }
    flow_words(flow, STYLE_ALERT, "%s", client->notice);
    if (client->phase == PHASE_MATCH)
        add_table_news(flow, screen, client);
    if (client->queued && client->phase != PHASE_WAITING) {
        flow_item(flow, PRIORITY_USEFUL, FLOW_GAP);
        flow_text(flow, STYLE_WAY_OUT, "still in line");
    }
}

void bar_key(struct flow *flow, enum priority priority, const char *key, const char *meaning)
{
    flow_item(flow, priority, FLOW_GAP);
    flow_text(flow, STYLE_STRONG, "%s", key);
    flow_text(flow, STYLE_FAINT, " %s", meaning);
}

static const char *meaning_of_play(const struct client *client)
{
    if (client->queued)
        return "back";
    if (client->config.room.text[0])
        return "same room";
    return client->phase == PHASE_MATCH && !client_is_watching(client) ? "new rival" : "play";
}

static void add_actions(struct flow *flow, const struct screen *screen, const struct client *client)
{
    const bool solo = client->config.launch_mode == LAUNCH_SOLO;
    const bool watching = client_is_watching(client);
    const bool crowded = client->phase == PHASE_MATCH && !solo;
    const enum priority pastime = crowded ? PRIORITY_SPARE : PRIORITY_HANDY;
    char bot[MEANING_SIZE];

    text_format(bot, sizeof bot, "%s bot", message_bot_word(client->config.level));
    const struct {
        enum action action;
        enum priority priority;
        const char *meaning;
    } actions[] = {
        {ACTION_REMATCH, PRIORITY_NEEDED,
         client->scene.rematch == REMATCH_OFFERED ? "accept" : "rematch"},
        {ACTION_PLAY, PRIORITY_NEEDED,
         solo && client->phase == PHASE_MATCH ? NULL : meaning_of_play(client)},
        {ACTION_NEXT, PRIORITY_USEFUL, watching ? "next race" : "race anyone"},
        {ACTION_BOT, pastime, bot},
        {ACTION_LEVEL, PRIORITY_SPARE, crowded ? NULL : "level"},
        {ACTION_WATCH, pastime, "watch"},
        {ACTION_FRIEND, pastime, watching ? "watch friends" : "friends"},
    };
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        if (actions[i].meaning && client_offers(client, actions[i].action))
            bar_key(flow, actions[i].priority, screen->bindings.labels[actions[i].action],
                    actions[i].meaning);
}

void bar_keys(struct flow *flow, const struct screen *screen, const struct client *client)
{
    const struct bindings *bindings = &screen->bindings;
    const bool run = screen->options.run;

    if (client_is_racing(client)) {
        bar_key(flow, PRIORITY_USEFUL, "arrows", run ? "run" : "move");
        bar_key(flow, PRIORITY_HANDY, "shift", run ? "steps" : "runs");
    }
    add_actions(flow, screen, client);
    if (client->phase == PHASE_MATCH && client->scene.stage != STAGE_OVER)
        bar_key(flow, PRIORITY_SPARE, bindings->labels[COMMAND_VIEW], "view");
    bar_key(flow, PRIORITY_HANDY, bindings->labels[COMMAND_HELP], "help");
    bar_key(flow, PRIORITY_USEFUL, bindings->labels[COMMAND_QUIT], "quit");
}
