/* The console on a real terminal, under small programs of our own: stalls, lag and job control. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "amazeng/console.h"
#include "amazeng/os.h"
#include "support/check.h"
#include "support/process.h"

#include <term.h> /* last, for its macros have such names as these */
#undef columns
#undef lines

#define QUERY "\033[6n"
#define ANSWER "\033[24;80R"
#define PICTURE "█"
#define LEFT_SCREEN "\033[?1049l"

static struct process child;
static bool was_interrupted; /* in the child, by the last show_keys() */

static int clean_up(void **state)
{
    (void)state;
    process_finish(&child, SIGTERM);
    return 0;
}

static void start(int (*function)(void), unsigned short rows, unsigned short columns)
{
    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
    unsetenv("NO_COLOR");
    process_start(&child, (struct launch){.rows = rows, .columns = columns, .function = function});
}

static void await(const char *text)
{
    assert_true(wire_await_text(&child.output, text));
}

/* What the child prints once the screen is gone. */
static const char *line_after_screen(const char *start)
{
    await(LEFT_SCREEN);
    return wire_await(&child.output, start);
}

/* As costly a picture as there is: each tile has accents, and another style than the one before. */
static void fill(struct canvas *canvas, uint32_t glyph)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            canvas_put(
                canvas, x, y,
                (struct tile){
                    glyph, {0x20d7, 0x20d6}, x % 2 ? STYLE_YOU : STYLE_ALERT, x % 2 == 0, false});
}

/* Fills the screen with the last key. l measures the lag, c changes the look and q leaves. */
static int show_keys(void)
{
    struct console console;
    struct pollfd nothing = {.fd = -1};
    struct key key = {.code = U'█'};
    int count = 0;

    REQUIRE(console_open(&console, &(struct screen_options){0}, &(struct exit_report){0}));
    for (uint32_t last = key.code; last != 'q';) {
        fill(&console.canvas, last == 'c' ? U'█' : last);
        terminal_show(&console.canvas, false);
        if (!console_wait(&console, &nothing, NEVER))
            break;
        for (; last != 'q' && console_next_key(&console, clock_now(), &key); count++) {
            last = key.code;
            if (last == 'l')
                console_measure_lag(&console);
            if (last == 'c')
                console_set_look(&console, !console.ascii, !console.ascii);
        }
    }
    was_interrupted = console_close(&console);
    printf("closed\nkeys %d lag %d\n", count, (int)console_lag(&console));
    return fflush(stdout);
}

/* Then, as a shell would, reads a line. */
static int show_keys_then_read(void)
{
    char line[LINE_MAX_BYTES];
    show_keys();
    return !fgets(line, sizeof line, stdin) || printf("shell got %s", line) < 0;
}

static void assert_shell_gets_nothing(void)
{
    wire_say(&child.output, "!\n");
    assert_string_equal(wire_await(&child.output, "shell got"), "shell got !");
}

static int count_descriptors(void)
{
    int count = 0;
    for (int fd = 0; fd < FD_SETSIZE; fd++)
        count += fcntl(fd, F_GETFD) >= 0;
    return count;
}

static int open_many_times(void)
{
    const int descriptors = count_descriptors();
    struct sigaction action;

    for (int i = 0; i < 20; i++)
        show_keys();
    REQUIRE(count_descriptors() == descriptors && !was_interrupted);
    REQUIRE(sigaction(SIGTERM, NULL, &action) == 0 && action.sa_handler == SIG_DFL);
    REQUIRE(sigaction(SIGTSTP, NULL, &action) == 0 && action.sa_handler == SIG_DFL);
    return 0;
}

TEST(it_opens_again_and_again_and_leaves_nothing_behind)
{
    start(open_many_times, 4, 10);
    for (int i = 0; i < 20; i++) {
        await("\033[?1049h");
        await("\033[?2004h\033[?1007s");
        await(PICTURE);
        wire_say(&child.output, "q");
        await(LEFT_SCREEN);
    }
    assert_int_equal(process_finish(&child, 0), 0);
}

