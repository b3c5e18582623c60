/* The protocol's compound fields, each read or written by one function, as in codec.h. */
#ifndef WIRE_FIELDS_H
#define WIRE_FIELDS_H

#include "codec.h"

/* last is SEAT_NONE where "-" may stand for a seat, else SEAT_1. */
void field_seat(struct codec *codec, enum seat *seat, enum seat last);
void field_seat_names(struct codec *codec, struct name names[SEATS]);
void field_token(struct codec *codec, struct token *token);
void field_steps(struct codec *codec, struct move *move);

/* These are keys, and so optional. */
void field_count(struct codec *codec, const char *key, uint32_t *count);
void field_nonzero(struct codec *codec, const char *key, uint32_t *number); /* left out when 0 */
void field_tag(struct codec *codec, struct tag *tag);
void field_bot(struct codec *codec, enum bot_level *bot);         /* as the server tells it */
void field_bot_request(struct codec *codec, enum bot_level *bot); /* as a client asks for it */
void field_given_rules(struct codec *codec, struct rules *rules);
void field_day(struct codec *codec, struct day *day);
void field_date(struct codec *codec, const char *key, millis *date); /* left out when 0 */
void field_named(struct codec *codec, const char *key, struct name *name);
void field_player(struct codec *codec, const char *key, struct name *name); /* with KEY-number= */
void field_seat_numbers(struct codec *codec, struct name names[SEATS]);
void field_rule(struct codec *codec, struct rules *rules, enum rule rule, bool present);
void field_needs(struct codec *codec, const struct rules *rules);
void field_wins(struct codec *codec, struct match *match);

#endif
