#include "columns.h"

#include "amazeng/glyph.h"
#include "amazeng/text.h"

void columns_pad(struct flow *line, enum style style, int column)
{
    for (int left = column - line->length; left > 0; left--)
        flow_glyph(line, style, ' ');
}

void columns_write(struct flow *line, enum style style, const char *text, int width)
{
    const int end = line->length + width;

    while (*text) {
        const uint32_t glyph = utf8_next(&text);
        if (line->length + glyph_width(glyph, line->ascii) > end)
            break;
        flow_glyph(line, style, glyph);
    }
    columns_pad(line, style, end);
}

int columns_width(const struct frame *frame, const char *text)
{
    int width = 0;
    while (*text)
        width += larger(glyph_width(utf8_next(&text), frame->ascii), 0);
    return width;
}
