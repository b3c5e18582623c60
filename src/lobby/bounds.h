/* Every bound of the lobby that is not an option. amazeng-server(8) lists them for admins. */
#ifndef LOBBY_BOUNDS_H
#define LOBBY_BOUNDS_H

#include "amazeng/base.h"
#include "amazeng/maze.h"
#include "amazeng/transcript.h"

#define DEFAULT_COUNTDOWN (3 * SECOND)
#define DEFAULT_TIMEOUT (15 * SECOND)
#define DEFAULT_GRACE (10 * SECOND)

#define HELLO_LIMIT (10 * SECOND)
#define SPARE_HELLO_LIMIT (1 * SECOND) /* over a cap, only a prompt RESUME gets in */
#define LINGER_LIMIT (10 * SECOND)     /* for a BYE to be read */
#define SHUTDOWN_LINGER_LIMIT (1 * SECOND)
#define RESULT_KEPT (1 * MINUTE)
#define IDLE_RACE_LIMIT (5 * MINUTE)
#define STATUS_INTERVAL (1 * SECOND)
#define FIRST_PENALTY (1 * SECOND)
#define PENALTIES_REMEMBERED (10 * MINUTE)
#define SERIES_PAUSE (4 * SECOND) /* from a result to the next match of a series */

#define WALK_OUT_LIMIT (5 * SECOND) /* leaving a public race sooner than this spoils it */
#define POOR_PAIRING_WAIT (5 * SECOND)

#define PHRASES_AT_ONCE 3
#define PHRASE_WINDOW_SECONDS 3

#define MIN_HEAD_START ((millis)10)
#define MAX_HEAD_START ((millis)250)

#define MAX_DEFERRAL ((millis)300)     /* until deferred output is due */
#define DEFERRAL_OVERDUE ((millis)400) /* after this it ignores DEFERRED_LINKS_IN_A_TURN */

enum {
    TIMEOUT_DIVISOR = 3, /* gives the silence before a ping, and the time for READY */

    LINES_PER_SECOND = 200,
    LINES_BURST = 1000,
    MAX_UNSENT = 64 * 1024,
    MAX_UNSENT_IN_ONE_TURN = 4 * MAX_UNSENT, /* before the shell has had its chance to send */
    MAX_DRAINED = 8 * 1024 * 1024,           /* read and thrown away while a BYE is on its way */

    /* Deferred output is delayed only so much that this many links are served each millisecond. */
    DEFERRED_LINKS_PER_MS = 10,
    DEFERRED_LINKS_IN_A_TURN = 4,
    MAX_DEFERRED_BYTES = 8 * 1024,

    /*
     * Limits that only a low pace lets a racer reach. The burst is this many, and two for each
     * cell, which is enough to explore the whole maze.
     */
    STEPS_PER_SECOND = 500,
    STEPS_BURST = 1000,
    MAX_STEPS_IN_A_RACE = TRANSCRIPT_MAX_STEPS / SEATS, /* so that any race fits in a record */
    MAX_UNSENT_STEP_BYTES = 4 * 1024 * 1024, /* of the rival's steps, on top of MAX_UNSENT */

    /* A racer has made progress once it is this many rows and columns from the start. */
    MIN_PROGRESS = 3,
    LAG_PINGS = 3, /* in a countdown, for each racer */

    CELLS_CARVED_IN_A_TURN = 500, /* no more races start in a turn once this is passed */

    /* Mazes are limited by their cells. This is one connection's share. */
    CELLS_PER_SECOND = 2 * MAZE_MAX_CELLS,
    CELLS_BURST = 10 * MAZE_MAX_CELLS,
    ORDINARY_CELLS = 1000,
    ADDRESS_SHARES = 5, /* of bigger mazes, for one address */
    SERVER_SHARES = 10, /* of bigger mazes and of arenas started, for everybody together */

    ROWS_PER_SECOND = 20000, /* of the pages that a connection asks for */
    ROWS_BURST = 250000,

    FREE_BROKEN_MATCHES = 2, /* before the penalties start */
    MAX_PENALTY_DOUBLINGS = 6,

    MAX_RESULTS_KEPT = 4096,
    MAX_ADDRESSES_REMEMBERED = 4096,

    LOG_LINES_PER_SECOND = 10,
    LOG_LINES_BURST = 2000,
};

#endif
