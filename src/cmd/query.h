/* Questions to a server that need no HELLO, for status and scores. All share one deadline. */
#ifndef CMD_QUERY_H
#define CMD_QUERY_H

#include "server_address.h"

struct query {
    struct server_address address;
    struct dialer dialer;
    millis deadline;
    struct line_reader reader;
    char space[LINE_MAX_BYTES];
    struct bytes unread;

    struct message message; /* the one received last */
    const char *fault;      /* NULL, or what went wrong; after that every call fails */
    bool recognised;        /* it has sent a valid message, so it is an amazeng server */
};

/* Fails for a bad address. A failure to connect sets the fault, which query_close() reports. */
bool query_open(struct query *query, const struct settings *settings, struct exit_report *report);

void query_send(struct query *query, const struct message *message);

/* Waits for a message, passing over any that only a newer server has. False at a fault. */
bool query_receive(struct query *query);

/* The same, for a message that has to be of this verb. */
bool query_expect(struct query *query, enum verb verb);

/* Asks for a page of a list, from that row on. */
void query_show(struct query *query, enum list_kind list, uint32_t from);

/* Sets the fault: the server's reason if the message is an ERR, else that it is out of place. */
void query_reject(struct query *query);

/* Disconnects, and reports any fault as "no WANTED from SERVER". */
bool query_close(struct query *query, const char *wanted, struct exit_report *report);

#endif
