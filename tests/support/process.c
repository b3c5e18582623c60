#include "process.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "amazeng/os.h"

static void open_terminal(int ends[2], struct launch launch)
{
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE(ends[0] >= 0 && grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0);
    ends[1] = open(ptsname(ends[0]), O_RDWR | O_NOCTTY);
    REQUIRE(ioctl(ends[1], TIOCSWINSZ, &(struct winsize){launch.rows, launch.columns, 0, 0}) == 0);
}

static _Noreturn void run_child(struct launch launch, int output)
{
    const struct rlimit limit = {(rlim_t)launch.descriptors, (rlim_t)launch.descriptors};
    char script[OS_PATH_SIZE];

    prctl(PR_SET_PDEATHSIG, SIGKILL); /* a failed test leaves nothing running */
    dup2(output, STDOUT_FILENO);
    if (launch.rows > 0) {
        setsid();
        ioctl(output, TIOCSCTTY, 0);
        dup2(output, STDIN_FILENO);
    }
    close(output);
    REQUIRE(launch.descriptors == 0 || setrlimit(RLIMIT_NOFILE, &limit) == 0);
    if (launch.function)
        exit(launch.function());
    text_format(script, sizeof script, "exec %s", launch.command);
    execl("/bin/sh", "sh", "-c", script, (char *)NULL);
    _exit(EXIT_FAILURE);
}

void process_start(struct process *process, struct launch launch)
{
    int ends[2];
    if (launch.rows > 0)
        open_terminal(ends, launch);
    else
        REQUIRE(pipe(ends) == 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    (void)fflush(stdout); /* or a child that does not exec would print it again */
    *process = (struct process){.pid = fork(), .output.fd = ends[0]};
    REQUIRE(process->pid >= 0);
    if (process->pid == 0) {
        close(ends[0]);
        run_child(launch, ends[1]);
    }
    close(ends[1]);
}

void process_start_listener(struct process *process, struct launch launch)
{
    process_start(process, launch);
    const char *colon = strrchr(wire_line(&process->output), ':');
    REQUIRE(colon);
    process->port = (uint16_t)strtoul(colon + 1, NULL, 10);
}

void process_start_server(struct process *process, const char *options)
{
    char command[LINE_MAX_BYTES];
    text_format(command, sizeof command, "\"$AMAZENG\" serve --bind 127.0.0.1 --port 0 %s",
                options);
    process_start_listener(process, (struct launch){.command = command});
}

int process_finish(struct process *process, int signal)
{
    int status = 0;
    if (process->pid <= 0)
        return 0;
    kill(process->pid, signal);
    while (process->output.fd >= 0 && wire_read(&process->output).length > 0)
        continue;
    for (const millis end = clock_now() + PATIENCE; waitpid(process->pid, &status, WNOHANG) == 0;) {
        if (clock_now() > end)
            kill(process->pid, SIGKILL);
        poll(NULL, 0, 1);
    }
    process->pid = 0;
    wire_close(&process->output);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static const char *status_line(const struct process *process, const char *name)
{
    static struct wire status;
    char path[OS_PATH_SIZE];

    text_format(path, sizeof path, "/proc/%d/status", process->pid);
    status = (struct wire){.fd = open(path, O_RDONLY)};
    const char *colon = strchr(wire_await(&status, name), ':');
    wire_close(&status);
    REQUIRE(colon);
    return colon + 1;
}

long process_figure(const struct process *process, const char *name)
{
    return strtol(status_line(process, name), NULL, 10);
}

static bool reaches_state(const struct process *process, const char *state)
{
    for (const millis end = clock_now() + PATIENCE; clock_now() < end; poll(NULL, 0, 1))
        if (strstr(status_line(process, "State"), state))
            return true;
    return false;
}

bool process_falls_asleep(const struct process *process)
{
    return reaches_state(process, "sleeping");
}

bool process_ends(const struct process *process)
{
    return reaches_state(process, "zombie");
}

int loopback_connect(uint16_t port)
{
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);

    REQUIRE(fd >= 0 && setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) == 0);
    if (connect(fd, (const struct sockaddr *)&address, sizeof address) == 0)
        return fd;
    close(fd);
    return -1;
}

void wire_connect(struct wire *wire, uint16_t port)
{
    *wire = (struct wire){.fd = loopback_connect(port)};
    REQUIRE(wire->fd >= 0);
}

void wire_say(struct wire *wire, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    REQUIRE(vdprintf(wire->fd, format, arguments) >= 0);
    va_end(arguments);
}

struct bytes wire_read(struct wire *wire)
{
    if (wire->next == wire->length) {
        const bool ready = poll(&(struct pollfd){wire->fd, POLLIN, 0}, 1, (int)PATIENCE) == 1;
        const ssize_t count = ready ? read(wire->fd, wire->space, sizeof wire->space) : 0;
        wire->next = 0;
        wire->length = count > 0 ? (size_t)count : 0;
    }
    const struct bytes bytes = {wire->space + wire->next, wire->length - wire->next};
    wire->next = wire->length;
    return bytes;
}

const char *wire_line(struct wire *wire)
{
    struct bytes line = bytes_of("");
    for (struct bytes input; (input = wire_read(wire)).length > 0;) {
        const enum line_status status = lines_next(&wire->reader, &input, &line);
        wire->next -= input.length;
        REQUIRE(status != LINE_TOO_LONG);
        if (status == LINE_READY)
            break;
    }
    text_format(wire->line, sizeof wire->line, "%.*s", (int)line.length, line.data);
    return wire->line;
}

const char *wire_await(struct wire *wire, const char *start)
{
    const millis end = clock_now() + PATIENCE;
    while (*wire_line(wire) && strncmp(wire->line, start, strlen(start)) != 0)
        if (clock_now() > end)
            return "";
    return wire->line;
}

bool wire_await_text(struct wire *wire, const char *text)
{
    const millis end = clock_now() + PATIENCE;
    size_t matched = 0;

    for (struct bytes input; clock_now() < end && (input = wire_read(wire)).length > 0;) {
        for (; input.length > 0 && text[matched]; input.data++, input.length--)
            matched = *input.data == text[matched] ? matched + 1 : *input.data == text[0];
        wire->next -= input.length;
        if (!text[matched])
            return true;
    }
    return false;
}

void wire_close(struct wire *wire)
{
    if (wire->fd >= 0)
        close(wire->fd);
    wire->fd = -1;
}