TEST(the_look_changes_while_it_is_open)
{
    start(show_keys, 4, 10);
    await(PICTURE);
    wire_say(&child.output, "c");
    await("#");
    await(";7m#"); /* reverse video stands in for a colour */
    wire_say(&child.output, "c");
    await("[48;5;");
    await(PICTURE);
}

static bool is_as_found(int terminal)
{
    struct termios modes;
    REQUIRE(tcgetattr(terminal, &modes) == 0);
    return (modes.c_lflag & ECHO) && (modes.c_lflag & ICANON) && (modes.c_oflag & OPOST) &&
           !(fcntl(terminal, F_GETFL) & O_NONBLOCK);
}

static int show_keys_and_check_modes(void)
{
    return show_keys() || !was_interrupted || !is_as_found(STDOUT_FILENO);
}

TEST(a_signal_ends_it_while_the_largest_picture_goes_unread)
{
    static const int SIGNALS[] = {SIGTERM, SIGHUP};
    for (size_t i = 0; i < 2 * COUNT_OF(SIGNALS); i++) {
        start(show_keys_and_check_modes, 256, 512);
        await(PICTURE);
        const int terminal = open(ptsname(child.output.fd), O_RDWR | O_NOCTTY);
        REQUIRE((i % 2 || tcflow(terminal, TCOOFF) == 0) && close(terminal) == 0);
        assert_true(process_falls_asleep(&child));
        kill(child.pid, SIGNALS[i / 2]);
        assert_true(process_ends(&child));
        await(LEFT_SCREEN);
        assert_int_equal(process_finish(&child, 0), 0);
    }
}

TEST(after_a_stall_only_the_newest_picture_is_drawn)
{
    enum { ROWS = 100, COLUMNS = 200 };
    size_t counts[UINT8_MAX + 1] = {0};

    start(show_keys, ROWS, COLUMNS);
    await(PICTURE);
    for (const char *key = "XYZ"; *key; key++) {
        assert_true(process_falls_asleep(&child));
        wire_say(&child.output, "%c", *key);
    }
    while (counts['Z'] < (size_t)ROWS * COLUMNS - 1) { /* ncurses may leave out the last corner */
        const struct bytes more = wire_read(&child.output);
        assert_true(more.length > 0);
        for (size_t i = 0; i < more.length; i++)
            counts[(uint8_t)more.data[i]]++;
    }
    assert_in_range(counts['X'] + counts['Y'], 0, ROWS * COLUMNS / 4);
}

/* Each tile apart from the others is a write of its own for ncurses. */
static int show_scattered_tiles(void)
{
    struct console console;

    REQUIRE(console_open(&console, &(struct screen_options){0}, &(struct exit_report){0}));
    for (int gap = 2; gap < 10; gap++) {
        for (int x = 0; x < console.canvas.width; x += gap)
            canvas_put(&console.canvas, x, 0, tile_of((uint32_t)('a' + gap), STYLE_YOU));
        terminal_show(&console.canvas, false);
    }
    console_close(&console);
    return 0;
}

TEST(no_row_is_too_much_for_the_queue)
{
    start(show_scattered_tiles, 2, 512);
    assert_int_equal(process_finish(&child, 0), 0);
}

TEST(lag_is_the_time_that_the_terminal_takes_to_answer)
{
    start(show_keys, 4, 10);
    await(PICTURE);
    const millis asked = clock_now();
    wire_say(&child.output, "l");
    await(QUERY);
    poll(NULL, 0, 60); /* the lag itself */
    wire_say(&child.output, ANSWER ANSWER "q");
    const char *summary = line_after_screen("keys");
    assert_matches(summary, "keys 2 lag *");
    assert_in_range(strtol(strrchr(summary, ' '), NULL, 10), 60, clock_now() - asked);
}

TEST(a_terminal_that_never_answers_has_no_lag)
{
    start(show_keys, 4, 10);
    await(PICTURE);
    wire_say(&child.output, "l");
    await(QUERY);
    wire_say(&child.output, "llq");
    assert_string_equal(line_after_screen("keys"), "keys 4 lag 0");
}

