/*
 * A run's file is ID.race, or ID-guestN.race for guest N, since a record has only names. The server
 * passes each change to another process, which does the writing, so that no race waits for the
 * disk.
 */
#include "runs_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "amazeng/record.h"
#include "amazeng/scores_file.h"
#include "child.h"

#define FOLDER_ENDING ".runs"
#define FILE_ENDING ".race"
#define GUEST_MARK "-guest"
#define MAX_FILE_KIB 64

enum {
    MAX_FILE_BYTES = MAX_FILE_KIB * 1024,
    MAX_ID = INT32_MAX,           /* half of the range, so that there are always new ones */
    MAX_UNSENT = 4 * 1024 * 1024, /* bytes of changes that wait for a slow disk */
    MAX_NOTES = 128 * 1024,       /* bytes of lines that wait for the log */
};

struct runs_folder {
    char path[OS_PATH_SIZE];
    struct buffer unsent; /* of changes */
    struct buffer notes;  /* lines, each ending in a zero byte */
    bool has_lost_changes;
    struct child writer;
};

/* What the writer is sent. Only the steps that the run has are sent, and none for a removal. */
struct change {
    struct run run;
    struct run_step steps[RUN_MAX_STEPS];
};

static PRINTF_LIKE(2, 3) void note(struct runs_folder *folder, const char *format, ...)
{
    char line[LINE_MAX_BYTES];
    char clean[LINE_MAX_BYTES];
    va_list arguments;

    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    text_clean(clean, sizeof clean, line);
    buffer_append(&folder->notes, (struct bytes){clean, strlen(clean) + 1}, MAX_NOTES);
}

static struct file_name name_of(const struct run *run)
{
    const bool is_guest = owner_is_guest(&run->owner);
    struct file_name name;

    text_format(name.text, sizeof name.text, "%" PRIu32 "%s%s" FILE_ENDING, run->id,
                is_guest ? GUEST_MARK : "", is_guest ? run->owner.guest + 1 : "");
    return name;
}

/* ---- Reading ---- */

static unsigned long id_in(const struct file_name *name)
{
    return strtoul(name->text, NULL, 10);
}

static int compare_ids(const void *a, const void *b)
{
    return (id_in(a) > id_in(b)) - (id_in(a) < id_in(b));
}

static bool take_name(const struct file_name *file, const struct name *racer, struct run *run)
{
    const char *mark = strstr(file->text, GUEST_MARK);
    const unsigned long guest = mark ? strtoul(mark + strlen(GUEST_MARK), NULL, 10) : 0;
    const struct label word = label_printf(mark ? "%s=%lu" : "%s", racer->text, guest);

    run->id = (uint32_t)id_in(file);
    return run->id >= 1 && run->id <= MAX_ID && guest <= MAX_ID &&
           owner_parse(word.text, &run->owner) && strcmp(name_of(run).text, file->text) == 0;
}

/* NULL, or why the record is no run. */
static const char *add_record(struct runs *runs, const struct file_name *name,
                              const struct record *record, const struct walk *walk)
{
    const struct match *match = &record->race.match;
    struct run_step steps[RUN_MAX_STEPS];
    struct run run = {.rules = match->rules,
                      .pace = match->pace,
                      .daily = match->daily,
                      .count = (uint16_t)walk->count,
                      .steps = steps};

    if (!take_name(name, &match->names[match->seat], &run))
        return "its name is not like 17" FILE_ENDING " or 17" GUEST_MARK "12" FILE_ENDING;
    if (walk->count > RUN_MAX_STEPS || walk->steps[walk->count - 1].at > RUN_MAX_MS)
        return "it is too long; a run has at most " QUOTE(RUN_MAX_STEPS) " steps";
    if (match_is_daily(match) ? !match->ranked : match->chosen_seed)
        return "it is practice, in a maze that somebody chose";
    for (size_t i = 0; i < walk->count; i++)
        steps[i] =
            (struct run_step){(unsigned)walk->steps[i].at & RUN_MAX_MS, walk->steps[i].dir & 3};
    timestamp_parse(record->date, &run.date);
    run.date = later(run.date, SECOND);
    run.rules.plan = transcript_plan(&record->race);

    struct maze *maze = maze_build(&run.rules.plan);
    if (!maze)
        return "out of memory";
    run.route = maze_difficulty(maze).route;
    free(maze);
    return runs_add(runs, &run) ? NULL : "it repeats another run, or there is no room for it";
}

