/* Places in the queue of a room. Who in a queue meets whom is in pairing.h. */
#ifndef LOBBY_QUEUE_H
#define LOBBY_QUEUE_H

struct player;
struct room;
struct table;

/* At the back, or if its address has a penalty, once that is over. It must be in no queue. */
void queue_join(struct player *player, struct room *room);

/* At the front, after a match fell through by another's fault. */
void queue_return(struct player *player, struct room *room);

/* When the player's timer fires. */
void queue_end_delay(struct player *player);

/* Does nothing to one who is in no queue. */
void queue_leave(struct player *player);

/*
 * The player has left that table for the queue of the same room, and its rival may call it back for
 * as long as it waits. queue_take_offer() does so: it takes the player out of the queue.
 */
void queue_leave_offer(struct player *player, struct table *table);
struct player *queue_take_offer(struct table *table);

#endif
