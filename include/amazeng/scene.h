/* One race as it appears to a racer, a watcher or a replay. It does not judge the steps. */
#ifndef AMAZENG_SCENE_H
#define AMAZENG_SCENE_H

#include "amazeng/transcript.h"
#include "amazeng/wrong_turns.h"

enum stage { STAGE_NONE, STAGE_COUNTDOWN, STAGE_RUNNING, STAGE_OVER };

enum rematch {
    REMATCH_OPEN,
    REMATCH_RIVAL_OFFERED,
    REMATCH_WE_OFFERED,
    REMATCH_RIVAL_LEFT,
    REMATCH_CONNECTION_LOST, /* our connection broke, so the rival may not have left */
};

enum mark {
    MARK_TRAIL_0 = 1 << 0,
    MARK_TRAIL_1 = 1 << 1,
    MARK_GUESSED = 1 << 2, /* own trail that the server may not have confirmed yet */
    MARK_SEEN = 1 << 3,    /* through the fog */
    MARK_ROUTE = 1 << 4,   /* on the shortest route, once the race is over */
    MARK_WRONG_0 = 1 << 5, /* part of a wrong turn */
    MARK_WRONG_1 = 1 << 6,
};

/* The count on the screen. It runs from "left" at "since" to 0 at "go_at", at an even rate. */
struct countdown {
    millis since, left, go_at;
};

enum { REMARK_SIZE = 512 };

/* What the player's records say of a result. The app fills it in, and each text may be empty. */
struct remarks {
    struct label best;
    bool is_record;
    char daily[REMARK_SIZE]; /* the line to paste */
    bool offers_glide;
};

/* Starts as zeros, and ends with scene_free(). */
struct scene {
    enum stage stage;
    struct match match;
    millis began; /* when the countdown began, and after GO when the race did */
    millis date;  /* the server's at the MATCH; 0 if unknown, as in a replay */
    struct countdown countdown;
    bool revealed; /* a replay: nothing is hidden, though the match has a seat of our own */

    /* from GO */
    struct maze *maze;
    uint32_t seed;
    struct racer racers[SEATS]; /* as the server has them */
    cell_id guess;              /* where the own racer will be when the server has caught up */
    bool gliding;               /* the own racer is moving by itself; the prediction sets it */
    bool has_kept_key;          /* while it is, with a direction for the next fork */
    enum direction kept_key;
    millis held_until[SEATS]; /* NEVER unless that racer is away */
    uint16_t nearest[SEATS];  /* the fewest steps from the exit that each racer has been */
    struct wrong_turns wrong_turns[SEATS];

    /* from RESULT */
    struct result result;
    enum rematch rematch;
    struct remarks remarks;
    millis next_race_at; /* of a series; NEVER if none starts by itself */

    /* from SERIES */
    bool series_over;
    struct series_result series;

    struct distance_map to_exit;
    uint8_t marks[MAZE_MAX_CELLS];
};

enum scene_start { SCENE_STARTED, SCENE_OTHER_MAZE, SCENE_NO_MEMORY };

void scene_match(struct scene *scene, const struct match *match, millis now);

/* START. The rest of the count is stretched or squeezed to end then. */
void scene_start_in(struct scene *scene, millis wait, millis now);
enum scene_start scene_go(struct scene *scene, const struct go *go, millis now);

/* False, with nothing changed, for a position off the grid. */
bool scene_step(struct scene *scene, const struct step *step, millis now);
void scene_result(struct scene *scene, const struct result *result);

void scene_series_over(struct scene *scene, const struct series_result *series);

/* Ignored if a later event has made it out of date. */
void scene_rematch_news(struct scene *scene, enum rematch news);

/* Back to the moment of GO. */
void scene_rewind(struct scene *scene);

void scene_guess(struct scene *scene, cell_id cell);
void scene_forget_guesses(struct scene *scene);
void scene_free(struct scene *scene);

/* The seat drawn as "you": the player's own, or for a watcher the first. */
static inline enum seat scene_own_seat(const struct scene *scene)
{
    return scene->match.seat == SEAT_NONE ? SEAT_0 : scene->match.seat;
}

/* False when the race is against the clock alone. */
static inline bool scene_has_rival(const struct scene *scene)
{
    return !name_is_empty_seat(&scene->match.names[SEAT_1]);
}

/* What to draw. */
cell_id scene_position(const struct scene *scene, enum seat seat);
bool scene_has_trail(const struct scene *scene, enum seat seat, cell_id cell);
bool scene_went_wrong(const struct scene *scene, enum seat seat, cell_id cell);
bool scene_is_foggy(const struct scene *scene);

/* Whether the viewer is in the race now, and so may not see all of it. */
bool scene_is_racing(const struct scene *scene);

/* Fog hides the rival where it hides the walls. Glide hides them where you have not been. */
bool scene_shows_racer(const struct scene *scene, enum seat seat);
bool scene_shows_trail(const struct scene *scene, enum seat seat, cell_id cell);

/* Whether the result goes into that racer's wrong turns: a player's own, or for a watcher both. */
bool scene_reviews(const struct scene *scene, enum seat seat);

/* Whether it marks the fork where their worst one began. */
bool scene_shows_worst_fork(const struct scene *scene, enum seat seat);

/* The fewest steps to the exit, from where a racer is and from the start. */
int scene_to_go(const struct scene *scene, enum seat seat);
int scene_route_length(const struct scene *scene);

enum { QUARTERS = 4 };

/* The whole quarters of the shortest route that a racer had covered at their nearest. */
int scene_best_quarters(const struct scene *scene, enum seat seat);

struct count {
    int seconds;  /* to show. It stays at 1 while GO may be on its way. */
    bool overdue; /* GO is later than lag explains, so a racer is not ready */
    millis changes_at;
};

struct count scene_count(const struct scene *scene, millis now);

/* A replay of a transcript, which outlives it. It ends with scene_free() on its scene. */
struct replay {
    const struct transcript *transcript;
    struct scene scene;
    size_t shown; /* steps */
    millis clock; /* the race's */
    millis ticked_at;
    uint16_t percent; /* of real speed */
    bool paused;
};

enum replay_control {
    REPLAY_PAUSE,
    REPLAY_FORWARD,
    REPLAY_BACK,
    REPLAY_FASTER,
    REPLAY_SLOWER,
    REPLAY_RESTART,
};

bool replay_start(struct replay *replay, const struct transcript *transcript, millis now);
void replay_control(struct replay *replay, enum replay_control control, millis now);
void replay_tick(struct replay *replay, millis now);
millis replay_deadline(const struct replay *replay);

#endif
