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
    const struct summary summary = record_summary(record);
    char sentence[OUTCOME_SIZE];

    outcome_sentence(race, SEAT_NONE, sentence);
    printf("%s, on %s, %s, %.10s.\n", sentence, rules_describe(&race->match.rules).text,
           summary_maze_label(&summary).text, record->date);
}

static bool play(const struct settings *settings, const struct record *record,
                 struct exit_report *report)
{
    struct console console;

    if (!console_check(report))
        return false;
    struct ui *ui = ui_new(&settings->screen, NULL, clock_now());
    const bool opened = ui && ui_open_replay(ui, &record->race)
                            ? console_open(&console, &settings->screen, report)
                            : FAIL(report, EXIT_FAILED, "out of memory");
    if (opened) {
        struct loop loop = {.console = &console, .ui = ui};
        while (ui_is_open(ui) && loop_turn(&loop))
            continue;
        report->interrupted = console_close(&console);
    }
    ui_free(ui);
    return opened;
}

static void print_race(const struct race_file *race)
{
    const struct summary *summary = &race->summary;
    char file[OS_FILE_NAME_SIZE];

    text_clean(file, sizeof file, race->name.text);
    printf("%s  %-4s  %-7s %8s  vs %s\n", file, summary_outcome_word(summary),
           message_ending_word(summary->result.ending), outcome_duration(summary->result.ms).text,
           outcome_label(&summary->match, other_seat(summary->match.seat)).text);
}

static void print_best(const struct summary *summary, bool on_seed)
{
    struct rules course = summary->match.rules;

    course.first_to = 0; /* a best is for one race, in a series or not */
    printf("best on %s", rules_describe(&course).text);
    if (summary->match.pace != RACE_DEFAULT_PACE)
        printf(", pace %" PRIu32, summary->match.pace);
    if (on_seed) {
        printf(", %s", summary_maze_label(summary).text);
    }
    printf(": %s, %" PRIu32 " steps, %.10s\n", outcome_duration(summary->own_ms).text,
           summary->own_steps, summary->date);
}

static void print_list(const struct archive *archive)
{
    const struct race_file *races = archive->files + archive->invalid;
    const size_t count = archive->count - archive->invalid;
    size_t won = 0;
    size_t lost = 0;
    char folder[OS_PATH_SIZE];

    for (size_t i = 0; i < count; i++) {
        print_race(&races[i]);
        won += strcmp(summary_outcome_word(&races[i].summary), "won") == 0;
        lost += strcmp(summary_outcome_word(&races[i].summary), "lost") == 0;
    }
    text_clean(folder, sizeof folder, archive->folder.path);
    printf("%s%zu race%s in %s: %zu won, %zu lost\n", count > 0 ? "\n" : "", count,
           count == 1 ? "" : "s", folder, won, lost);
    for (size_t i = 0; i < count; i++) {
        if (races[i].summary.is_best)
            print_best(&races[i].summary, races[i].summary.match.chosen_seed);
        if (races[i].is_best_on_seed)
            print_best(&races[i].summary, true);
    }
    if (archive->invalid > 0)
        printf("%zu more could not be read; --check FILE says why\n", archive->invalid);
}

/* Lists the archive, or with a record to fill, takes its latest. */
static bool use_archive(struct archive *archive, struct record *latest, struct exit_report *report)
{
    struct stored_fault fault;

    if (!archive_update(archive))
        return FAIL(report, EXIT_FAILED,
                    "cannot read your races: %s; check XDG_STATE_HOME and HOME", strerror(errno));
    if (!latest)
        print_list(archive);
    else if (archive->count == 0 ||
             !archive_load(archive, archive->files[archive->count - 1].name.text, latest, &fault))
        return FAIL(report, EXIT_FAILED, "there is no race in %s yet; try \"amazeng solo\"",
                    archive->folder.path);
    return true;
}

bool run_replay(struct settings *settings, struct exit_report *report)
{
    struct record record;

    if (settings->list && (settings->check || settings->operand))
        return FAIL(report, EXIT_USAGE, "--list goes without --check and FILE");
    if (settings->list)
        return use_archive(settings->archive, NULL, report);
    if (settings->operand ? !archive_read(settings->archive, settings->operand, &record, report)
                          : !use_archive(settings->archive, &record, report))
        return false;

    const bool done = settings->check || play(settings, &record, report);
    if (done)
        print_outcome(&record);
    transcript_free(&record.race);
    return done;
}
