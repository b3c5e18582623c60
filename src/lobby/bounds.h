/* Every bound of the lobby that is not an option. amazeng-server(8) lists them for admins. */
#ifndef LOBBY_BOUNDS_H
#define LOBBY_BOUNDS_H

#include "amazeng/base.h"
#include "amazeng/maze.h"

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

enum {
    PATIENCE_SHARE = 3, /* of the timeout: the silence before a ping, and the time for READY */

    LINES_PER_SECOND = 200,
    LINES_BURST = 1000,
    MAX_UNSENT = 64 * 1024,
    MAX_UNSENT_IN_ONE_TURN = 4 * MAX_UNSENT, /* before the shell has had its chance to send */
    MAX_DRAINED = 8 * 1024 * 1024,           /* read and thrown away while a BYE is on its way */

    /* Mazes are rationed by their cells: to each address, and the big ones to all together. */
    CELLS_PER_SECOND = 2 * MAZE_MAX_CELLS,
    CELLS_BURST = 10 * MAZE_MAX_CELLS,
    ORDINARY_CELLS = 1000,
    BIG_MAZE_SHARES = 10,

    FREE_STRIKES = 2, /* matches broken before the penalties start */
    MAX_PENALTY_DOUBLINGS = 6,

    MAX_RESULTS_KEPT = 4096,
    MAX_ADDRESSES_REMEMBERED = 4096,

    LOG_LINES_PER_SECOND = 10,
    LOG_LINES_BURST = 2000,
};

#endif
