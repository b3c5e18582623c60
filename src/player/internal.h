/* What each file of the player does for the others. */
#ifndef PLAYER_INTERNAL_H
#define PLAYER_INTERNAL_H

#include "amazeng/player.h"

/* player.c */
void player_fail(struct player *player, const char *format, ...) PRINTF_LIKE(2, 3);

/* contact.c */
void contact_dial(struct player *player);
void contact_send(struct player *player, const struct message *message);
void contact_tell(struct player *player, enum verb verb);
void contact_tick(struct player *player);
millis contact_deadline(const struct player *player);

/* errand.c */
void errand_set(struct player *player, enum errand errand);
void errand_pursue(struct player *player);
void errand_aside(struct player *player, enum verb verb);
void errand_on_pong(struct player *player, const char *word);
void errand_accepted(struct player *player);
void errand_refused(struct player *player, const struct refusal *refusal);
void errand_settle_room(struct player *player);
void errand_interrupted(struct player *player);
void errand_seat_lost(struct player *player);

/* hear.c */
void hear(struct player *player, const struct message *message);

/* stands.c */
void stands_remark(struct player *player, const char *text);
void stands_linger(struct player *player);
void stands_move_on(struct player *player);
void stands_look_round(struct player *player);
void stands_consider(struct player *player, uint32_t id);
void stands_choose(struct player *player);

/* act.c */
void act_on_census(struct player *player, const struct census *census);

/* stride.c */
void stride_reset(struct player *player);
void stride_confirm(struct player *player, const struct step *step);
void stride_tick(struct player *player);
millis stride_deadline(const struct player *player);

#endif
