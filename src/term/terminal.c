#include "amazeng/terminal.h"

/* NetBSD's own curses writes after every character, which fills the socket of output.c. */
#if __has_include(<ncurses.h>)
#include <ncurses.h>
#endif
#ifndef NCURSES_VERSION
#error "install ncurses with its headers: libncurses-dev on Debian, ncurses and pkgconf on NetBSD"
#endif

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#include "amazeng/glyph.h"
#include "amazeng/text.h"
#include "output.h"
#include "styles.h"
#include "tty.h"

enum {
    /* An ssh client can claim any size, and ncurses allocates for it. The largest maze fits. */
    MAX_COLUMNS = 512,
    MAX_ROWS = 256,
    USUAL_COLUMNS = 80,
    USUAL_ROWS = 24,
    MAX_TILE_BYTES = 128, /* to move the cursor, change every attribute and write the character */
};

_Static_assert(MAX_COLUMNS <= OUTPUT_ROOM / MAX_TILE_BYTES, "ncurses would block on a row");

/*
 * Sequences that terminfo does not list. Mode 2004 marks pasted text, and mode 1007 turns the mouse
 * wheel into arrows. A terminal that cannot save and restore 1007 gets it on, its usual default.
 */
#define BRACKETED_PASTE "\033[?2004h"
#define DISABLE_WHEEL "\033[?1007s\033[?1007l"
#define RESTORE_MODES "\033[?2004l\033[?1007h\033[?1007r"
#define CURSOR_QUERY "\033[6n"

static struct {
    SCREEN *curses;
    bool ascii, no_suspend;
    bool color;          /* wanted, and supported */
    struct canvas shown; /* what ncurses has been given */
    struct point cursor; /* the last tile that was shown with has_cursor */
    bool clear_due, wheel_due, bell_due;
    char restore[256]; /* the sequence that restores the screen, ready for a signal handler */
} terminal;

/* Over ssh, a TERM that this machine has never heard of is the usual case. */
static char *choose_term_type(bool *can_draw)
{
    /* ncurses 5.7, which macOS had until 14, takes no const. */
    static char fallbacks[][sizeof "xterm-256color"] = {"xterm-256color", "xterm", "vt100"};
    char *const candidates[] = {getenv("TERM"), fallbacks[0], fallbacks[1], fallbacks[2]};

    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        int status;
        if (candidates[i] && *candidates[i] &&
            setupterm(candidates[i], STDOUT_FILENO, &status) == OK) {
            *can_draw = cursor_address != NULL;
            del_curterm(cur_term);
            return candidates[i];
        }
    }
    return NULL;
}

const char *terminal_check(void)
{
    bool can_draw = false;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return "not a terminal; run it in one, and over ssh use ssh -t";
    if (!choose_term_type(&can_draw))
        return "this machine has no terminal descriptions; install ncurses-base";
    return can_draw ? NULL : "this TERM cannot move the cursor; try TERM=xterm or TERM=vt100";
}

static int measure(const char *variable, int reported, int usual, int most)
{
    const int size = reported == 0 ? usual : smaller(reported, most);
    setenv(variable, label_printf("%d", size).text, true);
    return size;
}

/* ncurses trusts LINES and COLUMNS, which may be stale, so they are set to agree with the tty. */
static void fit_canvases(struct canvas *canvas)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    const int height = measure("LINES", size.ws_row, USUAL_ROWS, MAX_ROWS);
    const int width = measure("COLUMNS", size.ws_col, USUAL_COLUMNS, MAX_COLUMNS);
    if (canvas_resize(&terminal.shown, width, height))
        canvas_resize(canvas, width, height);
}

static bool start_colors(void)
{
    const char *no_color = getenv("NO_COLOR");
    if ((no_color && *no_color) || !has_colors() || start_color() != OK ||
        use_default_colors() != OK)
        return false;
    for (int style = 1; style < STYLE_COUNT; style++) {
        const struct color_pair pair = COLORS == 256 ? STYLES[style].of_256 : STYLES[style].of_8;
        init_pair((short)style, pair.foreground, pair.background);
    }
    return true;
}

