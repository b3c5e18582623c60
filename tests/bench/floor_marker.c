/* The least that a client can do for a key: move one character over a maze already drawn. */
#include <curses.h>
#include <locale.h>
#include <unistd.h>

enum { LIFE_SECONDS = 300, MAZE_WIDTH = 19, MAZE_HEIGHT = 10 };

int main(void)
{
    alarm(LIFE_SECONDS);
    (void)setlocale(LC_CTYPE, "");
    initscr();
    cbreak();
    noecho();
    curs_set(0);

    const int rows = (LINES - 3) / MAZE_HEIGHT; /* of a cell, as large as the client makes it */
    const int columns = 2 * rows;
    int x = columns / 2;
    int y = 1 + rows / 2;

    for (int row = 0; row <= MAZE_HEIGHT * rows; row++) {
        for (int column = 0; column <= MAZE_WIDTH * columns; column++) {
            const char *const on_row[] = {row % rows ? "│" : "┼", row % rows ? " " : "─"};
            mvaddstr(1 + row, column, on_row[column % columns != 0]);
        }
    }
    mvaddstr(0, 0, "seed");
    for (int key = 0; key != ERR; key = getch()) {
        mvaddch(y, x, ' ');
        x += columns * ((key == 'd') - (key == 'a'));
        y += rows * ((key == 's') - (key == 'w'));
        mvaddch(y, x, '@');
        refresh();
    }
    endwin();
    return 0;
}
