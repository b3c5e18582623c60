#include "panel.h"

#include "amazeng/glyph.h"

enum { LABEL_INSET = 2 };

static void start_line(struct panel *panel)
{
    flow_start(&panel->line, larger(panel->area.width - PANEL_FRAME_COLUMNS, 1),
               panel->frame->ascii);
}

static uint32_t frame_glyph(struct area area, int x, int y)
{
    static const uint32_t GLYPHS[3][3] = {
        {U'┌', U'─', U'┐'}, {U'│', ' ', U'│'}, {U'└', U'─', U'┘'}};
    return GLYPHS[(y > 0) + (y == area.height - 1)][(x > 0) + (x == area.width - 1)];
}

static void draw_label(const struct panel *panel, bool at_right, int y, enum style style,
                       const char *text)
{
    const struct area area = panel->area;
    const int room = area.width - 2 * LABEL_INSET;
    struct flow label;

    flow_start(&label, room, panel->frame->ascii);
    if (!*text || columns_width(&label, text) + 2 > room)
        return;
    flow_text(&label, style, " %s ", text);
    flow_draw_from(&label, panel->frame->canvas,
                   area.x + LABEL_INSET + (at_right ? room - label.length : 0), y, 1);
}

void panel_open(struct panel *panel, struct frame *frame, struct area area, const char *title,
                bool has_selection)
{
    const enum style style = has_selection ? STYLE_YOUR_TRAIL : STYLE_FAINT;

    panel->frame = frame;
    panel->area = area;
    panel->rows = area.height - PANEL_FRAME_ROWS;
    panel->row = 0;
    start_line(panel);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            const uint32_t glyph = frame_glyph(area, x, y);
            canvas_put(frame->canvas, area.x + x, area.y + y,
                       tile_of(glyph, glyph == ' ' ? STYLE_PLAIN : style));
        }
    }
    draw_label(panel, false, area.y, STYLE_STRONG, title);
}

void panel_label(const struct panel *panel, enum panel_corner corner, const char *text)
{
    const int y = panel->area.y + (corner == PANEL_TOP_RIGHT ? 0 : panel->area.height - 1);
    draw_label(panel, corner != PANEL_BOTTOM_LEFT, y, STYLE_FAINT, text);
}

void panel_end_line(struct panel *panel)
{
    const struct area area = panel->area;
    struct canvas row = canvas_part(panel->frame->canvas,
                                    (struct area){area.x + PANEL_FRAME_COLUMNS / 2,
                                                  area.y + 1 + panel->row, panel->line.width, 1});

    if (panel->row++ < panel->rows)
        flow_draw_from(&panel->line, &row, 0, 0, 1);
    start_line(panel);
}

int list_first_shown(int selected, int count, int shown)
{
    return larger(0, smaller(selected - shown / 2, count - shown));
}

void row_begin(struct flow *line, bool selected, const char *label, int width)
{
    const enum style style = selected ? STYLE_YOU : STYLE_PLAIN;

    if (selected)
        flow_cursor(line, style, glyph_arrow(ARROW_RIGHT));
    columns_pad(line, style, smaller(ROW_CURSOR_WIDTH, line->width));
    row_add(line, selected, style, label, width);
}

void row_add(struct flow *line, bool selected, enum style style, const char *text, int width)
{
    static const char CUT[] = "..";
    const int room = smaller(width, line->width - line->length);
    const int cut = columns_width(line, text) > room ? smaller(room, sizeof CUT - 1) : 0;

    columns_write(line, selected ? STYLE_YOU : style, text, room - cut);
    columns_write(line, selected ? STYLE_YOU : style, CUT, cut);
}