/* Such a terminal ignores an ANSI sequence that it does not know. Any other would print it. */
static bool is_ansi(void)
{
    return strncmp(cursor_address, "\033[", 2) == 0;
}

static int add_to_restore(int byte)
{
    const size_t length = strlen(terminal.restore);
    text_format(terminal.restore + length, sizeof terminal.restore - length, "%c", byte);
    return byte;
}

/* It assumes nothing about the cursor or the colours, since a picture may have been cut short. */
static void prepare_restore(void)
{
    const char *const parts[] = {exit_attribute_mode,
                                 tparm(cursor_address, terminal.shown.height - 1L, 0L),
                                 clr_eol,
                                 cursor_normal,
                                 is_ansi() ? RESTORE_MODES : NULL,
                                 exit_ca_mode};
    terminal.restore[0] = '\0';
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i])
            tputs(parts[i], 1, add_to_restore);
}

/* ncurses repaints from its own copy after a clear, so that copy is emptied to keep it short. */
static void request_full_redraw(void)
{
    canvas_clear(&terminal.shown);
    erase();
    terminal.clear_due = true;
}

bool terminal_open(struct canvas *canvas, bool no_suspend)
{
    bool can_draw;
    char *type = choose_term_type(&can_draw);

    fit_canvases(canvas);
    FILE *output = canvas->tiles ? output_open() : NULL;
    terminal.curses = output ? newterm(type, output, stdin) : NULL;
    if (!terminal.curses) {
        if (output)
            output_close();
        canvas_free(&terminal.shown);
        return false;
    }
    repeat_char = NULL; /* before 6.1, as on macOS, it would repeat one byte of a wide character */
    typeahead(-1);
    leaveok(stdscr, true);
    idcok(stdscr, false); /* looking for characters to shift costs time, and nothing shifts */
    curs_set(0);
    /* Until its first endwin(), ncurses makes a write of its own for each move of the cursor. */
    refresh();
    endwin();
    output_discard();
    terminal.no_suspend = no_suspend;
    terminal.bell_due = false;
    return true;
}

void terminal_close(void)
{
    terminal_restore();
    delscreen(terminal.curses);
    output_close();
    canvas_free(&terminal.shown);
}

bool terminal_acquire(struct canvas *canvas)
{
    terminal.wheel_due = terminal.wheel_due || !tty_is_acquired();
    if (!tty_acquire(terminal.no_suspend))
        return false;
    fit_canvases(canvas);
    prepare_restore();
    resize_term(terminal.shown.height, terminal.shown.width);
    request_full_redraw();
    return true;
}

bool terminal_in_foreground(void)
{
    return tty_is_acquired() && !tty_in_background();
}

void terminal_restore(void)
{
    /* endwin() is only so that ncurses starts over at its next refresh. */
    output_discard();
    endwin();
    output_discard();
    tty_restore(terminal.restore);
}

void terminal_restore_on_crash(void)
{
    tty_restore(terminal.restore);
}

void terminal_set_look(struct canvas *canvas, bool ascii, bool no_color)
{
    terminal.ascii = ascii;
    terminal.color = !no_color && start_colors();
    canvas->half_blocks = !ascii && terminal.color && COLORS >= 256;
    request_full_redraw();
}

bool terminal_ask_for_cursor(void)
{
    if (!is_ansi() || !tty_is_acquired() || output_is_stalled())
        return false;
    output_add(CURSOR_QUERY);
    output_send();
    return true;
}

/* The Linux console cannot. The lowest bits of terminfo's ncv are for standout and underline. */
static bool can_underline(void)
{
    enum { NCV_UNDERLINE = 2 };
    return !terminal.color || !(larger(no_color_video, 0) & NCV_UNDERLINE);
}

static void put_tile(int x, int y, const struct tile *tile)
{
    const attr_t look =
        (terminal.color ? STYLES[tile->style].with_color : STYLES[tile->style].without_color) |
        (tile->underlined ? A_UNDERLINE : A_NORMAL);
    wchar_t text[1 + TILE_ACCENTS + 1] = {terminal.ascii ? glyph_ascii(tile->glyph)
                                                         : (wchar_t)tile->glyph};
    cchar_t character;

    for (size_t i = 0; i < TILE_ACCENTS && !terminal.ascii; i++)
        text[1 + i] = tile->accents[i];
    if (tile->underlined && !can_underline()) /* it stands for a wall, which must not vanish */
        text[0] = GLYPH_FLOOR;
    if (setcchar(&character, text, look, (short)(terminal.color ? tile->style : 0), NULL) == OK)
        mvadd_wch(y, x, &character);
}

