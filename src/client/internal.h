/* What each file of the player does for the others. */
#ifndef CLIENT_INTERNAL_H
#define CLIENT_INTERNAL_H

#include "amazeng/client.h"

/* player.c */
void client_fail(struct client *client, const char *format, ...) PRINTF_LIKE(2, 3);

/* contact.c */
void connection_dial(struct client *client);
void connection_send(struct client *client, const struct message *message);
void connection_tell(struct client *client, enum verb verb);
void connection_tick(struct client *client);
millis connection_deadline(const struct client *client);

/* errand.c */
void request_set(struct client *client, enum intent intent);
void request_pursue(struct client *client);
void request_aside(struct client *client, enum verb verb);
void request_on_pong(struct client *client, const char *word);
void request_accepted(struct client *client);
void request_refused(struct client *client, const struct err *err);
void request_settle_room(struct client *client);
void request_interrupted(struct client *client);
void request_seat_lost(struct client *client);

/* hear.c */
void hear(struct client *client, const struct message *message);

/* stands.c */
void watcher_remark(struct client *client, const char *text);
void watcher_linger(struct client *client);
void watcher_move_on(struct client *client);
void watcher_look_round(struct client *client);
void watcher_consider(struct client *client, uint32_t id);
void watcher_choose(struct client *client);

/* act.c */
void act_on_census(struct client *client, const struct stats *stats);

/* stride.c */
void prediction_reset(struct client *client);
void prediction_confirm(struct client *client, const struct step *step);
void prediction_tick(struct client *client);
millis prediction_deadline(const struct client *client);

#endif
