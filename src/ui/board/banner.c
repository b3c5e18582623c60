#include "banner.h"

#include <limits.h>

#include "ui/widgets/columns.h"

enum {
    WORD_GAP = 5, /* dots between the headline and the figure */
    WIDEST_TEXT = 78,
    USUAL_SENTENCES = 6, /* centring by the true count would move the letters when a note arrives */
};

static void write_sentence(struct flow *line, const struct sentence *sentence, int gap)
{
    const struct frame measuring = {.ascii = line->ascii};

    if (columns_width(&measuring, sentence->text) <= line->width) {
        flow_item(line, sentence->priority, gap);
        flow_text(line, sentence->style, "%s", sentence->text);
    } else if (sentence->priority == PRIORITY_NEEDED || sentence->priority == PRIORITY_USEFUL) {
        flow_item(line, PRIORITY_NEEDED, gap);
        flow_words(line, sentence->style, "%s", sentence->text);
    }
}

/* A gap as wide as the line starts a new row. */
static void write_with_gap(const struct verdict *verdict, struct flow *line, int gap)
{
    flow_start(line, line->width, line->ascii);
    for (size_t i = 0; i < verdict->count; i++)
        write_sentence(line, &verdict->sentences[i], gap);
}

void banner_write_sentences(const struct verdict *verdict, struct flow *line, int rows)
{
    write_with_gap(verdict, line, line->width);
    if (flow_rows(line, INT_MAX) > rows)
        write_with_gap(verdict, line, FLOW_GAP);
}

/* In ASCII a dot is a #, and a word of those is hard to read unless they are filled in. */
static enum style headline_style(const struct verdict *verdict, bool ascii)
{
    return ascii ? verdict->sentences[0].style : verdict->style;
}

static enum style figure_style(bool ascii)
{
    return ascii ? STYLE_FIELD : STYLE_PLAIN;
}

static bool fits(int width, const struct canvas *canvas)
{
    return width > 0 && width <= canvas->width;
}

static const char *headline_for(const struct verdict *verdict, const struct canvas *canvas)
{
    return fits(big_text_width(verdict->headline, BIG_NARROW), canvas) ? verdict->headline
                                                                       : verdict->short_headline;
}

/* False, with nothing drawn, if they do not fit. */
static bool draw_side_by_side(const struct verdict *verdict, struct canvas *canvas,
                              enum big_size size, bool ascii)
{
    const char *headline = headline_for(verdict, canvas);
    const int gap = verdict->figure[0] ? WORD_GAP * (int)size : 0;
    const int indent = big_text_width(headline, size) + gap;
    const int width = indent + big_text_width(verdict->figure, size);
    const int left = (canvas->width - width) / 2;

    if (!fits(width, canvas))
        return false;
    big_text_draw(canvas, (struct point){left, 0}, headline, size, headline_style(verdict, ascii));
    big_text_draw(canvas, (struct point){left + indent, 0}, verdict->figure, size,
                  figure_style(ascii));
    return true;
}

void banner_draw_above(const struct verdict *verdict, struct canvas canvas, bool ascii)
{
    const int top = BIG_TEXT_HEIGHT + 1;
    struct flow line;

    if (!draw_side_by_side(verdict, &canvas, BIG_WIDE, ascii) &&
        !draw_side_by_side(verdict, &canvas, BIG_NARROW, ascii))
        big_text_centre(&canvas, 0, headline_for(verdict, &canvas), headline_style(verdict, ascii));
    flow_start(&line, smaller(canvas.width, WIDEST_TEXT), ascii);
    banner_write_sentences(verdict, &line, canvas.height - top);
    flow_draw(&line, &canvas, top, canvas.height - top);
}

void banner_draw_beside(const struct verdict *verdict, struct canvas canvas, bool ascii)
{
    const int line_height = BIG_TEXT_HEIGHT + 1;
    const int rows = canvas.height - 2 * line_height;
    const int top = larger((rows - USUAL_SENTENCES) / 2, 0);
    struct flow line;

    big_text_centre(&canvas, top, headline_for(verdict, &canvas), headline_style(verdict, ascii));
    big_text_centre(&canvas, top + line_height, verdict->figure, figure_style(ascii));
    flow_start(&line, canvas.width, ascii);
    banner_write_sentences(verdict, &line, rows - top);
    flow_draw(&line, &canvas, top + 2 * line_height, rows - top);
}
