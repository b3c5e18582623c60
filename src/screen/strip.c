#include "strip.h"

#include <stdarg.h>
#include <stdio.h>

#include "amazeng/text.h"
#include "glyph.h"

enum { TEXT_SIZE = 1024 };

void strip_start(struct strip *strip, int width, bool ascii)
{
    strip->width = width;
    strip->ascii = ascii;
    strip->length = strip->count = 0;
}

void strip_item(struct strip *strip, enum rank rank, int gap)
{
    if (strip->count < STRIP_MAX_ITEMS)
        strip->items[strip->count++] = (struct item){strip->length, 0, gap, rank};
}

static void add_accent(struct strip *strip, uint32_t accent)
{
    struct cell *base = &strip->cells[strip->length - 1];
    if (base->glyph == GLYPH_COVERED)
        base--;
    for (size_t i = 0; i < CELL_ACCENTS && accent <= UINT16_MAX; i++) {
        if (base->accents[i] == 0) {
            base->accents[i] = (uint16_t)accent;
            return;
        }
    }
}

/* All text comes through here, and so nothing reaches the terminal that could steer it. */
void strip_glyph(struct strip *strip, enum style style, uint32_t glyph)
{
    int width = glyph_width(glyph, strip->ascii);
    if (strip->count == 0)
        strip_item(strip, RANK_NEEDED, 0);
    struct item *item = &strip->items[strip->count - 1];

    if (width == 0 && item->length > 0) {
        add_accent(strip, glyph);
        return;
    }
    if (width < 1 || width > strip->width) {
        glyph = '?';
        width = 1;
    }
    if (item->length + width > strip->width) { /* wider than any row: it has to break */
        strip_item(strip, item->rank, 0);
        item = &strip->items[strip->count - 1];
    }
    if (strip->length + width > STRIP_MAX_CELLS || item->length + width > strip->width)
        return;
    for (int i = 0; i < width; i++)
        strip->cells[strip->length++] = cell_of(i == 0 ? glyph : GLYPH_COVERED, style);
    item->length += width;
}

void strip_text(struct strip *strip, enum style style, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    for (const char *next = text; *next;)
        strip_glyph(strip, style, utf8_next(&next));
}

void strip_words(struct strip *strip, enum style style, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    if (*text)
        strip_item(strip, RANK_NEEDED, STRIP_GAP);
    for (const char *next = text; *next;) {
        const uint32_t glyph = utf8_next(&next);
        if (glyph == ' ')
            strip_item(strip, RANK_NEEDED, 1);
        else
            strip_glyph(strip, style, glyph);
    }
}

struct item_set {
    bool has[STRIP_MAX_ITEMS];
};

/* Fills a row from that item on. Gives its width, and the item that starts the next. */
static int fill_row(const struct strip *strip, const struct item_set *dropped, int from, int *width)
{
    *width = 0;
    for (; from < strip->count; from++) {
        const struct item *item = &strip->items[from];
        const int wider = *width + (*width > 0 ? item->gap : 0) + item->length;
        if (dropped->has[from])
            continue;
        if (wider > strip->width)
            break;
        *width = wider;
    }
    return from;
}

static int count_rows(const struct strip *strip, const struct item_set *dropped)
{
    int rows = 0;
    for (int from = 0, width = 0; from < strip->count;) {
        from = fill_row(strip, dropped, from, &width);
        rows += width > 0;
    }
    return rows;
}

/* From the least rank up, and within a rank from the end. */
static struct item_set choose_dropped(const struct strip *strip, int allowed)
{
    struct item_set dropped = {0};
    for (enum rank rank = RANK_SPARE; rank > RANK_NEEDED; rank--)
        for (int i = strip->count - 1; i >= 0; i--)
            if (strip->items[i].rank == rank && count_rows(strip, &dropped) > allowed)
                dropped.has[i] = true;
    return dropped;
}

int strip_rows(const struct strip *strip, int allowed)
{
    const struct item_set dropped = choose_dropped(strip, allowed);
    return count_rows(strip, &dropped);
}

int strip_draw(const struct strip *strip, struct canvas *canvas, int y, int allowed)
{
    const struct item_set dropped = choose_dropped(strip, allowed);
    int rows = 0;

    for (int i = 0, width = 0; i < strip->count;) {
        const int end = fill_row(strip, &dropped, i, &width);
        const int left = (canvas->width - width) / 2;
        for (int x = left; i < end; i++) {
            const struct item *item = &strip->items[i];
            if (dropped.has[i])
                continue;
            x += x > left ? item->gap : 0;
            for (int cell = 0; cell < item->length; cell++)
                canvas_put(canvas, x++, y + rows, strip->cells[item->first + cell]);
        }
        rows += width > 0;
    }
    return rows;
}
