#include "ranking.h"

#include <stdlib.h>
#include <string.h>

/* Equal scores go to more wins, fewer losses, more draws, and then to whoever got there first. */
static bool is_ahead(const struct tally *a, const struct tally *b)
{
    if (a->score != b->score)
        return a->score > b->score;
    if (a->wins != b->wins)
        return a->wins > b->wins;
    if (a->losses != b->losses)
        return a->losses < b->losses;
    if (a->draws != b->draws)
        return a->draws > b->draws;
    return a->reached < b->reached;
}

static int compare_rows(const void *left, const void *right)
{
    const struct tally *a = *(struct tally *const *)left;
    const struct tally *b = *(struct tally *const *)right;
    return is_ahead(b, a) - is_ahead(a, b);
}

static void sort(struct ranking *ranking)
{
    if (!ranking->sorted)
        qsort(ranking->rows, ranking->count, sizeof(struct tally *), compare_rows);
    ranking->sorted = true;
}

/* In a sorted table. No two tallies tie, so for one that is in it this is its index. */
static uint32_t count_ahead(const struct ranking *ranking, const struct tally *tally)
{
    uint32_t low = 0;
    uint32_t high = ranking->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (is_ahead(ranking->rows[middle], tally))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool ranking_reserve(struct ranking *ranking, uint32_t capacity)
{
    struct tally **rows = realloc(ranking->rows, capacity * sizeof(struct tally *));
    if (rows)
        ranking->rows = rows;
    return rows != NULL;
}

static void move_row(struct ranking *ranking, uint32_t from, uint32_t to)
{
    struct tally **rows = ranking->rows;
    struct tally *moved = rows[from];
    if (to < from)
        memmove(rows + to + 1, rows + to, (from - to) * sizeof(struct tally *));
    else
        memmove(rows + from, rows + from + 1, (to - from) * sizeof(struct tally *));
    rows[to] = moved;
}

void ranking_update(struct ranking *ranking, struct tally *tally, const struct tally *figures)
{
    const bool is_new = tally->reached == 0;
    uint32_t from = ranking->count;
    uint32_t to = ranking->count;

    if (ranking->sorted) {
        to = count_ahead(ranking, figures);
        if (!is_new)
            from = count_ahead(ranking, tally);
        if (to > from)
            to--; /* its own old row was among those ahead */
    }
    if (is_new)
        ranking->rows[ranking->count++] = tally;
    if (from != to)
        move_row(ranking, from, to);
    *tally = *figures;
}

void ranking_clear(struct ranking *ranking)
{
    for (uint32_t i = 0; i < ranking->count; i++)
        *ranking->rows[i] = (struct tally){0};
    ranking->count = 0;
}

const struct tally *ranking_at(struct ranking *ranking, uint32_t index)
{
    sort(ranking);
    return ranking->rows[index];
}

uint32_t ranking_index_of(struct ranking *ranking, const struct tally *tally)
{
    sort(ranking);
    return count_ahead(ranking, tally);
}
