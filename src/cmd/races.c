/* "Your races" of the home screen: shows the list, runs any ghost race, and comes back. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "amazeng/archive.h"
#include "amazeng/races_view.h"
#include "amazeng/solo_game.h"
#include "play.h"

struct browser {
    struct race_list list;
    struct archive *archive;
    struct record_name selected; /* so that it stays selected in a new listing */
};

/* The newest comes first. */
static const struct race_file *file_in_row(const struct browser *browser, int row)
{
    return &browser->archive->files[browser->archive->count - 1 - (size_t)row];
}

static bool load(void *context, int row, struct record *record, struct record_fault *fault)
{
    const struct browser *browser = context;
    return archive_load(browser->archive, file_in_row(browser, row)->name.text, record, fault);
}

static bool is_best(void *context, int row, const struct summary *summary)
{
    (void)summary;
    return file_in_row(context, row)->summary.is_best;
}

static void forget_listing(struct browser *browser)
{
    if (browser->list.count > 0)
        browser->selected = file_in_row(browser, browser->list.selected)->name;
    free(browser->list.rows);
    browser->list.rows = NULL;
    browser->list.count = browser->list.selected = 0;
}

static bool make_listing(struct browser *browser)
{
    struct race_list *list = &browser->list;

    if (!archive_update(browser->archive))
        return false;
    const size_t count = browser->archive->count;
    list->rows = calloc(count + 1, sizeof *list->rows);
    list->count = list->rows && count < INT_MAX ? (int)count : 0;
    for (int row = 0; row < list->count; row++)
        if (strcmp(file_in_row(browser, row)->name.text, browser->selected.text) == 0)
            list->selected = row;
    return list->rows != NULL;
}

/* What goes wrong becomes the list's notice. */
static void race_ghost(struct race_list *list, struct game game, const struct settings *settings,
                       struct console *console)
{
    const struct transcript *race = &list->chosen.race;
    struct solo solo = {.config = settings->lobby};

    const char *fault = solo_choose_ghost(&solo, race, record_ghost_seat(race));
    if (!fault && !solo_join(&solo, &game))
        fault = "out of memory";
    if (fault) {
        text_format(list->notice, sizeof list->notice, "It cannot be a ghost: %s.", fault);
    } else {
        const struct game_ending ending = game_play(&game, console);
        text_format(list->notice, sizeof list->notice, "%s", ending.error);
    }
    solo_free(&solo);
}

/* False, with errno set, if the list could not be shown. */
static bool browse(const struct game *game, const struct settings *settings,
                   struct console *console)
{
    struct browser browser = {.list = {.context = &browser, .load = load, .is_best = is_best},
                              .archive = settings->archive};
    struct race_list *list = &browser.list;
    bool shown;
    bool again;

    do {
        struct ui *ui = ui_new(&settings->screen, NULL, clock_now());
        shown = ui && make_listing(&browser) && ui_open_races(ui, list);
        again = shown && loop_run(console, ui) && list->wants_ghost;
        ui_free(ui);
        forget_listing(&browser);
        if (again)
            race_ghost(list, *game, settings, console);
    } while (again);
    transcript_free(&list->chosen.race);
    return shown;
}

bool run_races(struct settings *settings, struct exit_report *report)
{
    struct console console;
    struct game game;

    if (!game_prepare(&game, settings, report) ||
        !loop_open_console(&console, &settings->screen, report))
        return false;
    const int cause = browse(&game, settings, &console) ? 0 : errno;
    report->interrupted = console_close(&console);
    return cause ? FAIL(report, EXIT_FAILED, "cannot read your races: %s", strerror(cause)) : true;
}
