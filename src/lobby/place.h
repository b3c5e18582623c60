/* Where players are: rooms, places and queues, and the lines that report them. */
#ifndef LOBBY_PLACE_H
#define LOBBY_PLACE_H

#include "state.h"

/* ---- place.c ---- */

/* Finds or makes the room (for no name, the public one) and retains it. NULL without memory. */
struct room *room_open(struct lobby *lobby, const struct name *name);

/* Takes one more reference, and returns the room. */
struct room *room_retain(struct room *room);
void room_release(struct room *room);

bool room_is_public(const struct room *room);

/* How many wait in it, or are connected and seated there opposite a person. */
uint32_t room_occupants(const struct room *room);

/* Two windows of one guest meet only in a private room. */
bool room_may_meet(const struct room *room, const struct player *a, const struct player *b);

/* The first in that list of the room's whom the player may meet, or NULL. */
struct player *room_first_rival(const struct room *room, const struct list *list,
                                const struct player *player);

/* As STATE has it, so a player who is idle but in a queue is PLACE_WAITING. */
enum place_kind place_kind(const struct player *player);

/*
 * Who else wants a race in the player's queue; those not held come first. For a player in no queue:
 * its last rival, in the room where they raced, or else somebody in the public queue.
 */
const struct player *place_rival(const struct player *player);

enum hold place_hold(const struct player *player);

/* NULL and SEAT_NONE unless it is seated. */
struct table *place_seat_table(const struct player *player);
enum seat place_seat(const struct player *player);

/* NULL unless it is seated at a table in that phase. */
struct table *place_table_in_phase(const struct player *player, enum table_phase phase);

/* In a countdown, a race or an unfinished series against a person. */
bool place_is_racing_person(const struct player *player);

/* In the countdown or the race of a protected table. */
bool place_is_protected(const struct player *player);

/* Each of these three first takes the player from where it was. */
void place_clear(struct player *player);
void place_sit(struct player *player, struct table *table, enum seat seat);
void place_watch(struct player *player, struct room *room);

/* For a watcher: the table that it follows from now on, or NULL for none. */
void place_follow(struct player *player, struct table *table);

/* Joins the player to a link, or with NULL parts it from the one that it has. */
void place_set_link(struct player *player, struct link *link);

/* Has follow_up_changes() visit the player. place_mark_state_due() also makes a STATE due. */
void place_mark_changed(struct player *player);
void place_mark_state_due(struct player *player);

/* Sends the STATE that is due, if any. Call it if another line must come after STATE. */
void place_announce(struct player *player);

/* ---- pairing.c ---- */

struct pair {
    struct player *first, *second;
};

/* After a few broken matches, the player is not paired until its penalty ends. */
void penalty_count_broken_match(struct player *player);
millis penalty_ends(const struct player *player);

/* Sends DELAY if it has one to serve. */
void penalty_tell(const struct player *player);

/* At the back, or if it has a penalty, once that is over. It must be in no queue. */
void queue_join(struct player *player, struct room *room);

/* At the front, after its rival broke their match. */
void queue_return(struct player *player, struct room *room);

/* When the player's timer fires. */
void queue_end_delay(struct player *player);

/* For a player in a queue. It keeps its turn. A hold withdraws a rematch that it has offered. */
void queue_set_hold(struct player *player, enum hold hold);

/* Does nothing if the player is in no queue. */
void queue_leave(struct player *player);

/*
 * The player has left that table for the queue of the same room, and its rival may call it back for
 * as long as it waits. queue_take_offer() does so: it takes the player out of the queue.
 */
void queue_leave_offer(struct player *player, struct table *table);
struct player *queue_take_offer(struct table *table);

/* The two in the queue who should meet now. False if none should; a poor pairing sets the timer. */
bool pairing_choose(const struct room *room, struct pair *pair);

/* Remembers what a race between people means for each racer's next pairing. */
void pairing_record(const struct race_report *report);

/* Whether each one's last rival was the other. */
bool pairing_just_raced(const struct player *a, const struct player *b);

/* ---- lobby_status.c ---- */

void lobby_status_start(struct lobby *lobby);

/* After the public queue or the set of races has changed. */
void lobby_status_changed(struct lobby *lobby);

/* Starts or stops the player's LOBBY lines, to suit where it is now. */
void lobby_status_update(struct player *player);

void lobby_status_send_stats(struct link *link);

/* Sends the lines that answer LIST. False without memory. */
bool lobby_status_send_list(struct link *link);

#endif
