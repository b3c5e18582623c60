#include <inttypes.h>
#include <poll.h>
#include <string.h>

#include "amazeng/os.h"
#include "server_address.h"

#define ANSWER_LIMIT (5 * SECOND)

static const char FOREIGN[] = "what answers is not an amazeng server";
static const char SILENT[] = "no answer came in time";

struct report {
    struct line_reader reader;
    struct message message;
    bool counted, ended;
};

static bool wait_for(int fd, short events, millis deadline)
{
    struct pollfd wait = {.fd = fd, .events = events};
    return poll(&wait, 1, clock_timeout(deadline, clock_now())) > 0;
}

/* Each of these gives NULL, or what went wrong. */
static const char *dial(struct dialer *dialer, millis deadline)
{
    enum net_status status = dial_start(dialer, clock_now());
    while (status == NET_AGAIN && clock_now() < deadline) {
        const bool writable = wait_for(dialer->fd, POLLOUT, earlier(deadline, dialer->deadline));
        status = dial_continue(dialer, writable, clock_now());
    }
    if (status == NET_AGAIN)
        return SILENT;
    return status == NET_OK ? NULL : strerror(dialer->error);
}

static const char *print_line(struct report *report, struct bytes line)
{
    const struct message *message = &report->message;
    struct err err;
    char labels[SEATS][LABEL_SIZE];
    char space[LINE_MAX_BYTES];

    const enum verb verb = message_parse(line, FROM_SERVER, &report->message, &err) == PARSE_OK
                               ? message->verb
                               : VERB_UNKNOWN;
    if (verb == VERB_BYE)
        return message->bye.text;
    if (verb != VERB_STATS && !report->counted)
        return FOREIGN;

    if (verb == VERB_STATS) {
        const struct bytes stats = message_format(message, space);
        printf("%.*s", (int)stats.length, stats.data);
    } else if (verb == VERB_RACE) {
        outcome_label(&message->match, SEAT_0, labels[SEAT_0]);
        outcome_label(&message->match, SEAT_1, labels[SEAT_1]);
        printf("racing: %s and %s (race %" PRIu32 ")\n", labels[SEAT_0], labels[SEAT_1],
               message->match.id);
    } else if (verb == VERB_WAITER) {
        printf("waiting: %s\n", message->waiter.text);
    }
    report->counted = true;
    report->ended = verb == VERB_END;
    return NULL;
}

static const char *ask(int fd, struct report *report, millis deadline)
{
    static const char QUESTIONS[] = "STATS\nLIST\nQUIT\n";
    const char *fault = NULL;
    char space[LINE_MAX_BYTES];
    struct bytes input = {0};
    struct bytes line;
    size_t sent;

    net_send(fd, (struct bytes){QUESTIONS, strlen(QUESTIONS)}, &sent);
    while (!fault && !report->ended) {
        const enum line_status status = lines_next(&report->reader, &input, &line);
        if (status != LINE_PARTIAL)
            fault = status == LINE_READY ? print_line(report, line) : FOREIGN;
        else if (clock_now() >= deadline || !wait_for(fd, POLLIN, deadline))
            fault = SILENT;
        else if (net_receive(fd, space, sizeof space, &input) > NET_AGAIN)
            fault = "the connection was closed without an answer";
    }
    return fault;
}

enum exit_status run_status(struct settings *settings)
{
    struct server_address address;
    struct report report = {0};
    struct dialer dialer = {.addresses = &address.addresses, .fd = -1};

    enum exit_status status = server_address_parse(settings, &address);
    if (status == EXIT_OK)
        status = server_address_resolve(&address);
    if (status != EXIT_OK)
        return status;

    const millis deadline = clock_now() + ANSWER_LIMIT;
    const char *fault = dial(&dialer, deadline);
    if (!fault)
        fault = ask(dialer.fd, &report, deadline);
    dial_close(&dialer);
    return fault
               ? FAIL(EXIT_FAILED, "no status from %s: %s; check the address, and the server's log",
                      address.label, fault)
               : EXIT_OK;
}