static const char *load_file(const struct runs_folder *folder, struct runs *runs,
                             const struct file_name *name, struct stored_fault *fault)
{
    char path[OS_PATH_SIZE];
    struct record record = {0};
    struct walk walk = {0};
    size_t length;
    char *text = file_join(folder->path, name->text, path)
                     ? file_read(path, MAX_FILE_BYTES + 1, &length)
                     : NULL;
    const char *cause = NULL;

    if (!text)
        return strerror(errno);
    if (length > MAX_FILE_BYTES)
        cause = "it is over " QUOTE(MAX_FILE_KIB) " KiB, which no run is";
    else if (!record_read((struct bytes){text, length}, &record, fault))
        cause = fault->reason;
    else if (record_ghost(&record.race, record.race.match.seat, &walk))
        cause = "it has no whole walk to the exit";
    else
        cause = add_record(runs, name, &record, &walk);
    free(walk.steps);
    transcript_free(&record.race);
    free(text);
    return cause;
}

/* ---- Passing changes on ---- */

static void lose_changes(struct runs_folder *folder)
{
    if (!folder->has_lost_changes)
        note(folder, RUNS_FOLDER " is not keeping up; some runs will be lost at a restart");
    folder->has_lost_changes = true;
}

static void queue_change(struct runs_folder *folder, const struct run *run, uint16_t steps)
{
    struct change change = {.run = *run};

    change.run.count = steps;
    memcpy(change.steps, run->steps, steps * sizeof *run->steps);
    if (!buffer_append(&folder->unsent,
                       (struct bytes){(const char *)&change,
                                      offsetof(struct change, steps) + steps * sizeof *run->steps},
                       MAX_UNSENT))
        lose_changes(folder);
}

static void on_added(void *context, const struct run *run)
{
    queue_change(context, run, run->count);
}

static void on_removed(void *context, const struct run *run)
{
    queue_change(context, run, 0);
}

struct runs_folder *runs_folder_open(const char *scores_path, struct runs *runs)
{
    struct runs_folder *folder = calloc(1, sizeof *folder);
    struct stored_fault fault;
    struct file_name *names;
    size_t count;

    if (!folder)
        return NULL;
    folder->writer = CHILD_NONE;
    text_format(folder->path, sizeof folder->path, "%s" FOLDER_ENDING, scores_path);
    runs_set_listener(runs, (struct run_listener){folder, .removed = on_removed});
    if (!folder_list(folder->path, FILE_ENDING, &names, &count))
        note(folder, RUNS_FOLDER " cannot be read: %s: %s", strerror(errno), folder->path);
    if (count > 0)
        qsort(names, count, sizeof *names, compare_ids);
    for (size_t i = 0; i < count; i++) {
        const char *cause = load_file(folder, runs, &names[i], &fault);
        if (cause)
            note(folder, RUNS_FOLDER ": skipped %s: %s", names[i].text, cause);
    }
    for (size_t i = 0; i < count; i++) /* so that no new run replaces a file that was skipped */
        if (id_in(&names[i]) <= MAX_ID)
            runs_reserve_id(runs, (uint32_t)id_in(&names[i]));
    free(names);
    runs_set_listener(runs, (struct run_listener){folder, on_added, on_removed});
    return folder;
}

