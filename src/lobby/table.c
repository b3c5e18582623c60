/* A table outside the race itself: sitting down, the ready check, rematches and getting up. */
#include <inttypes.h>
#include <stdlib.h>

#include "state.h"

static bool is_public(const struct table *table)
{
    return table->room.text[0] == '\0';
}

/* Live is from MATCH to RESULT. */
void table_set_live(struct table *table, bool live)
{
    struct lobby *lobby = table->lobby;
    lobby->count.races = live ? lobby->count.races + 1 : lobby->count.races - 1;
    if (is_public(table) && live)
        TAILQ_INSERT_HEAD(&lobby->live, table, live);
    else if (is_public(table))
        TAILQ_REMOVE(&lobby->live, table, live);
    lobby_status_changed(lobby);
}

static void stand_up(struct player *player)
{
    player->table->seats[player->seat].player = NULL;
    player->table = NULL;
    player->seat = SEAT_NONE;
    lobby_status_update(player);
}

static void close_table(struct table *table)
{
    watchers_dismiss(table);
    index_remove(&table->listing);
    timer_set(&table->lobby->timers, &table->timer, NEVER);
    free(table->maze);
    free(table);
}

/* Ends a countdown, and the table with it. Who is ready has done no wrong. */
static void break_match(struct table *table)
{
    const struct message rival_failed = {.verb = VERB_ABORT, .aborted = ABORT_RIVAL};
    const struct message was_unready = {.verb = VERB_ABORT, .aborted = ABORT_UNREADY};
    const bool from_queue = table->match.bot == BOT_NONE && !table->match.rematch;
    const struct name room = table->room;
    const struct rules rules = table->match.rules;
    struct player *wronged[SEATS] = {NULL, NULL};

    lobby_log(table->lobby, "abort %s", table->id);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        struct player *player = table->seats[seat].player;
        if (!player)
            continue;
        stand_up(player);
        if (!table->seats[seat].ready)
            player_send(player, &was_unready);
        else if (!from_queue)
            player_send(player, &rival_failed);
        else
            wronged[seat] = player;
        if (from_queue && !wronged[seat])
            address_strike(player->link);
        /* ABORT means "in no queue", also to one who was warming up. */
        queue_leave(player);
    }
    broadcast_all(table, &rival_failed, NULL);
    table_set_live(table, false);
    close_table(table);
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (wronged[seat])
            queue_return(wronged[seat], &room, &rules);
}

static void check_countdown(struct table *table)
{
    const struct lobby_config *config = &table->lobby->config;
    const bool all_ready = table->seats[SEAT_0].ready && table->seats[SEAT_1].ready;
    millis until = NEVER;
    if (all_ready)
        until = table->began + config->countdown;
    else if (config->timeout > 0)
        until = table->began + config->timeout / PATIENCE_SHARE;

    if (table->lobby->now < until)
        timer_set(&table->lobby->timers, &table->timer, until);
    else if (!all_ready || !referee_start(table))
        break_match(table);
}

static void wake(void *owner)
{
    struct table *table = owner;
    if (table->phase == TABLE_COUNTDOWN)
        check_countdown(table);
    else
        referee_wake(table);
}

/* The name is for clients that do not know the bot key. */
static void introduce_bot(struct match *match, const struct ghost *ghost)
{
    struct name *name = &match->names[SEAT_1];
    if (match->bot != BOT_GHOST) {
        text_format(name->text, sizeof name->text, "%s-bot", message_bot_word(match->bot));
    } else if (ghost && ghost->walk.count > 0) {
        *name = ghost->name;
        match->target = (uint32_t)ghost->walk.steps[ghost->walk.count - 1].at;
    } else {
        *name = (struct name){NAME_OF_EMPTY_SEAT};
    }
}

