/* "Your races" of the home screen: shows the list, runs any ghost race, and comes back. */
#include <errno.h>
#include <string.h>

#include "amazeng/archive.h"
#include "amazeng/races_view.h"
#include "amazeng/solo_game.h"
#include "play.h"

static bool load(void *archive, const char *name, struct record *record, struct record_fault *fault)
{
    return archive_load(archive, name, record, fault);
}

/* Selects the named race, or else the newest. */
static bool fill_list(struct race_list *list, struct archive *archive, const char *selected)
{
    if (!archive_update(archive))
        return false;
    list->files = archive->files;
    list->count = (int)archive->count;
    list->selected = 0;
    for (int row = 0; row < list->count; row++)
        if (strcmp(race_list_row(list, row)->name.text, selected) == 0)
            list->selected = row;
    return true;
}

/* What goes wrong becomes the list's notice. */
static void race_ghost(struct race_list *list, struct game game, const struct settings *settings,
                       struct console *console)
{
    const struct transcript *race = &list->chosen.race;
    struct solo solo = {.config = settings->lobby, .archive = settings->archive};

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
    struct race_list list = {.load = load, .context = settings->archive};
    struct record_name selected = {""};
    bool shown;
    bool again;

    do {
        struct ui *ui = ui_new(&settings->screen, NULL, clock_now());
        shown =
            ui && fill_list(&list, settings->archive, selected.text) && ui_open_races(ui, &list);
        again = shown && loop_run(console, ui) && list.wants_ghost;
        ui_free(ui);
        if (again) {
            selected = race_list_row(&list, list.selected)->name;
            race_ghost(&list, *game, settings, console);
        }
    } while (again);
    transcript_free(&list.chosen.race);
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
