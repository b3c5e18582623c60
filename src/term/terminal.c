#define NCURSES_WIDECHAR 1

#include "amazeng/terminal.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "amazeng/glyph.h"
#include "amazeng/text.h"
#include "styles.h"

enum {
    /* An ssh client can claim any size, and ncurses would pay for it. The largest maze fits. */
    MAX_COLUMNS = 512,
    MAX_ROWS = 256,
    USUAL_COLUMNS = 80,
    USUAL_ROWS = 24,
};

static struct {
    SCREEN *curses;
    struct canvas shown;
    bool ascii, color;
    struct termios found, playing;
    char restore[64]; /* what gives the screen back, ready for a signal handler */
} tty;

/* Over ssh, a TERM that this machine has never heard of is the usual case. */
static const char *known_type(bool *can_draw)
{
    const char *const candidates[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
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

const char *terminal_unfit(void)
{
    bool can_draw = false;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return "not a terminal; run it in one, and over ssh use ssh -t";
    if (!known_type(&can_draw))
        return "this machine has no terminal descriptions; install ncurses-base";
    return can_draw ? NULL : "this TERM cannot move the cursor; try TERM=xterm or TERM=vt100";
}

static int measure(const char *variable, int reported, int usual, int most)
{
    const int size = reported == 0 ? usual : smaller(reported, most);
    char text[sizeof "65535"];
    text_format(text, sizeof text, "%d", size);
    setenv(variable, text, true);
    return size;
}

/* ncurses trusts LINES and COLUMNS, which may be stale, so they are set to agree with the tty. */
static void fit_canvases(struct canvas *canvas)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    const int height = measure("LINES", size.ws_row, USUAL_ROWS, MAX_ROWS);
    const int width = measure("COLUMNS", size.ws_col, USUAL_COLUMNS, MAX_COLUMNS);
    if (canvas_resize(&tty.shown, width, height))
        canvas_resize(canvas, width, height);
}

static void start_colors(void)
{
    const char *no_color = getenv("NO_COLOR");
    tty.color = tty.color && !(no_color && *no_color) && has_colors() && start_color() == OK &&
                use_default_colors() == OK;
    for (short style = 1; tty.color && style < STYLE_COUNT; style++) {
        const struct ink ink = COLORS == 256 ? STYLES[style].of_256 : STYLES[style].of_8;
        init_pair(style, ink.text, ink.ground);
    }
}

static void set_modes(bool no_suspend)
{
    cbreak();
    noecho();
    nonl();
    tcgetattr(STDIN_FILENO, &tty.playing);
    tty.playing.c_iflag &= ~(tcflag_t)IXON; /* Ctrl-S would freeze the race */
    tty.playing.c_lflag &= ~(tcflag_t)ECHO;
    if (no_suspend)
        tty.playing.c_cc[VSUSP] = _POSIX_VDISABLE;
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.playing);
    def_prog_mode();
    typeahead(-1);
    leaveok(stdscr, true);
    curs_set(0);
}

bool terminal_open(const struct terminal_options *options, struct canvas *canvas)
{
    bool can_draw;
    tty.ascii = options->ascii;
    tty.color = !options->no_color;
    fit_canvases(canvas);
    tcgetattr(STDIN_FILENO, &tty.found);
    tty.curses = canvas->tiles ? newterm(known_type(&can_draw), stdout, stdin) : NULL;
    if (!tty.curses) {
        canvas_free(&tty.shown);
        return false;
    }
    text_format(tty.restore, sizeof tty.restore, "%s%s", cursor_normal ? cursor_normal : "",
                exit_ca_mode ? exit_ca_mode : "");
    set_modes(options->no_suspend);
    start_colors();
    refresh();
    return true;
}

void terminal_refit(struct canvas *canvas)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.playing);
    fit_canvases(canvas);
    resize_term(tty.shown.height, tty.shown.width);
    erase();
    clearok(curscr, true);
}

void terminal_suspend(void)
{
    tcflush(STDIN_FILENO, TCIFLUSH); /* or keys still held would land in the shell */
    endwin();
}

void terminal_close(void)
{
    terminal_suspend();
    delscreen(tty.curses);
    canvas_free(&tty.shown);
    tty.curses = NULL;
}

void terminal_rescue(void)
{
    if (tty.curses && write(STDOUT_FILENO, tty.restore, strlen(tty.restore)) >= 0)
        tcsetattr(STDIN_FILENO, TCSANOW, &tty.found);
}

static void put_tile(int x, int y, const struct tile *tile)
{
    const attr_t look =
        (tty.color ? STYLES[tile->style].with_color : STYLES[tile->style].without_color) |
        (tile->underlined ? A_UNDERLINE : A_NORMAL);
    wchar_t text[1 + TILE_ACCENTS + 1] = {tty.ascii ? glyph_ascii(tile->glyph)
                                                    : (wchar_t)tile->glyph};
    cchar_t character;

    for (size_t i = 0; i < TILE_ACCENTS && !tty.ascii; i++)
        text[1 + i] = tile->accents[i];
    if (setcchar(&character, text, look, (short)(tty.color ? tile->style : 0), NULL) == OK)
        mvadd_wch(y, x, &character);
}

/* ncurses could find the differences itself, but handing it a whole screen costs ten times more. */
static void put_changes(const struct canvas *canvas, int y)
{
    const struct tile *wanted = canvas_row(canvas, y);
    struct tile *shown = canvas_row(&tty.shown, y);

    if (memcmp(wanted, shown, (size_t)canvas->width * sizeof *shown) == 0)
        return;
    for (int x = 0; x < canvas->width; x++) {
        if (wanted[x].glyph != GLYPH_COVERED && memcmp(&wanted[x], &shown[x], sizeof *shown) != 0)
            put_tile(x, y, &wanted[x]);
        shown[x] = wanted[x];
    }
}

bool terminal_show(const struct canvas *canvas, bool ring)
{
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};

    if (canvas->width != tty.shown.width || canvas->height != tty.shown.height)
        return true; /* memory ran out halfway through a resize */
    for (int y = 0; y < canvas->height; y++)
        put_changes(canvas, y);
    if (!ring && !is_wintouched(stdscr))
        return true;
    if (poll(&output, 1, 0) != 1)
        return false;
    if (ring)
        beep();
    refresh();
    return true;
}

bool terminal_read(char *space, size_t size, struct bytes *typed)
{
    const ssize_t count = read(STDIN_FILENO, space, size);
    *typed = (struct bytes){space, count > 0 ? (size_t)count : 0};
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}
