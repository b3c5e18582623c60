/* The least that a client can do for a key: move one character over a maze already drawn. */
#include <curses.h>
#include <locale.h>
#include <unistd.h>

enum { LIFE_SECONDS = 300 };

int main(void)
{
    int x = 2;
    int y = 2;

    alarm(LIFE_SECONDS);
    (void)setlocale(LC_CTYPE, "");
    initscr();
    cbreak();
    noecho();
    curs_set(0);
    for (int row = 1; row <= 21; row++)
        for (int column = 0; column < 77; column += 4)
            mvaddstr(row, column, row % 2 ? "┼───" : "│");
    mvaddstr(0, 0, "seed");
    for (int key = 0; key != ERR; key = getch()) {
        mvaddch(y, x, ' ');
        x += 4 * ((key == 'd') - (key == 'a'));
        y += 2 * ((key == 's') - (key == 'w'));
        mvaddch(y, x, '@');
        refresh();
    }
    endwin();
    return 0;
}
