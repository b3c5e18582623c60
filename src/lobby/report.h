/* A finished race, as one value for all who care about results. */
#ifndef LOBBY_REPORT_H
#define LOBBY_REPORT_H

#include "amazeng/message.h"

/* How two came to sit at a table. A rematch keeps it. */
enum table_origin { ORIGIN_QUEUE, ORIGIN_ROOM, ORIGIN_BOT, ORIGIN_CHALLENGE, ORIGIN_ARENA };

struct race_report {
    const struct match *match;
    enum table_origin origin;
    struct result result;
    struct player *players[SEATS]; /* NULL for a bot */
    uint32_t steps[SEATS];
    bool got_somewhere[SEATS]; /* see SOMEWHERE_DISTANCE */
    bool walked_out;           /* the loser left within WALK_OUT_LIMIT */
};

#endif
