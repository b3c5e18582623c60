/* The rest of the machine: time, entropy, signals, files and the log. Failures leave errno. */
#ifndef AMAZENG_OS_H
#define AMAZENG_OS_H

#include <stdbool.h>
#include <sys/types.h>

#include "amazeng/base.h"

enum {
    OS_DATE_SIZE = sizeof "2026-12-25T10:00:00Z",
    OS_PATH_SIZE = 4096,
    OS_FILE_NAME_SIZE = 256,
};

/* clock.c */

millis clock_now(void);

/* For poll(): the wait until a deadline, or -1 for NEVER. */
int clock_timeout(millis deadline, millis now);

/* The date, which unlike clock_now() may jump. */
millis clock_since_1970(void);

/* Writes the UTC date and time, and returns the microseconds that it leaves out. */
uint32_t clock_date(char date[OS_DATE_SIZE]);

/* system.c */

void system_entropy(void *bytes, size_t count);

/* Raises the limit on open descriptors as far as is allowed and useful, and returns it. */
size_t system_raise_descriptor_limit(void);

/* Non-blocking, and closed on exec. */
bool system_prepare_descriptor(int fd);

/* Until the child has ended, whatever signals come. */
void system_wait_for_child(pid_t child);

/* NULL if it is not known. */
const char *system_login_name(void);
void system_host_name(char *name, size_t size);

/* What somebody else on this machine types to start this program: its name, or else its path. */
void system_program(const char *argv0, char path[OS_PATH_SIZE]);

/*
 * Makes LC_CTYPE a UTF-8 locale, unless it is one. All our text is UTF-8 whatever the environment
 * says, and in the C locale, which is a service's usual one, only ASCII letters have case.
 */
void locale_use_utf8(void);

/* signals.c */

/* Turns these signals into input on the descriptor returned, or gives -1. No failed write kills. */
int signals_catch(const int *signals, size_t count);

/* Undoes signals_catch() and signals_on_crash(), except that a failed write still does not kill. */
void signals_release(void);

/* The same, but signals_next() still gives those that came before. Release afterwards. */
void signals_restore(void);

/* The next that has come, or 0. */
int signals_next(void);

/* Stops as Ctrl-Z would have, and returns when continued. */
void signals_suspend(void);

/* Calls an async-signal-safe function before a crash takes its course. */
void signals_on_crash(void (*last_act)(void));

/* log.c */

void log_open(void);

/* To standard output, with the time. A line that would have to wait is counted and dropped. */
void log_line(const char *format, ...) PRINTF_LIKE(1, 2);

/* files.c */

/* Reads at most limit bytes. The caller frees them. NULL on failure. */
char *file_read(const char *path, size_t limit, size_t *length);

/* Makes the folder if need be. The file appears whole or not at all, and outlasts a power cut. */
bool file_write(const char *folder, const char *name, struct bytes content);

bool file_remove(const char *folder, const char *name);
bool file_join(const char *folder, const char *name, char path[OS_PATH_SIZE]);
bool file_exists(const char *path);

/* 0 if it is not there. */
size_t file_size(const char *folder, const char *name);

/* With its parents, all private, as the XDG specification asks. */
bool folder_make(const char *folder);

/*
 * Makes the folder if need be, and waits until no other process has locked it. Gives a descriptor
 * to close, or -1. Until then, file_write() must not be asked to write directly in that folder.
 */
int folder_lock(const char *folder);

struct file_name {
    char text[OS_FILE_NAME_SIZE];
};

/* The plain files with that ending, unsorted. The caller frees them. A missing folder has none. */
bool folder_list(const char *folder, const char *ending, struct file_name **names, size_t *count);

/* Every file whose name matches the shell pattern. */
void folder_remove_matching(const char *folder, const char *pattern);

/* Removes what killed writers left behind, unless somebody is writing there now. */
void folder_remove_drafts(const char *folder);

#endif
