#include "flow.h"

#include "amazeng/glyph.h"
#include "amazeng/text.h"

enum { TEXT_SIZE = 1024, CENTRED = -1 };

void flow_start(struct flow *flow, int width, bool ascii)
{
    flow->width = width;
    flow->ascii = ascii;
    flow->length = flow->count = 0;
}

void flow_item(struct flow *flow, enum priority priority, int gap)
{
    if (flow->count < FLOW_MAX_ITEMS)
        flow->items[flow->count++] = (struct item){flow->length, 0, gap, priority};
}

static void add_accent(struct flow *flow, uint32_t accent)
{
    struct tile *base = &flow->tiles[flow->length - 1];
    if (base->glyph == GLYPH_COVERED)
        base--;
    for (size_t i = 0; i < TILE_ACCENTS && accent <= UINT16_MAX; i++) {
        if (base->accents[i] == 0) {
            base->accents[i] = (uint16_t)accent;
            return;
        }
    }
}

/* A row should not end after a number, which would part it from its unit. */
static bool follows_number(const struct flow *flow, int at)
{
    return at > flow->items[flow->count - 1].first && flow->tiles[at - 1].glyph >= '0' &&
           flow->tiles[at - 1].glyph <= '9';
}

/* The last item's last space, and if possible one that follows no number. 0 if it has none. */
static int place_to_break(const struct flow *flow)
{
    int space = 0;

    for (int at = flow->length - 1; at > flow->items[flow->count - 1].first; at--) {
        if (flow->tiles[at].glyph == ' ' && !follows_number(flow, at))
            return at;
        if (flow->tiles[at].glyph == ' ')
            space = larger(space, at);
    }
    return space;
}

/* Ends the last item at a space if it has one, and begins another with the rest. */
static void break_item(struct flow *flow)
{
    struct item *item = &flow->items[flow->count - 1];
    const int space = place_to_break(flow);

    if (flow->count == FLOW_MAX_ITEMS)
        return;
    flow_item(flow, item->priority, 0);
    if (space > 0) {
        item[1] = (struct item){space + 1, flow->length - space - 1, 1, item->priority};
        item->length = space - item->first;
    }
}

/* All text comes through here, and control characters become ?, so none reaches the terminal. */
void flow_glyph(struct flow *flow, enum style style, uint32_t glyph)
{
    int width = glyph_width(glyph, flow->ascii);
    if (flow->count == 0)
        flow_item(flow, PRIORITY_NEEDED, 0);
    struct item *item = &flow->items[flow->count - 1];

    if (width == 0 && item->length > 0) {
        add_accent(flow, glyph);
        return;
    }
    if (width < 1 || width > flow->width) {
        glyph = '?';
        width = 1;
    }
    /* An item that is wider than any row is broken in two. */
    if (item->length + width > flow->width && glyph == ' ' &&
        (!follows_number(flow, flow->length) || place_to_break(flow) == 0)) {
        flow_item(flow, item->priority, 1);
        return;
    }
    if (item->length + width > flow->width) {
        break_item(flow);
        item = &flow->items[flow->count - 1];
    }
    if (flow->length + width > FLOW_MAX_TILES || item->length + width > flow->width)
        return;
    for (int i = 0; i < width; i++)
        flow->tiles[flow->length++] = tile_of(i == 0 ? glyph : GLYPH_COVERED, style);
    item->length += width;
}

void flow_cursor(struct flow *flow, enum style style, uint32_t glyph)
{
    const int at = flow->length;

    flow_glyph(flow, style, glyph);
    if (at < flow->length)
        flow->tiles[at].has_cursor = true;
}

void flow_text(struct flow *flow, enum style style, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);

    for (const char *next = text; *next;)
        flow_glyph(flow, style, utf8_next(&next));
}

void flow_words(struct flow *flow, enum style style, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);

    if (*text)
        flow_item(flow, PRIORITY_NEEDED, FLOW_GAP);
    for (const char *next = text; *next;) {
        const uint32_t glyph = utf8_next(&next);
        if (glyph == ' ' && !follows_number(flow, flow->length))
            flow_item(flow, PRIORITY_NEEDED, 1);
        else
            flow_glyph(flow, style, glyph);
    }
}

