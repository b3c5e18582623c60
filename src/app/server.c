#include "amazeng/server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "amazeng/poller.h"

#define ACCEPT_PAUSE ((millis)100) /* after an error that an immediate retry would repeat */

enum {
    READ_SIZE = LINE_MAX_BYTES, /* from one connection in one turn */
    DRAIN_SIZE = 16 * 1024,     /* from one that is closing, whose input is dropped unparsed */
    ACCEPTS_IN_A_TURN = 16,
    OWN_DESCRIPTORS = 12, /* standard streams, listeners, the poller, pipes and the spare */
    SPARE_SHARE = 4,      /* closing links get at most a quarter of the descriptors */
};

_Static_assert((int)NET_ADDRESS_SIZE == (int)LOBBY_ADDRESS_SIZE, "addresses go to the lobby whole");

/* What the loop knows of a descriptor. */
struct socket_state {
    struct link *link; /* NULL unless it is a client's socket */
    enum interest interest;
    bool sending_ended;
    bool filled_read; /* the last read was full, so more input is probably waiting */
};

struct server {
    struct lobby *lobby;
    struct poller *poller;
    struct listeners *listeners;
    struct socket_state *sockets; /* by descriptor */
    size_t limit;
    int signals, parent_pipe;
    int spare; /* closed at EMFILE, to accept one more connection and refuse it with a BYE */
    millis accept_again_at;
    size_t turns;
    bool stopping;
};

static bool watch(struct server *server, int fd, enum interest interest)
{
    struct socket_state *state = &server->sockets[fd];
    if (!poller_change(server->poller, fd, state->interest, interest))
        return false;
    state->interest = interest;
    return true;
}

static void watch_listeners(struct server *server, enum interest interest)
{
    for (size_t i = 0; i < server->listeners->addresses.count; i++)
        watch(server, server->listeners->fds[i], interest);
}

static void close_socket(struct server *server, int fd)
{
    link_close(server->sockets[fd].link);
    watch(server, fd, WANT_NOTHING);
    server->sockets[fd] = (struct socket_state){0};
    close(fd);
}

/* False if the connection has failed. */
static bool receive(struct socket_state *state)
{
    struct link *link = state->link;
    const size_t size = link_state(link) == LINK_OPEN ? READ_SIZE : DRAIN_SIZE;
    static char space[DRAIN_SIZE]; /* carving a maze, further down, needs the stack */
    struct bytes input;
    const enum net_status status = net_receive(link_handle(link), space, size, &input);

    state->filled_read = input.length >= READ_SIZE;
    if (status == NET_OK)
        link_receive(link, input);
    else if (status == NET_END)
        link_receive_end(link);
    return status != NET_FAILED;
}

static void flush(struct server *server, struct link *link)
{
    const int fd = link_handle(link);
    struct socket_state *state = &server->sockets[fd];
    size_t sent;

    if (!net_send(fd, link_output(link), &sent)) {
        receive(state); /* its last line may be a winning step, or QUIT */
        close_socket(server, fd);
        return;
    }
    link_sent(link, sent);

    const enum link_state phase = link_state(link);
    const bool more = link_output(link).length > 0;
    const int interest = (phase == LINK_ENDING ? 0 : WANT_READ) | (more ? WANT_WRITE : 0);
    if (phase == LINK_EXPIRED || !watch(server, fd, (enum interest)interest)) {
        close_socket(server, fd);
    } else if (phase == LINK_CLOSING && !more && !state->sending_ended) {
        /* Closing with input unread would send a reset, which can overtake the BYE. */
        net_end_sending(fd);
        state->sending_ended = true;
    }
}

static void flush_all(struct server *server)
{
    for (struct link *link; (link = lobby_next_pending(server->lobby));)
        flush(server, link);
}

static void refuse_socket(int fd)
{
    char space[LINE_MAX_BYTES];
    struct bytes unread;
    size_t sent;

    net_send(fd, lobby_full_line(space), &sent);
    net_end_sending(fd);
    net_receive(fd, space, sizeof space, &unread);
    close(fd);
}

static void add_socket(struct server *server, int fd, const struct address *address)
{
    struct peer peer;
    net_address_text(address, peer.address);
    net_network_text(address, peer.network);

    struct link *link = (size_t)fd < server->limit ? link_open(server->lobby, &peer, fd) : NULL;
    if (!link) {
        refuse_socket(fd);
        return;
    }
    server->sockets[fd].link = link;
    if (!watch(server, fd, WANT_READ))
        close_socket(server, fd);
    flush_all(server); /* closes any link that the lobby dropped to make room for this one */
}

static int open_spare(void)
{
    return open("/dev/null", O_RDONLY | O_CLOEXEC);
}

/* False if no more can be accepted in this turn. */
static bool accept_one(struct server *server, int listener)
{
    struct address address;
    int fd = net_accept(listener, &address);

    if (fd >= 0) {
        add_socket(server, fd, &address);
    } else if (errno == EMFILE && server->spare >= 0) {
        close(server->spare);
        fd = net_accept(listener, &address);
        if (fd >= 0)
            refuse_socket(fd);
        server->spare = open_spare();
    } else if (net_accept_failed_for_one(errno)) {
        return true;
    } else if (errno != EAGAIN) {
        watch_listeners(server, WANT_NOTHING);
        server->accept_again_at = clock_now() + ACCEPT_PAUSE;
    }
    return fd >= 0;
}

