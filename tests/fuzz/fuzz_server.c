/*
 * The lobby's input. a to d send a line on one of four connections, and A to D send it with no LF.
 * On the connection used last, x closes, h half-closes, s stops or starts reading, and r resumes
 * the session that was welcomed last. + lets time pass.
 */
#include "fuzz.h"

enum { CALLERS = 4 };

struct run {
    struct lobby *lobby;
    struct link *links[CALLERS];
    bool deaf[CALLERS];
    uint32_t versions[CALLERS]; /* in which each reads what it is sent */
    struct message resume;
};

static void check_log(void *context, const char *line)
{
    (void)context;
    REQUIRE(is_harmless(line));
}

static void hang_up(struct run *run, int caller)
{
    if (run->links[caller])
        link_close(run->links[caller]);
    run->links[caller] = NULL;
}

static void check_output(struct run *run, int caller, struct bytes output)
{
    struct line_reader reader = {0};
    struct bytes line;

    while (output.length > 0) {
        struct message message;
        struct err err;
        REQUIRE(lines_next(&reader, &output, &line) == LINE_READY);
        REQUIRE(message_parse_version(line, FROM_SERVER, run->versions[caller], &message, &err) ==
                PARSE_OK);
        if (message.verb == VERB_WELCOME) {
            run->resume.greeting = message.greeting;
            run->versions[caller] = message.greeting.version;
        }
    }
}

static void flush(struct run *run)
{
    for (struct link *link; (link = lobby_next_pending(run->lobby));) {
        const int caller = link_handle(link);
        const struct bytes output = run->deaf[caller] ? (struct bytes){0} : link_output(link);
        check_output(run, caller, output);
        link_sent(link, output.length);
        if (link_state(link) == LINK_EXPIRED)
            hang_up(run, caller);
    }
}

static void say(struct run *run, int caller, struct bytes input)
{
    static const struct peer PEERS[] = {{"near", ""}, {"far", "far"}};
    if (!run->links[caller]) {
        run->links[caller] = link_open(run->lobby, &PEERS[caller > 0], caller);
        run->versions[caller] = PROTOCOL_NEWEST_VERSION;
    }
    link_receive(run->links[caller], input);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bytes script = {(const char *)data, size};
    struct lobby_config config = lobby_defaults();
    struct run run = {.resume.verb = VERB_RESUME};
    char space[LINE_MAX_BYTES];
    struct rng rng = {1};
    struct bytes rest;
    millis now = 0;
    int caller = 0;

    rules_set(&config.rules, RULE_SIZE, "2x2");
    config.countdown = 0;
    config.max_clients = 3;
    config.max_per_address = 2;
    config.max_spare = size % 2;
    config.entropy = seeded_entropy;
    config.context = &rng;
    config.log = check_log;
    run.lobby = lobby_new(&config, now);

    for (char order; next_piece(&script, &order, &rest); flush(&run)) {
        if (order == '+') {
            lobby_tick(run.lobby, now += span_of(rest));
        } else if (order == 'x') {
            hang_up(&run, caller);
        } else if (order == 'h' && run.links[caller]) {
            link_receive_end(run.links[caller]);
        } else if (order == 's') {
            run.deaf[caller] = !run.deaf[caller];
        } else if (order == 'r') {
            say(&run, caller, message_format(&run.resume, space));
        } else {
            caller = (uint8_t)(order - 1) % CALLERS;
            rest.length -= order < 'a' && rest.length > 0;
            say(&run, caller, rest);
        }
    }
    lobby_shut_down(run.lobby);
    for (caller = 0; caller < CALLERS; caller++)
        hang_up(&run, caller);
    lobby_free(run.lobby);
    return 0;
}
