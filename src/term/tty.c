#include "tty.h"

#include <termios.h>
#include <unistd.h>

#include "output.h"

static struct termios found;
static bool taken;

bool tty_take(bool no_suspend)
{
    /* In the background this stops us, before the shell's own modes are mistaken for ours. */
    if (tcflow(STDOUT_FILENO, TCOON) != 0 || (!taken && tcgetattr(STDIN_FILENO, &found) != 0))
        return false;

    struct termios modes = found;
    modes.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | IXON); /* Ctrl-S would freeze the screen */
    modes.c_oflag &= ~(tcflag_t)OPOST; /* ncurses moves straight down with a line feed */
    modes.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN);
    modes.c_lflag |= ISIG;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    if (no_suspend)
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    taken = true;
    return tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0;
}

bool tty_is_taken(void)
{
    return taken;
}

bool tty_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void tty_give_back(const char *sequence)
{
    if (!taken)
        return;
    taken = false;
    if (tty_in_background()) {
        output_write_now(sequence);
        return;
    }
    /* Keys still held would land in the shell, and unread pictures leave the sequence no room. */
    tcflush(STDIN_FILENO, TCIOFLUSH);
    tcflow(STDOUT_FILENO, TCOON);
    output_write_now(sequence);
    tcsetattr(STDIN_FILENO, TCSANOW, &found);
}
