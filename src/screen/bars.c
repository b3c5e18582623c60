/* The lines of text around a board or on a page: who races, how it ended, what is new, the keys. */
#include <inttypes.h>

#include "glyph.h"
#include "view.h"

enum { MEANING_SIZE = LABEL_SIZE + 16 };

void bar_start(struct strip *strip, const struct screen *screen)
{
    strip_start(strip, screen->canvas.width, screen->options.ascii);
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

static void add_marker(struct strip *strip, const struct scene *scene, enum seat seat)
{
    const struct cell marker = board_marker(scene, seat);
    strip_text(strip, (enum style)marker.style, " %c ", (char)marker.glyph);
}

static bool is_present(const struct scene *scene, enum seat seat)
{
    return !name_is_empty_seat(&scene->match.names[seat]);
}

void bar_racers(struct strip *strip, const struct scene *scene)
{
    const enum seat own = board_own_seat(scene);
    const enum seat rival = other_seat(own);
    const uint32_t *wins = scene->stage == STAGE_OVER ? scene->result.wins : scene->match.wins;
    char label[LABEL_SIZE];

    strip_item(strip, RANK_NEEDED, STRIP_GAP);
    add_marker(strip, scene, own);
    outcome_label(&scene->match, own, label);
    strip_text(strip, STYLE_STRONG, " %s", label);
    if (scene->match.seat != SEAT_NONE)
        strip_text(strip, STYLE_PLAIN, " (you)");

    strip_item(strip, RANK_NEEDED, 2);
    if (is_present(scene, rival) && (wins[own] > 0 || wins[rival] > 0))
        strip_text(strip, STYLE_PLAIN, "%" PRIu32 " - %" PRIu32, wins[own], wins[rival]);
    else
        strip_text(strip, STYLE_FAINT, "vs");

    strip_item(strip, RANK_NEEDED, 2);
    outcome_label(&scene->match, rival, label);
    strip_text(strip, STYLE_STRONG, "%s", label);
    if (is_present(scene, rival)) {
        strip_text(strip, STYLE_PLAIN, " ");
        add_marker(strip, scene, rival);
    }
}

static void add_headline(struct strip *strip, const struct scene *scene)
{
    const enum seat winner = scene->result.winner;
    char label[LABEL_SIZE];

    strip_item(strip, RANK_NEEDED, STRIP_GAP);
    if (winner == SEAT_NONE) {
        strip_text(strip, STYLE_FIELD,
                   scene->result.ending == ENDING_DRAW ? " Draw " : " No winner ");
    } else if (scene->match.seat == SEAT_NONE) {
        outcome_label(&scene->match, winner, label);
        strip_text(strip, STYLE_WON, " %s won ", label);
    } else if (winner == scene->match.seat) {
        strip_text(strip, STYLE_WON, " You won ");
    } else {
        strip_text(strip, STYLE_LOST, " You lost ");
    }
}

/* When the racer in the other seat of a trial got out or was going to, or 0 if nobody knows. */
static millis time_to_beat(const struct scene *scene)
{
    return scene->to_go[SEAT_1] == 0 ? scene->racers[SEAT_1].stepped_at : scene->match.target;
}

static void add_reason(struct strip *strip, const struct scene *scene)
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
    strip_item(strip, RANK_NEEDED, 1);
    strip_text(strip, STYLE_PLAIN, "%s %s", reason, time);

    if (finished_trial && time_to_beat(scene) > 0) {
        const millis lead = time_to_beat(scene) - result->ms;
        outcome_duration(later(lead, -lead), time);
        strip_text(strip, STYLE_STRONG, ", %s %s", time, lead < 0 ? "behind" : "ahead");
    }
}

void bar_verdict(struct strip *strip, const struct scene *scene)
{
    const enum seat own = board_own_seat(scene);
    const enum seat order[SEATS] = {own, other_seat(own)};

    add_headline(strip, scene);
    add_reason(strip, scene);
    for (size_t i = 0; i < SEATS && is_present(scene, order[i]); i++) {
        const struct cell marker = board_marker(scene, order[i]);
        /* Against a ghost the difference in time says more. */
        strip_item(strip, i > 0 && scene->match.rules.trial ? RANK_SPARE : RANK_USEFUL, 2);
        strip_glyph(strip, (enum style)marker.style, marker.glyph);
        const uint32_t steps = scene->racers[order[i]].steps;
        strip_text(strip, STYLE_PLAIN, " %" PRIu32, steps);
        if (i == 0)
            strip_text(strip, STYLE_PLAIN, steps == 1 ? " step" : " steps");
        if (scene->to_go[order[i]] > 0)
            strip_text(strip, STYLE_PLAIN, ", %d to go", scene->to_go[order[i]]);
    }
    strip_item(strip, RANK_USEFUL, 2);
    strip_glyph(strip, STYLE_WAY_OUT, GLYPH_ROUTE);
    strip_text(strip, STYLE_PLAIN, " fewest %d", scene->fewest);
}

static void add_quit_warning(struct strip *strip, const struct screen *screen,
                             const struct player *player)
{
    const char *key = screen->bindings.labels[COMMAND_QUIT];
    if (player->has_company)
        strip_words(strip, STYLE_ALERT,
                    "Others are playing here, and your server ends with you: %s again to quit",
                    key);
    else
        strip_words(strip, STYLE_ALERT, "Press %s again to forfeit and quit", key);
}

