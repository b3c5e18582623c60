#include "amazeng/daily_run.h"

#include <inttypes.h>
#include <string.h>

#include "amazeng/daily_file.h"

_Static_assert((int)DAILY_LINE_SIZE <= (int)REMARK_SIZE, "the line to paste is a remark");

bool daily_run_follow_calendar(struct daily_run *run)
{
    const struct day today = run->today();
    if (strcmp(today.text, run->day.text) == 0)
        return false;
    run->day = today;
    run->has_changed_day = true;
    return true;
}

/* A file that cannot be read is never written over. */
static void go_on_in_memory(struct daily_run *run, const char *fault, struct client *client)
{
    if (!run->in_memory)
        client_notify(client, "Streak not saved: %s", fault);
    run->in_memory = true;
}

/* Afresh before each change, since another terminal may be at the same maze. */
static void load(struct daily_run *run, struct client *client)
{
    char fault[DAILY_FAULT_SIZE];
    if (!(run->in_memory && run->has_log) && !daily_file_read(&run->log, fault))
        go_on_in_memory(run, fault, client);
    run->has_log = true;
}

static void store(struct daily_run *run, struct client *client)
{
    char fault[DAILY_FAULT_SIZE];
    if (!run->in_memory && !daily_file_write(&run->log, fault))
        go_on_in_memory(run, fault, client);
}

void daily_run_start_try(struct daily_run *run, struct client *client)
{
    load(run, client);
    run->try_number = daily_start_try(&run->log, run->day);
    store(run, client);
}

void daily_run_end_try(struct daily_run *run, const struct step *finish, struct client *client)
{
    const uint32_t streak_before = daily_streak(&run->log, run->day);

    if (finish) {
        load(run, client);
        daily_finish_try(&run->log, run->day, run->try_number, finish);
        store(run, client);
    }
    if (daily_share_line(&run->log, run->day, run->share_line))
        memcpy(client->scene.remarks.daily, run->share_line, sizeof run->share_line);

    const uint32_t streak = daily_streak(&run->log, run->day);
    if (streak > streak_before && streak > 1 && !client->notice.text[0])
        client_notify(client, "That makes %" PRIu32 " days in a row.", streak);
}
