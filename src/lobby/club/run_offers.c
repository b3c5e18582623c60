/* What each player is told of runs: whose is next, and the news of their own. */
#include "lobby/link.h"
#include "lobby/place.h"
#include "people.h"
#include "run_races.h"
#include "standings.h"

#define ROUND_INTERVAL (2 * SECOND) /* between rounds of lines to everybody */

enum { PLAYERS_IN_A_TURN = 4 }; /* each costs a few passes over the runs */

struct runs *lobby_runs(const struct lobby *lobby)
{
    return scores_runs(lobby->club->standings.scores);
}

const struct run *run_offers_next(const struct player *player)
{
    const struct runner *runner = &player->club->runner;
    return runs_choose(lobby_runs(player->lobby), &player->owner, runner->watched,
                       fewer(runner->watched_count, MAZES_WATCHED));
}

void run_offers_note_watched(struct player *player, const struct table *table)
{
    struct runner *runner = &player->club->runner;

    for (uint32_t i = 0; i < fewer(runner->watched_count, MAZES_WATCHED); i++)
        if (runner->watched[i] == table->go.seed)
            return;
    runner->watched[runner->watched_count++ % MAZES_WATCHED] = table->go.seed;
    if (runs_have_maze(lobby_runs(player->lobby), table->go.seed))
        run_offers_mark_changed(player->lobby);
}

/* Sends nothing if the lines are those that the player had last. */
static void send_lines(struct player *player,
                       void (*send)(const struct player *player, const struct message *message))
{
    struct runner *runner = &player->club->runner;
    const struct run *next = run_offers_next(player);
    struct run_news news[NEWS_LINES];
    const size_t count = runs_news(lobby_runs(player->lobby), &player->owner, news);
    struct message lines[1 + NEWS_LINES] = {{.verb = VERB_RUNS}};
    char text[LINE_MAX_BYTES + 1];
    uint64_t hash = 0;

    if (next)
        lines[0].next_run = (struct next_run){
            owners_name(standings_owners(player->lobby), &next->owner), next->date};
    for (size_t i = 0; i < count; i++)
        lines[1 + i] = (struct message){.verb = VERB_NEWS, .news = news[i]};
    for (size_t i = 0; i <= count; i++) {
        text[message_format(&lines[i], text).length] = '\0';
        hash = text_hash_folded(text, hash);
    }
    for (size_t i = 0; i <= count && (uint32_t)hash != runner->told; i++)
        send(player, &lines[i]);
    runner->told = (uint32_t)hash;
    runner->lines_are_due = false;
}

/* A racer's lines wait for the end of its race. */
static bool is_to_be_told(const struct player *player)
{
    const struct runner *runner = &player->club->runner;
    const struct table *table = place_seat_table(player);

    return runner->wants_lines && runner->lines_are_due && player->link &&
           (!table || table->phase == TABLE_OVER);
}

static void begin_round_if_due(struct lobby *lobby)
{
    struct run_offers *offers = &lobby->club->run_offers;

    if (offers->has_changed && offers->last_told == 0)
        timer_set(&lobby->timers, &offers->timer, later(lobby->now, offers->next_round_at));
}

static void tell_batch(void *owner)
{
    struct lobby *lobby = owner;
    struct run_offers *offers = &lobby->club->run_offers;
    int told = 0;

    if (offers->last_told == 0)
        offers->has_changed = false;
    for (int i = 0; i < ROWS_IN_A_TURN && told < PLAYERS_IN_A_TURN; i++) {
        struct player *player = people_after(lobby, offers->last_told);
        offers->last_told = player ? player->id : 0;
        if (!player) {
            offers->next_round_at = lobby->now + ROUND_INTERVAL;
            begin_round_if_due(lobby);
            return;
        }
        player->club->runner.lines_are_due = true;
        if (is_to_be_told(player)) {
            send_lines(player, player_send_later);
            told++;
        }
    }
    timer_set(&lobby->timers, &offers->timer, lobby->now + GAP_BETWEEN_BATCHES);
}

void run_offers_mark_changed(struct lobby *lobby)
{
    lobby->club->run_offers.has_changed = true;
    begin_round_if_due(lobby);
}

void run_offers_arrived(struct player *player)
{
    player->club->runner.told = 0;
    player->club->runner.lines_are_due = true;
    run_offers_changed(player);
    if (owner_is_guest(&player->owner)) /* who may have come under a new name */
        run_offers_mark_changed(player->lobby);
}

void run_offers_changed(struct player *player)
{
    if (is_to_be_told(player))
        send_lines(player, player_send);
}

void run_offers_start(struct lobby *lobby)
{
    lobby->club->run_offers.timer = (struct timer){.fire = tell_batch, .owner = lobby};
    runs_set_rules(lobby_runs(lobby), &lobby->config.rules, (uint32_t)lobby->config.pace);
    runs_expire(lobby_runs(lobby), (int)(standings_date(lobby) / DAY));
}
