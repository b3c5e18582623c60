#include "tty.h"

#include <termios.h>
#include <unistd.h>

#include "output.h"

static struct termios original;
static bool acquired;

bool tty_acquire(bool no_suspend)
{
    /* In the background tcflow() stops the process, so the shell's editing modes are not saved. */
    if (tcflow(STDOUT_FILENO, TCOON) != 0 || (!acquired && tcgetattr(STDIN_FILENO, &original) != 0))
        return false;

    struct termios modes = original;
    modes.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | IXON); /* Ctrl-S would freeze the screen */
    modes.c_oflag &= ~(tcflag_t)OPOST; /* ncurses moves straight down with a line feed */
    modes.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN);
    modes.c_lflag |= ISIG;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    if (no_suspend)
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    acquired = true;
    return tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0;
}

bool tty_is_acquired(void)
{
    return acquired;
}

bool tty_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void tty_restore(const char *sequence)
{
    if (!acquired)
        return;
    acquired = false;
    if (tty_in_background()) {
        output_write_now(sequence);
        return;
    }
    /* Unread keys would reach the shell, and unsent output could leave the sequence no room. */
    tcflush(STDIN_FILENO, TCIOFLUSH);
    tcflow(STDOUT_FILENO, TCOON);
    output_write_now(sequence);
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
}