static void add_table_news(struct strip *strip, struct screen *screen, const struct player *player)
{
    const struct scene *scene = &player->scene;
    char label[LABEL_SIZE];

    for (enum seat seat = SEAT_0; seat <= SEAT_1 && scene->stage == STAGE_RUNNING; seat++) {
        outcome_label(&scene->match, seat, label);
        if (scene->held_until[seat] != NEVER)
            strip_words(strip, STYLE_ALERT, "%s lost the connection: %d s left", label,
                        bar_seconds_until(screen, scene->held_until[seat], player->now));
    }
    if (scene->stage != STAGE_OVER)
        return;

    outcome_label(&scene->match, other_seat(board_own_seat(scene)), label);
    if (scene->rematch == REMATCH_OFFERED)
        strip_words(strip, STYLE_ALERT, "%s wants a rematch", label);
    else if (scene->rematch == REMATCH_ASKED)
        strip_words(strip, STYLE_ALERT, "Rematch offered");
    else if (scene->rematch == REMATCH_DESERTED && !player_is_watching(player))
        strip_words(strip, STYLE_PLAIN, "%s has left", label);
    else if (scene->rematch == REMATCH_CUT_OFF && !player_is_watching(player))
        strip_words(strip, STYLE_PLAIN, "No rematch now");
    if (player->lobby.next.text[0] && !player->queued && !player_is_watching(player))
        strip_words(strip, STYLE_WAY_OUT, "%s is waiting", player->lobby.next.text);
}

void bar_news(struct strip *strip, struct screen *screen, const struct player *player)
{
    if (player->quitting == QUIT_ASKED) {
        add_quit_warning(strip, screen, player);
        return;
    }
    if (player->contact.ever_up && player->contact.state != CONTACT_UP) {
        if (player->phase != PHASE_CONNECTING) /* which has a page to say so */
            strip_words(strip, STYLE_ALERT, "Connection lost (%s), reconnecting",
                        player->contact.trouble);
        return;
    }
    strip_words(strip, STYLE_ALERT, "%s", player->notice);
    if (player->phase == PHASE_MATCH)
        add_table_news(strip, screen, player);
    if (player->queued && player->phase != PHASE_WAITING) {
        strip_item(strip, RANK_USEFUL, STRIP_GAP);
        strip_text(strip, STYLE_WAY_OUT, "still in line");
    }
}

void bar_key(struct strip *strip, enum rank rank, const char *key, const char *meaning)
{
    strip_item(strip, rank, STRIP_GAP);
    strip_text(strip, STYLE_STRONG, "%s", key);
    strip_text(strip, STYLE_FAINT, " %s", meaning);
}

static const char *meaning_of_play(const struct player *player)
{
    if (player->queued)
        return "back";
    if (player->config.room.text[0])
        return "same room";
    return player->phase == PHASE_MATCH && !player_is_watching(player) ? "new rival" : "play";
}

static void add_actions(struct strip *strip, const struct screen *screen,
                        const struct player *player)
{
    const bool solo = player->config.venue == VENUE_SOLO;
    const bool watching = player_is_watching(player);
    const bool crowded = player->phase == PHASE_MATCH && !solo;
    const enum rank pastime = crowded ? RANK_SPARE : RANK_HANDY;
    char bot[MEANING_SIZE];

    text_format(bot, sizeof bot, "%s bot", message_bot_word(player->config.level));
    const struct {
        enum action action;
        enum rank rank;
        const char *meaning;
    } actions[] = {
        {ACTION_REMATCH, RANK_NEEDED,
         player->scene.rematch == REMATCH_OFFERED ? "accept" : "rematch"},
        {ACTION_PLAY, RANK_NEEDED,
         solo && player->phase == PHASE_MATCH ? NULL : meaning_of_play(player)},
        {ACTION_NEXT, RANK_USEFUL, watching ? "next race" : "race anyone"},
        {ACTION_BOT, pastime, bot},
        {ACTION_LEVEL, RANK_SPARE, crowded ? NULL : "level"},
        {ACTION_WATCH, pastime, "watch"},
        {ACTION_FRIEND, pastime, watching ? "watch friends" : "friends"},
    };
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        if (actions[i].meaning && player_offers(player, actions[i].action))
            bar_key(strip, actions[i].rank, screen->bindings.labels[actions[i].action],
                    actions[i].meaning);
}

void bar_keys(struct strip *strip, const struct screen *screen, const struct player *player)
{
    const struct bindings *bindings = &screen->bindings;
    const bool run = screen->options.run;

    if (player_is_racing(player)) {
        bar_key(strip, RANK_USEFUL, "arrows", run ? "run" : "move");
        bar_key(strip, RANK_HANDY, "shift", run ? "steps" : "runs");
    }
    add_actions(strip, screen, player);
    if (player->phase == PHASE_MATCH && player->scene.stage != STAGE_OVER)
        bar_key(strip, RANK_SPARE, bindings->labels[COMMAND_VIEW], "view");
    bar_key(strip, RANK_HANDY, bindings->labels[COMMAND_HELP], "help");
    bar_key(strip, RANK_USEFUL, bindings->labels[COMMAND_QUIT], "quit");
}
