/* The settings that a command line gives, and the subcommands that act on them. */
#ifndef CMD_CMD_H
#define CMD_CMD_H

#include <stdio.h>

#include "amazeng/archive.h"
#include "amazeng/exit_report.h"
#include "amazeng/lobby.h"
#include "amazeng/ui.h"

/* Bits, so that an option can name all that take it. */
enum subcommand_id {
    CMD_SERVE = 1 << 0,
    CMD_JOIN = 1 << 1,
    CMD_HOST = 1 << 2,
    CMD_SOLO = 1 << 3,
    CMD_WATCH = 1 << 4,
    CMD_STATUS = 1 << 5,
    CMD_REPLAY = 1 << 6,
    CMD_MAZE = 1 << 7,
    CMD_SCORES = 1 << 8,
    CMD_HOME = 1 << 9,
};

struct settings {
    const char *program;     /* argv[0] */
    struct archive *archive; /* the player's records, and with them their state folder */
    const char *operand;
    uint64_t flags; /* a bit for each option that the command line had */
    bool help;

    const char *bind;
    uint16_t port;
    struct lobby_config lobby; /* its rules are the command line's, for every subcommand */
    const char *scores;        /* the file; NULL for none */

    struct name name, room;
    enum bot_level level;
    const char *ghost;
    const char *remember, *identity; /* of a guest; NULL if not given */
    struct day date;                 /* of the daily maze; empty if not given */
    millis arena_length;             /* 0 unless the player asks for an arena */
    bool daily, no_record, projector, list, check, solve, all_time, arena_table;
    struct screen_options screen;
};

struct subcommand {
    enum subcommand_id id;
    const char *name, *operand, *summary;
    bool (*run)(struct settings *settings, struct exit_report *report);
};

bool run_home(struct settings *settings, struct exit_report *report);
bool run_serve(struct settings *settings, struct exit_report *report);
bool run_join(struct settings *settings, struct exit_report *report);
bool run_host(struct settings *settings, struct exit_report *report);
bool run_solo(struct settings *settings, struct exit_report *report);
bool run_watch(struct settings *settings, struct exit_report *report);
bool run_status(struct settings *settings, struct exit_report *report);
bool run_scores(struct settings *settings, struct exit_report *report);
bool run_replay(struct settings *settings, struct exit_report *report);
bool run_maze(struct settings *settings, struct exit_report *report);

#endif
