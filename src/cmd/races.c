/* "Your races": gives the list its files, and plays the game against a ghost chosen from it. */
#include <errno.h>
#include <string.h>

#include "amazeng/solo_game.h"
#include "play.h"

static const char *read_folder(void *archive)
{
    return archive_update(archive) ? NULL : strerror(errno);
}

static void follow(struct race_list *list, const struct rules *rules)
{
    const struct archive *archive = list->context;

    list->files = archive->files;
    list->count = (int)archive->count;
    archive_status_line(archive, rules, &list->status);
}

static bool load(void *archive, const char *name, struct record *record, struct stored_fault *fault)
{
    return archive_load(archive, name, record, fault);
}

struct race_list races_of(struct archive *archive)
{
    return (struct race_list){
        .read = read_folder, .follow = follow, .load = load, .context = archive};
}

struct game_ending races_play_ghost(struct race_list *list, struct settings settings,
                                    struct console *console)
{
    const struct transcript *race = &list->chosen.race;
    struct solo solo = {.config = settings.lobby, .archive = settings.archive};
    static struct exit_report report; /* ncurses needs the stack */
    struct game game;

    memset(&report, 0, sizeof report);
    settings.screen.races = NULL;
    list->ghost = GHOST_RACED;
    const char *fault = solo_choose_ghost(&solo, race, record_ghost_seat(race));
    if (!fault && !game_configure(&game, &settings, &report))
        fault = report.message;
    if (!fault && !solo_join(&solo, &game))
        fault = "out of memory";
    if (fault) {
        text_format(list->notice, sizeof list->notice, "It cannot be a ghost: %s.", fault);
    } else {
        game_play(&game, console);
        text_format(list->notice, sizeof list->notice, "%s", game.ending.error);
    }
    solo_free(&solo);
    return fault || game.ending.error[0] ? (struct game_ending){.wants_home = true} : game.ending;
}
