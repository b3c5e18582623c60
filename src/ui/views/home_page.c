/* The rows and the footer of the home view and the settings view. */
#include "home_views.h"
#include "ui/status.h"

enum { ROW_WIDTH = 56, VALUE_COLUMN = 21, NARROW_VALUE_COLUMN = 15 };

const struct home *home_of(const struct ui *ui)
{
    return *(struct home **)ui->stack[0].state;
}

struct home *home_to_edit(struct ui *ui)
{
    return *(struct home **)ui->stack[0].state;
}

void home_write_row(struct page *page, bool selected, const char *label, const char *value)
{
    static const char CUT[] = "..";
    const enum style style = selected ? STYLE_YOUR_TRAIL : STYLE_FAINT;
    struct flow *line = &page->line;
    const int width = smaller(ROW_WIDTH, line->width);
    const int column = width < ROW_WIDTH ? NARROW_VALUE_COLUMN : VALUE_COLUMN;
    const int space = width - column;

    flow_text(line, STYLE_YOUR_TRAIL, selected ? "> " : "  ");
    flow_text(line, selected ? STYLE_STRONG : STYLE_PLAIN, "%s", label);
    columns_pad(line, STYLE_PLAIN, smaller(column, width));
    if (columns_width(&page->line, value) <= space) {
        flow_text(line, style, "%s", value);
    } else if (space > columns_width(&page->line, CUT)) {
        columns_write(line, style, value, space - columns_width(&page->line, CUT));
        flow_text(line, style, "%s", CUT);
    }
    columns_pad(line, STYLE_PLAIN, width);
    if (selected)
        page_keep_in_view(page);
    page_end_line(page);
}

void home_write_footer(struct page *page, const char *about)
{
    const char *error = home_of(page->ui)->error;

    page_gap(page);
    if (error[0])
        page_keep_in_view(page);
    page_say(page, error[0] ? STYLE_ALERT : STYLE_FAINT, error[0] ? error : about);
    status_write_footer(page);
}

int home_sideways(const struct ui *ui, const struct key *key)
{
    struct move_input input;

    if (!bindings_move(&ui->bindings, key, &input))
        return 0;
    return (input.dir == DIR_RIGHT) - (input.dir == DIR_LEFT);
}
