/* Records: playing one, checking one, and listing all. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "amazeng/archive.h"
#include "amazeng/loop.h"
#include "cmd.h"

static void print_outcome(const struct record *record)
{
    const struct transcript *race = &record->race;
    char sentence[OUTCOME_SIZE];
    char rules[RULES_TEXT_SIZE];

    outcome_sentence(race, SEAT_NONE, sentence);
    rules_describe(&race->match.rules, rules);
    printf("%s, on %s, seed %" PRIu32 ", %.10s.\n", sentence, rules, race->go.seed, record->date);
}

static bool play(const struct settings *settings, const struct record *record,
                 struct exit_report *report)
{
    struct console console;

    if (!console_check(report))
        return false;
    struct ui *ui = ui_new(&settings->screen, NULL, clock_now());
    const bool opened = ui && ui_open_replay(ui, &record->race)
                            ? loop_open_console(&console, &settings->screen, report)
                            : FAIL(report, EXIT_FAILED, "out of memory");
    if (opened) {
        loop_run(&console, ui);
        report->interrupted = console_close(&console);
    }
    ui_free(ui);
    return opened;
}

static void print_race(const struct archive *archive, size_t index)
{
    const struct summary *summary = &archive->summaries[index];
    char file[OS_FILE_NAME_SIZE];
    char rival[LABEL_SIZE];
    char time[DURATION_SIZE];

    text_clean(file, sizeof file, archive->names[index].text);
    outcome_label(&summary->match, other_seat(summary->match.seat), rival);
    outcome_duration(summary->result.ms, time);
    printf("%s  %-4s  %-7s %8s  vs %s\n", file, summary_outcome_word(summary),
           message_ending_word(summary->result.ending), time, rival);
}

static void print_best(const struct summary *summary)
{
    struct rules course = summary->match.rules;
    char rules[RULES_TEXT_SIZE];
    char time[DURATION_SIZE];

    course.first_to = 0; /* a best is for one race, in a series or not */
    rules_describe(&course, rules);
    outcome_duration(summary->own_ms, time);
    printf("best on %s", rules);
    if (summary->match.pace != RACE_DEFAULT_PACE)
        printf(", pace %" PRIu32, summary->match.pace);
    if (summary_is_known_maze(summary))
        printf(", seed %" PRIu32, summary->seed);
    printf(": %s, %" PRIu32 " steps, %.10s\n", time, summary->own_steps, summary->date);
}

static void print_list(const struct archive *archive)
{
    size_t won = 0;
    size_t lost = 0;
    char folder[OS_PATH_SIZE];

    for (size_t i = 0; i < archive->count; i++) {
        print_race(archive, i);
        won += strcmp(summary_outcome_word(&archive->summaries[i]), "won") == 0;
        lost += strcmp(summary_outcome_word(&archive->summaries[i]), "lost") == 0;
    }
    text_clean(folder, sizeof folder, archive->folder);
    printf("%s%zu race%s in %s: %zu won, %zu lost\n", archive->count > 0 ? "\n" : "",
           archive->count, archive->count == 1 ? "" : "s", folder, won, lost);
    for (size_t i = 0; i < archive->count; i++)
        if (archive->summaries[i].is_best)
            print_best(&archive->summaries[i]);
    if (archive->unreadable > 0)
        printf("%zu more could not be read; --check FILE says why\n", archive->unreadable);
}

/* Lists the archive, or with a record to fill, takes its latest. */
static bool use_archive(struct record *latest, struct exit_report *report)
{
    struct archive archive;
    bool done = true;

    if (!archive_open(&archive))
        done = FAIL(report, EXIT_FAILED,
                    "cannot read your races: %s; check XDG_STATE_HOME and HOME", strerror(errno));
    else if (!latest)
        print_list(&archive);
    else if (archive.count == 0 || !archive_load(&archive, archive.count - 1, latest))
        done = FAIL(report, EXIT_FAILED, "there is no race in %s yet; try \"amazeng solo\"",
                    archive.folder);
    archive_close(&archive);
    return done;
}

bool run_replay(struct settings *settings, struct exit_report *report)
{
    struct record record;

    if (settings->list && (settings->check || settings->operand))
        return FAIL(report, EXIT_USAGE, "--list goes without --check and FILE");
    if (settings->list)
        return use_archive(NULL, report);
    if (settings->operand ? !archive_read(settings->operand, &record, report)
                          : !use_archive(&record, report))
        return false;

    const bool done = settings->check || play(settings, &record, report);
    if (done)
        print_outcome(&record);
    transcript_free(&record.race);
    return done;
}