static void begin_match(struct table *table)
{
    struct lobby *lobby = table->lobby;
    struct match *match = &table->match;
    char rules[RULES_TEXT_SIZE];

    match->id = lobby->last_match = lobby->last_match % UINT32_MAX + 1;
    table->phase = TABLE_COUNTDOWN;
    table->began = lobby->now;
    table_set_live(table, true);
    index_remove(&table->listing);
    text_format(table->id, sizeof table->id, "%" PRIu32, match->id);
    if (is_public(table))
        index_add(&lobby->public_tables, &table->listing, table->id, table);
    else
        index_add(&lobby->room_tables, &table->listing, table->room.text, table);

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        struct player *player = table->seats[seat].player;
        table->seats[seat] = (struct seat_state){player, .held_until = NEVER, .ready = !player};
        if (player) {
            match->names[seat] = player->name;
            lobby_status_update(player);
        } else {
            introduce_bot(match, lobby->config.ghost);
        }
    }
    rules_describe(&match->rules, rules);
    lobby_log(lobby, "match %s: %s and %s, %s", table->id, match->names[SEAT_0].text,
              match->names[SEAT_1].text, rules);
    broadcast_match(table);
    watchers_invite(table);
    check_countdown(table);
}

/* The maze is not carved until GO, so a match that is broken has cost next to nothing. */
struct table *table_new(struct lobby *lobby, const struct name *room, const struct rules *rules)
{
    struct table *table = calloc(1, sizeof *table);
    struct maze *maze = maze_new(rules->plan.size);
    if (!table || !maze) {
        free(table);
        free(maze);
        return NULL;
    }
    table->lobby = lobby;
    table->maze = maze;
    table->room = *room;
    table->timer = (struct timer){.fire = wake, .owner = table};
    table->match = (struct match){.rules = *rules,
                                  .countdown = (uint32_t)lobby->config.countdown,
                                  .pace = (uint32_t)lobby->config.pace,
                                  .chosen_seed = rules_has(rules, RULE_SEED)};
    return table;
}

void table_seat(struct table *table, struct player *first, struct player *second,
                enum bot_level bot)
{
    struct player *const clients[SEATS] = {first, second};
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        table->seats[seat].player = clients[seat];
        if (clients[seat]) {
            clients[seat]->table = table;
            clients[seat]->seat = seat;
        }
    }
    table->match.bot = bot;
    begin_match(table);
}

void table_ready(struct player *player, uint32_t id)
{
    struct table *table = player->table;
    if (player->seat == SEAT_NONE || table->phase != TABLE_COUNTDOWN ||
        (id != 0 && id != table->match.id))
        return;
    table->seats[player->seat].ready = true;
    check_countdown(table);
}

void table_again(struct player *player)
{
    struct table *table = player->table;
    const struct seat_state *rival = &table->seats[other_seat(player->seat)];
    const bool asked_before = table->seats[player->seat].wants_again;

    table->seats[player->seat].wants_again = true;
    if (table->match.bot != BOT_NONE || rival->wants_again) {
        table->match.rematch = true;
        for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
            table->match.wins[seat] = table->result.wins[seat];
        begin_match(table);
    } else if (!asked_before) {
        player_tell(rival->player, VERB_OFFER);
    }
}

void table_desert(struct table *table, const struct player *deserter)
{
    if (table->deserted)
        return;
    table->deserted = true;
    table->seats[SEAT_0].wants_again = table->seats[SEAT_1].wants_again = false;
    index_remove(&table->listing);
    broadcast_all(table, &(struct message){.verb = VERB_LEFT}, deserter);
}

/* The ending is what a race in progress is called: forfeit, dropped or paired. */
void table_leave(struct player *player, enum ending ending)
{
    if (player->seat == SEAT_NONE)
        return;
    struct table *table = player->table;
    const enum seat rival = other_seat(player->seat);

    if (table->phase == TABLE_COUNTDOWN) {
        if (table->match.bot == BOT_NONE && !table->match.rematch)
            address_strike(player->link);
        table->seats[rival].ready = true;
        stand_up(player);
        break_match(table);
        return;
    }
    if (table->phase == TABLE_RUNNING)
        referee_end(table, ending == ENDING_PAIRED ? SEAT_NONE : rival, ending,
                    table->lobby->now - table->began);
    stand_up(player);
    table_desert(table, player);
    if (!table->seats[rival].player)
        close_table(table);
}