TEST(input_that_is_on_its_way_is_not_left_for_the_shell)
{
    static const char *const CASES[][2] = {{"lq", ANSWER}, {"q\033[200~rm ", "-r\r\033[201~"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        start(show_keys_then_read, 4, 10);
        await(PICTURE);
        wire_say(&child.output, "%s", CASES[i][0]);
        poll(NULL, 0, 30); /* the rest is late */
        wire_say(&child.output, "%s", CASES[i][1]);
        await("keys");
        assert_shell_gets_nothing();
        assert_int_equal(process_finish(&child, 0), 0);
    }
}

/* A shell with one job. Each time that the job stops, it obeys a line: fg, bg or kill. */
static int run_as_job(void)
{
    char line[LINE_MAX_BYTES];
    int status = 0;

    (void)signal(SIGTTOU, SIG_IGN);
    const pid_t job = fork();
    if (job == 0) {
        REQUIRE(setpgid(0, 0) == 0 && tcsetpgrp(STDIN_FILENO, getpid()) == 0);
        (void)signal(SIGTTOU, SIG_DFL);
        exit(show_keys());
    }
    while (waitpid(job, &status, WUNTRACED) == job && WIFSTOPPED(status)) {
        tcsetpgrp(STDIN_FILENO, getpgrp());
        printf("shell\nstopped%s\n", is_as_found(STDIN_FILENO) ? "" : " with our modes");
        REQUIRE(fflush(stdout) == 0 && fgets(line, sizeof line, stdin));
        printf("shell got %s", line);
        if (strcmp(line, "fg\n") == 0)
            tcsetpgrp(STDIN_FILENO, job);
        if (strcmp(line, "kill\n") == 0)
            kill(job, SIGTERM);
        REQUIRE(fflush(stdout) == 0 && kill(job, SIGCONT) == 0);
    }
    printf("job ended %d\n", status);
    return 0;
}

static void tell_shell(const char *command)
{
    assert_string_equal(wire_await(&child.output, "stopped"), "stopped");
    wire_say(&child.output, "%s\n", command);
    assert_string_equal(wire_await(&child.output, "shell got") + strlen("shell got "), command);
}

TEST(a_suspended_job_comes_back_with_fg_and_ends_with_kill)
{
    start(run_as_job, 4, 10);
    await(PICTURE);
    wire_say(&child.output, "l");
    await(QUERY);
    wire_say(&child.output, "\032");
    poll(NULL, 0, 30); /* the answer is late */
    wire_say(&child.output, ANSWER);
    await("\033[?2004l");
    tell_shell("fg");
    await("\033[?1049h");
    await("\033[?2004h\033[?1007s");
    await("l");
    wire_say(&child.output, "\032");
    await(LEFT_SCREEN);
    tell_shell("kill");
    assert_string_equal(wire_await(&child.output, "job"), "job ended 0");
}

TEST(a_job_sent_to_the_background_stops_again_and_still_ends_with_kill)
{
    start(run_as_job, 4, 10);
    await(PICTURE);
    wire_say(&child.output, "\032");
    await(LEFT_SCREEN);
    tell_shell("bg");
    tell_shell("kill");
    assert_string_equal(wire_await(&child.output, "job"), "job ended 0");
}

/* A Hebrew letter, a space and a digit. Any key switches to ASCII. */
static int show_name_and_score(void)
{
    static const uint32_t ROW[] = U"x\u05d0 7";
    struct console console;

    REQUIRE(console_open(&console, &(struct screen_options){0}, &(struct exit_report){0}));
    do {
        for (int x = 0; ROW[x]; x++)
            canvas_put(&console.canvas, x, 0, tile_of(ROW[x], STYLE_PLAIN));
        terminal_show(&console.canvas, false);
        console_set_look(&console, true, true);
    } while (console_wait(&console, &(struct pollfd){.fd = -1}, NEVER));
    console_close(&console);
    return 0;
}

TEST(a_braille_blank_keeps_a_score_apart_from_a_right_to_left_name_except_in_ascii)
{
    start(show_name_and_score, 4, 10);
    await("x\u05d0\u28007");
    wire_say(&child.output, "c");
    await("x? 7");
}

/* Only ncurses before 6.1 garbles a run of walls, so this looks at the entry that it would use. */
static int open_where_there_is_rep(void)
{
    struct console console;

    REQUIRE(setupterm(NULL, STDOUT_FILENO, NULL) == 0 && repeat_char && del_curterm(cur_term) == 0);
    REQUIRE(console_open(&console, &(struct screen_options){0}, &(struct exit_report){0}));
    REQUIRE(!repeat_char);
    return console_close(&console);
}

TEST(no_run_of_walls_goes_through_rep)
{
    start(open_where_there_is_rep, 4, 10);
    assert_int_equal(process_finish(&child, 0), 0);
}

static int show_marker_on_wall(void)
{
    struct console console;

    REQUIRE(console_open(&console, &(struct screen_options){0}, &(struct exit_report){0}));
    canvas_put(&console.canvas, 0, 0,
               (struct tile){.glyph = '@', .style = STYLE_YOU, .underlined = true});
    terminal_show(&console.canvas, false);
    console_wait(&console, &(struct pollfd){.fd = -1}, NEVER);
    console_close(&console);
    return 0;
}

static int show_it_on_the_linux_console(void)
{
    setenv("TERM", "linux", true);
    return show_marker_on_wall();
}

TEST(a_wall_under_a_marker_is_drawn_where_it_cannot_be_an_underline)
{
    start(show_marker_on_wall, 4, 20);
    await(";4m");
    await("@");
    process_finish(&child, SIGTERM);
    start(show_it_on_the_linux_console, 4, 20);
    await("[44m_");
}

static int close_with_signals_unread(void)
{
    static const int SIGNALS[] = {SIGWINCH, SIGTERM};
    struct console console;

    for (size_t count = 1; count <= COUNT_OF(SIGNALS); count++) {
        REQUIRE(console_open(&console, &(struct screen_options){0}, &(struct exit_report){0}));
        for (size_t i = 0; i < count; i++)
            REQUIRE(raise(SIGNALS[i]) == 0);
        REQUIRE(console_close(&console) == (SIGNALS[count - 1] == SIGTERM));
    }
    return 0;
}

TEST(a_signal_to_exit_that_comes_as_a_screen_closes_is_not_lost)
{
    start(close_with_signals_unread, 4, 10);
    assert_int_equal(process_finish(&child, 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_opens_again_and_again_and_leaves_nothing_behind, clean_up),
        cmocka_unit_test_teardown(no_run_of_walls_goes_through_rep, clean_up),
        cmocka_unit_test_teardown(a_wall_under_a_marker_is_drawn_where_it_cannot_be_an_underline,
                                  clean_up),
        cmocka_unit_test_teardown(a_signal_to_exit_that_comes_as_a_screen_closes_is_not_lost,
                                  clean_up),
        cmocka_unit_test_teardown(the_look_changes_while_it_is_open, clean_up),
        cmocka_unit_test_teardown(a_signal_ends_it_while_the_largest_picture_goes_unread, clean_up),
        cmocka_unit_test_teardown(after_a_stall_only_the_newest_picture_is_drawn, clean_up),
        cmocka_unit_test_teardown(no_row_is_too_much_for_the_queue, clean_up),
        cmocka_unit_test_teardown(lag_is_the_time_that_the_terminal_takes_to_answer, clean_up),
        cmocka_unit_test_teardown(a_terminal_that_never_answers_has_no_lag, clean_up),
        cmocka_unit_test_teardown(input_that_is_on_its_way_is_not_left_for_the_shell, clean_up),
        cmocka_unit_test_teardown(a_suspended_job_comes_back_with_fg_and_ends_with_kill, clean_up),
        cmocka_unit_test_teardown(a_job_sent_to_the_background_stops_again_and_still_ends_with_kill,
                                  clean_up),
        cmocka_unit_test_teardown(
            a_braille_blank_keeps_a_score_apart_from_a_right_to_left_name_except_in_ascii,
            clean_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
