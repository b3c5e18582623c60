/* What each file of the player does for the others. */
#ifndef CLIENT_INTERNAL_H
#define CLIENT_INTERNAL_H

#include "amazeng/client.h"

/* player.c */
void client_fail(struct client *client, const char *format, ...) PRINTF_LIKE(2, 3);

/* contact.c */
void contact_dial(struct client *client);
void contact_send(struct client *client, const struct message *message);
void contact_tell(struct client *client, enum verb verb);
void contact_tick(struct client *client);
millis contact_deadline(const struct client *client);

/* errand.c */
void errand_set(struct client *client, enum errand errand);
void errand_pursue(struct client *client);
void errand_aside(struct client *client, enum verb verb);
void errand_on_pong(struct client *client, const char *word);
void errand_accepted(struct client *client);
void errand_refused(struct client *client, const struct err *err);
void errand_settle_room(struct client *client);
void errand_interrupted(struct client *client);
void errand_seat_lost(struct client *client);

/* hear.c */
void hear(struct client *client, const struct message *message);

/* stands.c */
void stands_remark(struct client *client, const char *text);
void stands_linger(struct client *client);
void stands_move_on(struct client *client);
void stands_look_round(struct client *client);
void stands_consider(struct client *client, uint32_t id);
void stands_choose(struct client *client);

/* act.c */
void act_on_census(struct client *client, const struct stats *stats);

/* stride.c */
void stride_reset(struct client *client);
void stride_confirm(struct client *client, const struct step *step);
void stride_tick(struct client *client);
millis stride_deadline(const struct client *client);

#endif
