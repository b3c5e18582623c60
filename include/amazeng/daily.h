/* The log of a player's tries at the daily maze. amazeng(6) defines the log's file. */
#ifndef AMAZENG_DAILY_H
#define AMAZENG_DAILY_H

#include "amazeng/record.h"
#include "amazeng/timestamp.h"

enum {
    DAILY_LOG_VERSION = 1,
    DAILY_LOG_MAX_DAYS = 4000, /* more than ten years; the oldest are dropped */
    DAILY_LOG_MAX_BYTES = 1024 * 1024,
    DAILY_SHARE_SIZE = 512,
    DAILY_MAX_MISSED = 1, /* days in a row within a streak: a UTC day cuts across many evenings */
};

struct daily_entry {
    struct day day;
    uint32_t tries;
    uint32_t first_ms;            /* 0 unless the first try was finished */
    uint32_t best_ms, best_steps; /* 0 unless some try was finished */
};

/* Starts as zeros. */
struct daily_log {
    size_t count;
    struct daily_entry entries[DAILY_LOG_MAX_DAYS]; /* oldest first */
};

/* daily.c */

/* The entry is NULL if the day has not been tried. */
const struct daily_entry *daily_find(const struct daily_log *log, struct day day);

/* The day's entry, made empty if there was none. */
struct daily_entry *daily_enter(struct daily_log *log, struct day day);

/* A try counts from its start, so an abandoned one counts too. Returns its number, from 1. */
uint32_t daily_start_try(struct daily_entry *entry);
void daily_finish_try(struct daily_entry *entry, uint32_t try_number, const struct step *finish);

/* True if it has neither a try nor a finish. */
bool daily_entry_is_empty(const struct daily_entry *entry);

/* Adds tries that the log does not have yet. */
void daily_add(struct daily_log *log, const struct daily_entry *more);

/* The days finished since the last gap of over DAILY_MAX_MISSED. Today is not yet missed. */
uint32_t daily_streak(const struct daily_log *log, struct day today);

/* For a menu: "not run, 4-day streak". */
struct label daily_status_line(const struct daily_log *log, struct day today);

/* "3 h left", or "42 min left". Returns how long that stays true. */
millis daily_left_line(millis left, struct label *line);

/* To paste to friends. The way is a command, or empty. False if no try of that day was finished. */
bool daily_share_line(const struct daily_log *log, struct day day, enum race_mode mode,
                      const char *way_to_server, char line[DAILY_SHARE_SIZE]);

/* daily_log.c */

/* False without memory. The caller clears the buffer. */
bool daily_log_write(const struct daily_log *log, struct buffer *text);

/* After a fault the log is empty. */
bool daily_log_read(struct bytes text, struct daily_log *log, struct stored_fault *fault);

#endif