/* ncurses could find the differences itself, but handing it a whole screen costs ten times more. */
static void put_changes(const struct tile *wanted, struct tile *shown, int y)
{
    const int width = terminal.shown.width;
    struct tile before[MAX_COLUMNS];
    struct tile after[MAX_COLUMNS];

    bidi_isolate(shown, width, before);
    bidi_isolate(wanted, width, after);
    for (int x = 0; x < width; x++) {
        if (after[x].glyph != GLYPH_COVERED && memcmp(&after[x], &before[x], sizeof *after) != 0)
            put_tile(x, y, terminal.ascii ? &wanted[x] : &after[x]);
        shown[x] = wanted[x];
        if (wanted[x].has_cursor)
            terminal.cursor = (struct point){x, y};
    }
}

static void put_pending_sequences(void)
{
    if (terminal.clear_due) {
        clearok(curscr, true);
        refresh();
    }
    if (terminal.clear_due && is_ansi()) /* a shell may have had the terminal meanwhile */
        output_add(BRACKETED_PASTE);
    if (terminal.wheel_due && is_ansi())
        output_add(DISABLE_WHEEL);
    if (terminal.bell_due)
        beep();
    terminal.clear_due = terminal.wheel_due = terminal.bell_due = false;
}

static bool is_ready_for(const struct canvas *canvas)
{
    /* The sizes differ if memory ran out halfway through a resize. */
    return tty_is_acquired() && canvas->width == terminal.shown.width &&
           canvas->height == terminal.shown.height && (!output_is_stalled() || output_send());
}

/* The cursor stays hidden. In a picture that has no place for it, moving it would waste bytes. */
static void rest_cursor(void)
{
    const struct point at = terminal.cursor;

    if (at.x >= terminal.shown.width || at.y >= terminal.shown.height ||
        !canvas_row(&terminal.shown, at.y)[at.x].has_cursor || !output_reserve(MAX_TILE_BYTES))
        return;
    leaveok(stdscr, false);
    move(at.y, at.x);
    refresh();
    leaveok(stdscr, true);
}

/* Refreshing row by row bounds what ncurses writes at once, and leaves it nothing to scroll. */
void terminal_show(const struct canvas *canvas, bool ring_bell)
{
    terminal.bell_due = terminal.bell_due || ring_bell;
    if (!is_ready_for(canvas))
        return;
    put_pending_sequences();
    for (int y = 0; y < canvas->height; y++) {
        const struct tile *wanted = canvas_row(canvas, y);
        struct tile *shown = canvas_row(&terminal.shown, y);
        if (memcmp(wanted, shown, (size_t)canvas->width * sizeof *shown) == 0)
            continue;
        if (!output_reserve((size_t)canvas->width * MAX_TILE_BYTES))
            return;
        put_changes(wanted, shown, y);
        refresh();
    }
    rest_cursor();
    output_send();
}

void terminal_show_part(const struct canvas *canvas, struct area area)
{
    const struct canvas wanted = canvas_part(canvas, area);
    const struct canvas shown = canvas_part(&terminal.shown, area);
    const size_t most_bytes = (size_t)wanted.width * (size_t)wanted.height * MAX_TILE_BYTES;

    if (!is_ready_for(canvas) || terminal.clear_due || most_bytes > OUTPUT_ROOM ||
        !output_reserve(most_bytes))
        return;
    for (int y = 0; y < wanted.height; y++) {
        for (int x = 0; x < wanted.width; x++) {
            const struct tile *tile = canvas_row(&wanted, y) + x;
            if (memcmp(tile, canvas_row(&shown, y) + x, sizeof *tile) != 0)
                put_tile(area.x + x, area.y + y, tile);
            canvas_row(&shown, y)[x] = *tile;
        }
    }
    refresh();
    output_send();
}

bool terminal_is_stalled(void)
{
    return output_is_stalled();
}
