#include "query.h"

#include <poll.h>
#include <string.h>

#include "amazeng/os.h"

#define ANSWER_TIMEOUT (5 * SECOND)

static const char NOT_AMAZENG[] = "what answers is not an amazeng server";
static const char TIMED_OUT[] = "no answer came in time";

static bool wait_for(int fd, short events, millis deadline)
{
    struct pollfd wait = {.fd = fd, .events = events};
    return poll(&wait, 1, clock_timeout(deadline, clock_now())) > 0;
}

/* Gives NULL, or what went wrong. */
static const char *dial(struct dialer *dialer, millis deadline)
{
    enum net_status status = dial_start(dialer, clock_now());
    while (status == NET_AGAIN && clock_now() < deadline) {
        const bool writable = wait_for(dialer->fd, POLLOUT, earlier(deadline, dialer->deadline));
        status = dial_continue(dialer, writable, clock_now());
    }
    if (status == NET_AGAIN)
        return TIMED_OUT;
    return status == NET_OK ? NULL : strerror(dialer->error);
}

bool query_open(struct query *query, const struct settings *settings, struct exit_report *report)
{
    *query = (struct query){.dialer = {.addresses = &query->address.addresses, .fd = -1}};

    if (!server_address_parse(settings, &query->address, report) ||
        !server_address_resolve(&query->address, report))
        return false;
    query->deadline = clock_now() + ANSWER_TIMEOUT;
    query->fault = dial(&query->dialer, query->deadline);
    return true;
}

/* A failure shows when the answer is read, after any BYE that gives its reason. */
void query_send(struct query *query, const struct message *message)
{
    char space[LINE_MAX_BYTES];
    size_t sent;

    if (!query->fault)
        net_send(query->dialer.fd, message_format(message, space), &sent);
}

void query_show(struct query *query, enum list_kind list, uint32_t from)
{
    const struct list_page page = {
        .list = list, .from = from, .count = PAGE_MAX_ROWS, .once = true};
    query_send(query, &(struct message){.verb = VERB_SHOW, .page = page});
}

static void read_more(struct query *query)
{
    const int fd = query->dialer.fd;

    if (clock_now() >= query->deadline || !wait_for(fd, POLLIN, query->deadline)) {
        query->fault = TIMED_OUT;
        return;
    }
    const enum net_status status =
        net_receive(fd, query->space, sizeof query->space, &query->unread);
    if (status == NET_END || status == NET_FAILED)
        query->fault = "the connection was closed without an answer";
}

static bool read_line(struct query *query, struct bytes *line)
{
    while (!query->fault) {
        const enum line_status status = lines_next(&query->reader, &query->unread, line);
        if (status == LINE_READY)
            return true;
        if (status == LINE_TOO_LONG)
            query->fault = NOT_AMAZENG;
        else
            read_more(query);
    }
    return false;
}

bool query_receive(struct query *query)
{
    struct bytes line;
    struct err err;

    while (read_line(query, &line)) {
        if (message_parse(line, FROM_SERVER, &query->message, &err) != PARSE_OK) {
            if (!query->recognised)
                query->fault = NOT_AMAZENG;
        } else if (query->message.verb == VERB_BYE) {
            query->fault = query->message.bye.text;
        } else if (query->message.verb != VERB_OK) {
            query->recognised = true;
            return true;
        }
    }
    return false;
}

void query_reject(struct query *query)
{
    if (!query->fault)
        query->fault = query->message.verb == VERB_ERR ? query->message.err.text : NOT_AMAZENG;
}

bool query_expect(struct query *query, enum verb verb)
{
    if (query_receive(query) && query->message.verb != verb)
        query_reject(query);
    return !query->fault;
}

bool query_close(struct query *query, const char *wanted, struct exit_report *report)
{
    query_send(query, &(struct message){.verb = VERB_QUIT});
    dial_close(&query->dialer);
    if (query->fault)
        return FAIL(report, EXIT_FAILED,
                    "no %s from %s: %s; check the address, and the server's log", wanted,
                    query->address.label, query->fault);
    return true;
}