bool runs_folder_flush(struct runs_folder *folder)
{
    if (folder->unsent.length > 0) {
        const ssize_t sent =
            write(folder->writer.channel, folder->unsent.data, folder->unsent.length);
        if (sent >= 0) {
            buffer_consume(&folder->unsent, (size_t)sent);
        } else if (errno != EAGAIN && errno != EINTR) {
            buffer_clear(&folder->unsent);
            lose_changes(folder);
        }
    }
    for (size_t at = 0; at < folder->notes.length; at += strlen(folder->notes.data + at) + 1)
        log_line("%s", folder->notes.data + at);
    buffer_clear(&folder->notes);
    return folder->unsent.length == 0;
}

void runs_folder_finish(struct runs_folder *folder)
{
    fcntl(folder->writer.channel, F_SETFL, 0); /* a write now waits for room */
    while (!runs_folder_flush(folder))
        continue;
    child_finish(folder->writer);
}

void runs_folder_close(struct runs_folder *folder)
{
    if (!folder)
        return;
    buffer_clear(&folder->unsent);
    buffer_clear(&folder->notes);
    free(folder);
}

/* ---- Writing ---- */

/* As a trial against the clock, so that it names nobody but its owner. */
static bool format_run(const struct run *run, struct buffer *text)
{
    struct maze *maze = maze_build(&run->rules.plan);
    struct record record = {
        .race = {.match = {.id = run->id,
                           .names = {run->owner.name, {.text = NAME_OF_EMPTY_SEAT}},
                           .rules = run->rules,
                           .pace = run->pace,
                           .bot = BOT_GHOST,
                           .daily = run->daily,
                           .ranked = run->daily.text[0] != '\0'},
                 .result = {.ending = ENDING_EXIT, .ms = run_ms(run), .wins = {1, 0}}}};
    cell_id cell = 0;

    if (!maze)
        return false;
    text_format(record.date, sizeof record.date, "%.*sZ", RECORD_DATE_SIZE - 2,
                timestamp_format(run->date).text);
    record.race.match.rules.trial = true;
    record.race.match.rules.first_to = 0;
    record.race.go = (struct go){.seed = run->rules.plan.seed, .checksum = maze_checksum(maze)};
    for (uint32_t i = 0; i < run->count; i++) {
        cell = maze_beside(maze, cell, (enum direction)run->steps[i].dir);
        transcript_append(&record.race,
                          &(struct step){SEAT_0, maze_x(maze, cell), maze_y(maze, cell), i + 1,
                                         .ms = run->steps[i].at});
    }

    const bool written = record_write(&record, text);
    transcript_free(&record.race);
    free(maze);
    return written;
}

/* 0, or the errno. */
static int save(const char *folder, const struct run *run)
{
    struct buffer text = {0};
    const bool saved =
        format_run(run, &text) && file_write(folder, name_of(run).text, buffer_bytes(&text));
    const int error = saved ? 0 : errno;

    buffer_clear(&text);
    return error;
}

static void run_writer(const char *folder, int channel)
{
    /* The signal that stops the server may go to its whole group, while runs are unwritten. */
    static const int IGNORED[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ};
    FILE *changes = fdopen(channel, "rb");
    struct change change;
    struct run *run = &change.run;
    int error = 0;

    for (size_t i = 0; i < COUNT_OF(IGNORED); i++)
        (void)signal(IGNORED[i], SIG_IGN);
    folder_remove_drafts(folder);
    while (changes && fread(&change, offsetof(struct change, steps), 1, changes) == 1 &&
           fread(change.steps, sizeof *change.steps, run->count, changes) == run->count) {
        const int last_error = error;
        run->steps = change.steps;
        if (run->count == 0)
            file_remove(folder, name_of(run).text);
        else
            error = save(folder, run);
        if (error != 0 && last_error == 0)
            log_line(RUNS_FOLDER " cannot be written: %s; new runs last until a restart",
                     strerror(error));
        else if (error == 0 && last_error != 0)
            log_line(RUNS_FOLDER " is being written again");
    }
}

void runs_folder_start(struct runs_folder *folder, int locked_fd, struct listeners *listeners)
{
    folder->writer = child_start(run_writer, folder->path, locked_fd, listeners);
}
