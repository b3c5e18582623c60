#include "amazeng/server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "amazeng/poller.h"

#define ACCEPT_PAUSE ((millis)100) /* when accepting fails in a way that would only repeat */

enum {
    READ_SIZE = LINE_MAX_BYTES, /* from one connection in one turn */
    DRAIN_SIZE = 16 * 1024,     /* what is only thrown away costs far less */
    ACCEPTS_IN_A_TURN = 16,
    OWN_DESCRIPTORS = 12, /* standard streams, listeners, the poller, pipes and the spare */
    SPARE_SHARE = 4,      /* of a low limit, the most that is kept for links that linger */
};

_Static_assert((int)NET_ADDRESS_SIZE == (int)LOBBY_ADDRESS_SIZE, "addresses go to the lobby whole");

struct connection {
    struct link *link; /* NULL for a descriptor that is no connection */
    enum interest interest;
    bool sending_ended;
    bool bulky; /* it had more to say than one read took */
};

struct server {
    struct lobby *lobby;
    struct poller *poller;
    struct listeners *listeners;
    struct connection *connections; /* by descriptor */
    size_t limit;
    int signals, parent_pipe;
    int spare; /* given up for a moment to tell one more caller that there is no room */
    millis accept_again_at;
    size_t turns;
    bool stopping;
};

static bool watch(struct server *server, int fd, enum interest interest)
{
    struct connection *connection = &server->connections[fd];
    if (!poller_change(server->poller, fd, connection->interest, interest))
        return false;
    connection->interest = interest;
    return true;
}

static void watch_listeners(struct server *server, enum interest interest)
{
    for (size_t i = 0; i < server->listeners->addresses.count; i++)
        watch(server, server->listeners->fds[i], interest);
}

static void hang_up(struct server *server, int fd)
{
    link_close(server->connections[fd].link);
    watch(server, fd, WANT_NOTHING);
    server->connections[fd] = (struct connection){0};
    close(fd);
}

/* False if the connection has failed. */
static bool receive(struct connection *connection)
{
    struct link *link = connection->link;
    const size_t size = link_state(link) == LINK_OPEN ? READ_SIZE : DRAIN_SIZE;
    char space[DRAIN_SIZE];
    struct bytes input;
    const enum net_status status = net_receive(link_handle(link), space, size, &input);

    connection->bulky = input.length >= READ_SIZE;
    if (status == NET_OK)
        link_receive(link, input);
    else if (status == NET_END)
        link_receive_end(link);
    return status != NET_FAILED;
}

static void flush(struct server *server, struct link *link)
{
    const int fd = link_handle(link);
    struct connection *connection = &server->connections[fd];
    size_t sent;

    if (!net_send(fd, link_output(link), &sent)) {
        receive(connection); /* its last line may be a winning step, or QUIT */
        hang_up(server, fd);
        return;
    }
    link_sent(link, sent);

    const enum link_state state = link_state(link);
    const bool more = link_output(link).length > 0;
    const int interest = (state == LINK_ENDING ? 0 : WANT_READ) | (more ? WANT_WRITE : 0);
    if (state == LINK_EXPIRED || !watch(server, fd, (enum interest)interest)) {
        hang_up(server, fd);
    } else if (state == LINK_CLOSING && !more && !connection->sending_ended) {
        /* Closing with input unread would send a reset, which can overtake the BYE. */
        net_end_sending(fd);
        connection->sending_ended = true;
    }
}

static void flush_all(struct server *server)
{
    for (struct link *link; (link = lobby_next_pending(server->lobby));)
        flush(server, link);
}

static void turn_away(int fd)
{
    char space[LINE_MAX_BYTES];
    struct bytes unread;
    size_t sent;

    net_send(fd, lobby_full_line(space), &sent);
    net_end_sending(fd);
    net_receive(fd, space, sizeof space, &unread);
    close(fd);
}

static void admit(struct server *server, int fd, const struct address *address)
{
    struct peer peer;
    net_address_text(address, peer.address);
    net_network_text(address, peer.network);

    struct link *link = (size_t)fd < server->limit ? link_open(server->lobby, &peer, fd) : NULL;
    if (!link) {
        turn_away(fd);
        return;
    }
    server->connections[fd].link = link;
    if (!watch(server, fd, WANT_READ))
        hang_up(server, fd);
    flush_all(server); /* a link that made way for this one frees its descriptor now */
}

static int open_spare(void)
{
    return open("/dev/null", O_RDONLY | O_CLOEXEC);
}

/* False when there is no use in trying again this turn. */
static bool accept_one(struct server *server, int listener)
{
    struct address address;
    int fd = net_accept(listener, &address);

    if (fd >= 0) {
        admit(server, fd, &address);
    } else if (errno == EMFILE && server->spare >= 0) {
        close(server->spare);
        fd = net_accept(listener, &address);
        if (fd >= 0)
            turn_away(fd);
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
    struct link *link = server->connections[ready->fd].link;
    if (link && ready->readable && !receive(&server->connections[ready->fd])) {
        hang_up(server, ready->fd);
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
 * Of those that send in bulk only one is served in a turn, and last, so however many there are, a
 * step waits behind one read at most. The others are still ready next turn.
 */
static void serve_fairly(struct server *server, struct readiness *ready, size_t count)
{
    size_t bulky = 0;
    for (size_t i = 0; i < count; i++) {
        if (server->connections[ready[i].fd].bulky)
            ready[bulky++] = ready[i];
        else
            serve_ready(server, &ready[i]);
    }
    flush_all(server);
    if (bulky > 0) {
        serve_ready(server, &ready[server->turns++ % bulky]);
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
    log_line(line);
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

static void announce(const struct addresses *addresses)
{
    log_open();
    for (size_t i = 0; i < addresses->count; i++) {
        char host[NET_ADDRESS_SIZE];
        char label[NET_LABEL_SIZE];
        char line[LINE_MAX_BYTES];
        net_address_text(&addresses->list[i], host);
        net_label(host, net_port(&addresses->list[i]), label);
        text_format(line, sizeof line, "listening on %s", label);
        log_line(line);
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
    server.connections = calloc(limit, sizeof *server.connections);
    server.lobby = lobby_new(&config, clock_now());
    if (server.signals < 0 || !server.poller || !server.connections || !server.lobby ||
        !watch(&server, server.signals, WANT_READ) ||
        (parent_pipe >= 0 && !watch(&server, parent_pipe, WANT_READ)))
        started = FAIL(report, EXIT_FAILED, "cannot start the server: %s; check ulimit -a",
                       strerror(errno));
    else if (config.log)
        announce(&listeners->addresses);

    while (started && (!server.stopping || lobby_link_count(server.lobby) > 0))
        take_turn(&server);

    if (started && config.log)
        log_line("stopped");
    if (server.lobby)
        lobby_free(server.lobby);
    free(server.connections);
    poller_free(server.poller);
    close(server.spare);
    return started;
}
