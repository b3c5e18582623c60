/* The daily log's reader. What it accepts must survive being written, counted and added to. */
#include "amazeng/daily.h"
#include "fuzz.h"

static void check_rewriting(const struct daily_log *log)
{
    static struct daily_log again;
    struct stored_fault fault;
    struct buffer text = {0};

    REQUIRE(daily_log_write(log, &text) && daily_log_read(buffer_bytes(&text), &again, &fault));
    REQUIRE(again.count == log->count);
    for (size_t i = 0; i < log->count; i++)
        REQUIRE(again.entries[i].best_ms == log->entries[i].best_ms &&
                (i == 0 || strcmp(log->entries[i - 1].day.text, log->entries[i].day.text) < 0));
    buffer_clear(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct daily_log log;
    char line[DAILY_SHARE_SIZE];
    struct stored_fault fault;

    if (!daily_log_read((struct bytes){(const char *)data, size}, &log, &fault)) {
        REQUIRE(log.count == 0 && fault.reason[0] && is_harmless(fault.reason));
        return 0;
    }
    check_rewriting(&log);

    const struct day day =
        log.count > 0 ? log.entries[log.count / 2].day : (struct day){"2026-12-25"};
    struct daily_entry *entry = daily_enter(&log, day);
    daily_finish_try(entry, daily_start_try(entry), &(struct step){.count = 2, .ms = 60});
    REQUIRE(daily_streak(&log, day) > 0 && daily_share_line(&log, day, MODE_CLASSIC, "", line) &&
            is_harmless(line));
    check_rewriting(&log);
    return 0;
}
