/* The daily maze: a player's tries, bests and streaks, and the words for them. */
#include "amazeng/daily.h"

#include <inttypes.h>
#include <string.h>

/* How many entries are for this day or before it, by binary search. */
static size_t count_up_to(const struct daily_log *log, struct day day)
{
    size_t low = 0;
    size_t high = log->count;

    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(log->entries[middle].day.text, day.text) > 0)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

const struct daily_entry *daily_find(const struct daily_log *log, struct day day)
{
    const size_t count = count_up_to(log, day);
    const bool found = count > 0 && strcmp(log->entries[count - 1].day.text, day.text) == 0;
    return found ? &log->entries[count - 1] : NULL;
}

struct daily_entry *daily_enter(struct daily_log *log, struct day day)
{
    struct daily_entry *entries = log->entries;

    if (daily_find(log, day))
        return &entries[count_up_to(log, day) - 1];
    if (log->count == DAILY_LOG_MAX_DAYS)
        memmove(entries, entries + 1, --log->count * sizeof *entries);
    const size_t place = count_up_to(log, day);
    memmove(entries + place + 1, entries + place, (log->count++ - place) * sizeof *entries);
    entries[place] = (struct daily_entry){.day = day};
    return &entries[place];
}

uint32_t daily_start_try(struct daily_entry *entry)
{
    if (entry->tries < UINT32_MAX)
        entry->tries++;
    return entry->tries;
}

static void add_times(struct daily_entry *entry, const struct daily_entry *more)
{
    if (entry->first_ms == 0)
        entry->first_ms = more->first_ms;
    if (more->best_ms > 0 && (entry->best_ms == 0 || more->best_ms < entry->best_ms)) {
        entry->best_ms = more->best_ms;
        entry->best_steps = more->best_steps;
    }
}

void daily_finish_try(struct daily_entry *entry, uint32_t try_number, const struct step *finish)
{
    add_times(entry, &(struct daily_entry){.first_ms = try_number == 1 ? finish->ms : 0,
                                           .best_ms = finish->ms,
                                           .best_steps = finish->count});
}

bool daily_entry_is_empty(const struct daily_entry *entry)
{
    return entry->tries == 0 && entry->best_ms == 0;
}

void daily_add(struct daily_log *log, const struct daily_entry *more)
{
    if (daily_entry_is_empty(more))
        return;
    struct daily_entry *entry = daily_enter(log, more->day);
    const uint64_t tries = (uint64_t)entry->tries + more->tries;

    entry->tries = tries < UINT32_MAX ? (uint32_t)tries : UINT32_MAX;
    if (entry->tries == 0) /* the file was removed during the try */
        entry->tries = 1;
    add_times(entry, more);
}

uint32_t daily_streak(const struct daily_log *log, struct day today)
{
    int after = day_number(today);
    uint32_t streak = 0;

    for (size_t i = count_up_to(log, today); i-- > 0;) {
        const int day = day_number(log->entries[i].day);
        if (log->entries[i].best_ms == 0)
            continue;
        if (after - day - 1 > DAILY_MAX_MISSED)
            break;
        after = day;
        streak++;
    }
    return streak;
}

/*
 * Beside a streak the words are fewer, to fit a menu's row at 80 columns. A time from a later try
 * is called the best, since a server ranks the first.
 */
struct label daily_status_line(const struct daily_log *log, struct day today)
{
    const struct daily_entry *entry = daily_find(log, today);
    const uint32_t streak = daily_streak(log, today);
    const bool is_finished = entry && entry->best_ms > 0;
    const struct label state = is_finished ? outcome_duration(entry->best_ms)
                                           : label_printf("%s", entry ? "given up" : "not run");
    if (is_finished && entry->tries > 1 && entry->best_ms != entry->first_ms)
        return label_printf("best %s, streak %" PRIu32, state.text, streak);
    if (streak > 0)
        return label_printf("%s, %" PRIu32 "-day streak", state.text, streak);
    return label_printf("%s%s", state.text, entry ? "" : " yet");
}

millis daily_left_line(millis left, struct label *line)
{
    const int minutes = (int)((later(left, 1) + MINUTE - 1) / MINUTE);

    *line = minutes < 60 ? label_printf("%d min left", minutes)
                         : label_printf("%d h left", minutes / 60);
    return (later(left, 1) - 1) % MINUTE + 1;
}

/*
 * To fit in 80 columns, glide's line leaves out the steps, and one with a server gives one time:
 * the first try's if it was finished.
 */
bool daily_share_line(const struct daily_log *log, struct day day, enum race_mode mode,
                      const char *way_to_server, char line[DAILY_SHARE_SIZE])
{
    const struct daily_entry *entry = daily_find(log, day);
    const char *kind = mode == MODE_GLIDE ? "daily glide" : "daily";

    if (!entry || entry->best_ms == 0)
        return false;
    const struct label first =
        entry->first_ms > 0 ? outcome_duration(entry->first_ms) : (struct label){"given up"};
    const struct label best = outcome_duration(entry->best_ms);
    const struct label steps = label_printf(" in %" PRIu32 " steps", entry->best_steps);
    if (*way_to_server)
        text_format(line, DAILY_SHARE_SIZE, "amazeng %s %s: %s %s; %s", kind, day.text,
                    entry->first_ms > 0 ? "first try" : "practice",
                    entry->first_ms > 0 ? first.text : best.text, way_to_server);
    else
        text_format(line, DAILY_SHARE_SIZE,
                    "amazeng %s %s: first try %s, best %s%s, %" PRIu32 " %s", kind, day.text,
                    first.text, best.text, mode == MODE_CLASSIC ? steps.text : "", entry->tries,
                    entry->tries == 1 ? "try" : "tries");
    return true;
}