struct item_set {
    bool has[FLOW_MAX_ITEMS];
};

/* Fills a row from that item on. Gives its width, and the item that starts the next. */
static int fill_row(const struct flow *flow, const struct item_set *dropped, int from, int *width)
{
    *width = 0;
    for (; from < flow->count; from++) {
        const struct item *item = &flow->items[from];
        const int wider = *width + (*width > 0 ? item->gap : 0) + item->length;
        if (dropped->has[from])
            continue;
        if (wider > flow->width)
            break;
        *width = wider;
    }
    return from;
}

static int count_rows(const struct flow *flow, const struct item_set *dropped)
{
    int rows = 0;
    for (int from = 0, width = 0; from < flow->count;) {
        from = fill_row(flow, dropped, from, &width);
        rows += width > 0;
    }
    return rows;
}

/* From the lowest priority up, and within a priority from the end. */
static struct item_set choose_dropped(const struct flow *flow, int allowed)
{
    struct item_set dropped = {0};
    for (enum priority priority = PRIORITY_SPARE; priority > PRIORITY_NEEDED; priority--)
        for (int i = flow->count - 1; i >= 0; i--)
            if (flow->items[i].priority == priority && count_rows(flow, &dropped) > allowed)
                dropped.has[i] = true;
    return dropped;
}

int flow_rows(const struct flow *flow, int allowed)
{
    const struct item_set dropped = choose_dropped(flow, allowed);
    return count_rows(flow, &dropped);
}

static int draw_rows(const struct flow *flow, struct canvas *canvas, struct point at, int allowed)
{
    const struct item_set dropped = choose_dropped(flow, allowed);
    enum style last_style = STYLE_PLAIN;
    int rows = 0;

    for (int i = 0, width = 0; i < flow->count;) {
        const int end = fill_row(flow, &dropped, i, &width);
        const int left = at.x == CENTRED ? (canvas->width - width) / 2 : at.x;
        for (int x = left; i < end; i++) {
            const struct item *item = &flow->items[i];
            if (dropped.has[i])
                continue;
            /* One space between words of a style is in it too, so that a highlight has no holes. */
            if (x > left && item->gap == 1 && item->length > 0 &&
                flow->tiles[item->first].style == last_style)
                canvas_put(canvas, x, at.y + rows, tile_of(' ', last_style));
            x += x > left ? item->gap : 0;
            for (int tile = 0; tile < item->length; tile++) {
                canvas_put(canvas, x++, at.y + rows, flow->tiles[item->first + tile]);
                last_style = flow->tiles[item->first + tile].style;
            }
        }
        rows += width > 0;
    }
    return rows;
}

int flow_draw(const struct flow *flow, struct canvas *canvas, int y, int allowed)
{
    return draw_rows(flow, canvas, (struct point){CENTRED, y}, allowed);
}

int flow_draw_from(const struct flow *flow, struct canvas *canvas, int x, int y, int allowed)
{
    return draw_rows(flow, canvas, (struct point){larger(x, 0), y}, allowed);
}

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

int columns_width(const struct flow *line, const char *text)
{
    int width = 0;
    while (*text)
        width += larger(glyph_width(utf8_next(&text), line->ascii), 0);
    return width;
}

void frame_start_line(const struct frame *frame, struct flow *line)
{
    flow_start(line, frame->canvas->width, frame->ascii);
}

/* The first clock in a picture sets when all of them tick, so that there is one tick a second. */
static void tick_at(struct frame *frame, millis when)
{
    if (!frame->has_clock)
        frame->deadline = earlier(frame->deadline, when);
    frame->has_clock = true;
}

int frame_seconds_since(struct frame *frame, millis since)
{
    const millis seconds = (frame->now - since) / SECOND;
    tick_at(frame, since + (seconds + 1) * SECOND);
    return (int)seconds;
}

int frame_seconds_until(struct frame *frame, millis until)
{
    const millis seconds = (later(until - frame->now, 0) + SECOND - 1) / SECOND;
    if (seconds > 0)
        tick_at(frame, until - (seconds - 1) * SECOND);
    return (int)seconds;
}
