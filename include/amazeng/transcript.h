/* A race as one client was told it, and the words for how it went. */
#ifndef AMAZENG_TRANSCRIPT_H
#define AMAZENG_TRANSCRIPT_H

#include "amazeng/message.h"

enum {
    TRANSCRIPT_MAX_STEPS = 400 * 1000,
    TRANSCRIPT_RIVAL_STEPS =
        50 * 1000, /* of those: 25 minutes without a pause, at the usual pace */
    OUTCOME_SIZE = 3 * LABEL_SIZE,
};

/* Starts as zeros, and ends with transcript_free(). */
struct transcript {
    struct match match;
    struct go go;
    struct step *steps;
    size_t count, capacity;
    size_t seat_counts[SEATS];
    struct result result;
    bool out_of_memory; /* so a step is missing */
};

/* transcript.c */

/*
 * Each seat has a share of the steps. Past it only that racer's latest position is kept, as a sync
 * step, so that a racer who never stops moving cannot use up the rival's share.
 */
void transcript_add(struct transcript *transcript, const struct step *step);

/* Keeps the step whatever the shares are. The caller bounds the count. */
void transcript_append(struct transcript *transcript, const struct step *step);
void transcript_free(struct transcript *transcript);

bool transcript_has_own_step(const struct transcript *transcript);

/* The plan of its maze, seed and all. */
struct maze_plan transcript_plan(const struct transcript *transcript);

/* The seat's last line, if that has it at the exit; else NULL. */
const struct step *transcript_finish(const struct transcript *transcript, enum seat seat);

/* outcome.c */

/* A racer as shown to people. Bots, ghosts and runs get a space, which no person's name has. */
struct label outcome_label(const struct match *match, enum seat seat);

/* "12.34 s" or "2:05.10". */
struct label outcome_duration(millis span);

/* The time between two finishes: exactly the difference of the two as outcome_duration() shows. */
struct label outcome_margin(millis a, millis b);

struct age {
    char text[sizeof "2147483647 minutes ago"];
    millis holds_for;
};

/* "3 hours ago". */
struct age outcome_age(millis span);

/* One plain sentence, with no full stop. The reader is "you"; SEAT_NONE names both racers. */
void outcome_sentence(const struct transcript *transcript, enum seat reader,
                      char text[OUTCOME_SIZE]);

#endif