static void stop(struct server *server)
{
    server->stopping = true;
    watch_listeners(server, WANT_NOTHING);
    net_close_listeners(server->listeners);
    watch(server, server->signals, WANT_NOTHING);
    if (server->parent_pipe >= 0)
        watch(server, server->parent_pipe, WANT_NOTHING);
    lobby_shut_down(server->lobby);
}

static bool is_listener(const struct server *server, int fd)
{
    for (size_t i = 0; i < server->listeners->addresses.count; i++)
        if (server->listeners->fds[i] == fd)
            return true;
    return false;
}

static void serve_ready(struct server *server, const struct readiness *ready)
{
    struct link *link = server->sockets[ready->fd].link;
    if (link && ready->readable && !receive(&server->sockets[ready->fd])) {
        close_socket(server, ready->fd);
    } else if (link && ready->writable) {
        flush(server, link);
    } else if (ready->fd == server->signals || ready->fd == server->parent_pipe) {
        stop(server);
    } else if (!link && is_listener(server, ready->fd)) {
        for (int i = 0; i < ACCEPTS_IN_A_TURN && accept_one(server, ready->fd); i++)
            continue;
    }
}

/*
 * Of the sockets whose last read was full, only one is read in a turn, and after all the others. So
 * a racer's step waits behind one such read at most, however many clients send too much. The poller
 * reports the rest again in the next turn.
 */
static void serve_fairly(struct server *server, struct readiness *ready, size_t count)
{
    size_t deferred = 0;
    for (size_t i = 0; i < count; i++) {
        if (server->sockets[ready[i].fd].filled_read)
            ready[deferred++] = ready[i];
        else
            serve_ready(server, &ready[i]);
    }
    flush_all(server);
    if (deferred > 0) {
        serve_ready(server, &ready[server->turns++ % deferred]);
        flush_all(server);
    }
}

static void take_turn(struct server *server)
{
    struct readiness ready[POLLER_BATCH];
    const millis deadline = earlier(lobby_deadline(server->lobby), server->accept_again_at);
    const size_t count = poller_wait(server->poller, clock_timeout(deadline, clock_now()), ready);
    const millis now = clock_now();

    lobby_tick(server->lobby, now);
    if (now >= server->accept_again_at) {
        server->accept_again_at = NEVER;
        watch_listeners(server, WANT_READ);
    }
    serve_fairly(server, ready, count);
}

void server_entropy(void *context, void *bytes, size_t count)
{
    (void)context;
    system_entropy(bytes, count);
}

static void write_log(void *context, const char *line)
{
    (void)context;
    log_line("%s", line);
}

static struct lobby_config configure(const struct server_options *options, size_t limit,
                                     bool logged)
{
    struct lobby_config config = options->lobby;
    const int usable = larger((int)limit - OWN_DESCRIPTORS, 1);

    config.entropy = server_entropy;
    config.log = logged ? write_log : NULL;
    config.max_spare = (uint32_t)smaller(LOBBY_DEFAULT_SPARE, usable / SPARE_SHARE);
    if (!options->max_clients_given)
        config.max_clients = (uint32_t)usable - config.max_spare;
    return config;
}

static void log_addresses(const struct addresses *addresses)
{
    log_open();
    for (size_t i = 0; i < addresses->count; i++) {
        char host[NET_ADDRESS_SIZE];
        char label[NET_LABEL_SIZE];

        net_address_text(&addresses->list[i], host);
        net_label(host, net_port(&addresses->list[i]), label);
        log_line("listening on %s", label);
    }
}

bool server_run(const struct server_options *options, struct listeners *listeners, int parent_pipe,
                struct exit_report *report)
{
    static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    const size_t limit = system_raise_descriptor_limit();
    const struct lobby_config config = configure(options, limit, parent_pipe < 0);
    struct server server = {.listeners = listeners, .limit = limit, .parent_pipe = parent_pipe};
    bool started = true;

    server.accept_again_at = clock_now(); /* so the first turn starts accepting */
    server.signals = signals_catch(STOP_SIGNALS, COUNT_OF(STOP_SIGNALS));
    server.poller = poller_new(limit);
    server.spare = open_spare();
    server.sockets = calloc(limit, sizeof *server.sockets);
    server.lobby = lobby_new(&config, clock_now());
    if (server.signals < 0 || !server.poller || !server.sockets || !server.lobby ||
        !watch(&server, server.signals, WANT_READ) ||
        (parent_pipe >= 0 && !watch(&server, parent_pipe, WANT_READ)))
        started = FAIL(report, EXIT_FAILED, "cannot start the server: %s; check ulimit -a",
                       strerror(errno));
    else if (config.log)
        log_addresses(&listeners->addresses);

    while (started && (!server.stopping || lobby_link_count(server.lobby) > 0))
        take_turn(&server);

    if (started && config.log)
        log_line("stopped");
    if (server.lobby)
        lobby_free(server.lobby);
    free(server.sockets);
    poller_free(server.poller);
    close(server.spare);
    return started;
}
