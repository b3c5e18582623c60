#include "amazeng/race_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct record_name record_name_make(const char date[RECORD_DATE_SIZE], uint32_t microseconds,
                                    uint32_t random)
{
    const char *time = date + RECORD_DAY_SIZE;
    struct record_name name;
    text_format(name.text, sizeof name.text,
                "%.10sT%.2s%.2s%.2s-%06" PRIu32 "-%08" PRIx32 RECORD_ENDING, date, time,
                time + strlen("00:"), time + strlen("00:00:"), microseconds, random);
    return name;
}

/* A valid record with a name such as record_name_make() gives. */
static bool is_saved_by_game(const struct race_file *file)
{
    static const char FORM[] = "####-##-##T######-######-########" RECORD_ENDING;
    const char *name = file->name.text;

    for (size_t i = 0; i < sizeof FORM; i++) {
        const bool is_hex = name[i] && strchr("0123456789abcdefABCDEF", name[i]);
        if (FORM[i] == '#' ? !is_hex : name[i] != FORM[i])
            return false;
    }
    return file->is_valid;
}

static const char *racer_of(const struct race_file *file)
{
    const struct match *match = &file->summary.match;
    return match->seat == SEAT_NONE ? "" : match->names[match->seat].text;
}

static int compare_strings(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

/*
 * A renamed file is the player's own if its racer also ran a race that the game saved here. If the
 * game has saved none, there is no way to tell, and all count.
 */
static bool mark_own(struct race_file *files, size_t count)
{
    const char **racers = calloc(count + 1, sizeof *racers);
    size_t known = 0;

    if (!racers)
        return false;
    for (size_t i = 0; i < count; i++)
        if (is_saved_by_game(&files[i]))
            racers[known++] = racer_of(&files[i]);
    qsort(racers, known, sizeof *racers, compare_strings);
    for (size_t i = 0; i < count; i++) {
        const char *racer = racer_of(&files[i]);
        files[i].is_own =
            known == 0 || bsearch(&racer, racers, known, sizeof *racers, compare_strings) != NULL;
    }
    free(racers);
    return true;
}

/* A finish, in a group of those that it is compared with: the same course and racer. */
struct finish {
    struct race_file *file;
    struct label course;
    const char *racer; /* empty to compare all racers */
    bool is_first_run; /* of a random maze, entered on the course that its retries have */
};

static int compare_groups(const struct finish *a, const struct finish *b)
{
    const int by_course = strcmp(a->course.text, b->course.text);
    return by_course != 0 ? by_course : strcmp(a->racer, b->racer);
}

/* By group, then fastest first, then oldest first. */
static int compare_finishes(const void *first, const void *second)
{
    const struct finish *a = first;
    const struct finish *b = second;
    const int by_group = compare_groups(a, b);

    if (by_group != 0)
        return by_group;
    if (a->file->summary.own_ms != b->file->summary.own_ms)
        return a->file->summary.own_ms < b->file->summary.own_ms ? -1 : 1;
    return (a->file > b->file) - (a->file < b->file);
}

/* There is room for two finishes for each file. */
static void mark_bests(struct race_file *files, size_t count, struct finish *finishes)
{
    size_t entered = 0;

    for (struct race_file *file = files; file < files + count; file++) {
        file->summary.is_best = file->is_best_on_seed = false;
        if (!file->is_own || file->summary.own_steps == 0)
            continue;
        finishes[entered++] = (struct finish){file, summary_course(&file->summary), "", false};
        if (!file->summary.match.chosen_seed)
            finishes[entered++] =
                (struct finish){file, summary_seed_course(&file->summary), "", true};
    }
    qsort(finishes, entered, sizeof *finishes, compare_finishes);

    const struct finish *fastest = finishes;
    for (const struct finish *finish = finishes; finish < finishes + entered; finish++) {
        if (compare_groups(fastest, finish) != 0)
            fastest = finish;
        if (!fastest->is_first_run)
            fastest->file->summary.is_best = true;
        else if (!finish->is_first_run)
            fastest->file->is_best_on_seed = true;
    }
}

/*
 * Only files that the game named are removed, and only they can displace one. Each racer keeps a
 * best of their own, because a friend's record may come with the name that their game gave it.
 */
static void mark_removable(struct race_file *files, size_t count, struct finish *finishes)
{
    size_t entered = 0;
    size_t newer = 0;

    for (size_t i = count; i-- > 0;) {
        struct race_file *file = &files[i];
        file->is_removable = false;
        if (!is_saved_by_game(file))
            continue;
        file->is_removable = newer++ >= RECORD_NEWEST_KEPT;
        if (file->summary.own_steps > 0)
            finishes[entered++] =
                (struct finish){file, summary_course(&file->summary), racer_of(file), false};
    }
    qsort(finishes, entered, sizeof *finishes, compare_finishes);
    for (size_t i = 0; i < entered; i++)
        if (i == 0 || compare_groups(&finishes[i - 1], &finishes[i]) != 0)
            finishes[i].file->is_removable = false;
}

/* Within a second, the names that the game gives have the order. */
static int compare_ages(const void *first, const void *second)
{
    const struct race_file *a = first;
    const struct race_file *b = second;
    const int by_date = strcmp(a->summary.date, b->summary.date);
    return by_date != 0 ? by_date : strcmp(a->name.text, b->name.text);
}

bool race_files_rank(struct race_file *files, size_t count)
{
    struct finish *finishes = calloc(2 * count + 1, sizeof *finishes);

    qsort(files, count, sizeof *files, compare_ages);
    const bool has_memory = finishes && mark_own(files, count);
    if (has_memory) {
        mark_bests(files, count, finishes);
        mark_removable(files, count, finishes);
    }
    free(finishes);
    return has_memory;
}

static bool counts_for(const struct summary *summary, const struct label *course)
{
    return strcmp(summary_course(summary).text, course->text) == 0 ||
           strcmp(summary_seed_course(summary).text, course->text) == 0;
}

const struct race_file *race_files_best(const struct race_file *files, size_t count,
                                        const struct label *course, const struct race_file *except)
{
    const struct race_file *best = NULL;

    for (size_t i = 0; i < count; i++) {
        const struct summary *summary = &files[i].summary;
        if (&files[i] != except && files[i].is_own && summary->own_steps > 0 &&
            (!best || summary->own_ms < best->summary.own_ms) && counts_for(summary, course))
            best = &files[i];
    }
    return best;
}
