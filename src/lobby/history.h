/* What a player's last race against a person means for its next pairing. */
#ifndef LOBBY_HISTORY_H
#define LOBBY_HISTORY_H

#include "report.h"

void history_record(const struct race_report *report);

/* Whether each one's last rival was the other. */
bool history_just_raced(const struct player *a, const struct player *b);

#endif
