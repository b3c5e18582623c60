#include "client_club.h"

#include "notice.h"
#include "request.h"

#define LIST_RETRY_INTERVAL (1 * SECOND)
#define REJOIN_INTERVAL (2 * SECOND)

void client_club_reset(struct client *client)
{
    struct client_club *club = &client->club;

    club->wanted = club->page.range = club->arriving.range = (struct list_page){.list = LIST_NONE};
    club->ask_again_at = NEVER;
    club->challenge.state = CHALLENGE_UNKNOWN;
    club->arena = (struct arena_status){.phase = ARENA_NONE};
    club->daily = (struct daily_status){0};
    club->daily_ends_at = NEVER;
    club->runs = (struct client_runs){0};
}

/* The one list that the client subscribes to: of people, or of scores. */

static void ask_for_list(struct client *client)
{
    client->club.ask_again_at = NEVER;
    request_send(client, (struct message){.verb = VERB_SHOW, .page = client->club.wanted});
}

void client_show_list(struct client *client, enum list_kind list, uint32_t from)
{
    struct client_club *club = &client->club;

    if ((list == club->wanted.list && from == club->wanted.from) ||
        client->connection.state != CONNECTION_UP)
        return;
    if (list != club->wanted.list)
        club->page.range = (struct list_page){.list = LIST_NONE};
    club->wanted =
        (struct list_page){list, .from = from, .count = list == LIST_NONE ? 0 : CLUB_PAGE_ROWS};
    ask_for_list(client);
}

static void show_if_whole(struct client_club *club)
{
    if (club->rows_arrived == club->arriving.range.count &&
        club->arriving.range.list == club->wanted.list)
        club->page = club->arriving;
}

void client_club_on_page(struct client *client, const struct message *message)
{
    struct client_club *club = &client->club;

    club->arriving.range = message->page;
    if (message->page.count > CLUB_PAGE_ROWS)
        club->arriving.range.count = CLUB_PAGE_ROWS;
    club->rows_arrived = 0;
    show_if_whole(club);
}

void client_club_on_row(struct client *client, const struct message *message)
{
    struct client_club *club = &client->club;
    const bool is_person = message->verb == VERB_PERSON;

    if (club->rows_arrived >= club->arriving.range.count ||
        is_person != (club->arriving.range.list == LIST_PEOPLE))
        return;
    if (is_person)
        club->arriving.people[club->rows_arrived++] = message->person;
    else
        club->arriving.scores[club->rows_arrived++] = message->row;
    show_if_whole(club);
}

/* Challenges, sent and received. The server says how each stands. */

bool client_is_challenged(const struct client *client)
{
    return client->club.challenge.state == CHALLENGE_OPEN && !client->club.challenge.outgoing;
}

bool client_is_challenging(const struct client *client)
{
    return client->club.challenge.state == CHALLENGE_OPEN && client->club.challenge.outgoing;
}

void client_challenge(struct client *client, uint32_t person, const struct rules *rules)
{
    notice_clear(client);
    request_send(client, (struct message){.verb = VERB_ASK_CHALLENGE,
                                          .challenge_request = {person, *rules}});
}

void client_answer_challenge(struct client *client, bool accepts)
{
    const struct challenge_status *challenge = &client->club.challenge;
    const enum verb refusal = challenge->outgoing ? VERB_WITHDRAW : VERB_DECLINE;

    request_send(client, (struct message){.verb = accepts ? VERB_ACCEPT : refusal,
                                          .challenge_request.person = challenge->other.id});
}

/* The words after the other's name in the notice. NULL if the player caused the end, or sees it. */
static const char *cause_of_end(const struct client *client,
                                const struct challenge_status *challenge)
{
    switch (challenge->state) {
    case CHALLENGE_DECLINED:
        return challenge->outgoing ? "declined your challenge" : NULL;
    case CHALLENGE_WITHDRAWN:
        return challenge->outgoing ? NULL : "withdrew the challenge";
    case CHALLENGE_LAPSED:
        return challenge->outgoing ? "did not answer your challenge"
                                   : "challenged you, and it has lapsed";
    case CHALLENGE_LEFT:
        return "has left, so the challenge is off";
    case CHALLENGE_PAIRED:
        return client_is_racing(client) && client->scene.match.bot == BOT_NONE
                   ? NULL
                   : "has another rival now, so the challenge is off";
    default:
        return NULL;
    }
}

void client_club_on_challenge(struct client *client, const struct message *message)
{
    const struct challenge_status *challenge = &message->challenge;
    const char *cause = cause_of_end(client, challenge);

    client->club.challenge = *challenge;
    client->club.challenge_lapses_at = client->now + challenge->left;
    client->beeps += client_is_challenged(client);
    if (cause)
        client_notify_briefly(client, "%s %s.", name_label(&challenge->other.name).text, cause);
}

/* Somebody who wants a race. */

/* A player who waits unheld will be paired anyway, and a ranked try cannot be run again. */
bool client_has_rival_offer(const struct client *client)
{
    const struct match *match = &client->scene.match;

    if (!client->lobby.rival.text[0] || client_is_in_arena(client) ||
        (client->location.queue.joined && client->requests.hold == HOLD_NONE))
        return false;
    return client_is_free(client) ||
           (client_holds_seat(client) && match->bot != BOT_NONE && !match->ranked);
}

/* Set phrases between rivals. */

bool client_can_say(const struct client *client)
{
    const struct scene *scene = &client->scene;
    return client_is_seated(client) && scene->stage != STAGE_NONE && scene->match.bot == BOT_NONE &&
           scene->rematch != REMATCH_RIVAL_LEFT && scene->rematch != REMATCH_CONNECTION_LOST;
}

void client_say(struct client *client, enum phrase phrase)
{
    request_send(client, (struct message){.verb = VERB_SAY, .said.phrase = phrase});
}

void client_club_on_said(struct client *client, const struct message *message)
{
    const struct said *said = &message->said;
    const struct match *match = &client->scene.match;

    if (said->phrase != PHRASE_UNKNOWN)
        client_notify_briefly(
            client, "%s: \"%s\"",
            said->seat == match->seat ? "you" : name_label(&match->names[said->seat]).text,
            phrase_text(said->phrase));
}

/* The arena. The client only joins it, and the server does the pairing. */

bool client_arena_is_on(const struct client *client)
{
    const enum arena_phase phase = client->club.arena.phase;
    return phase == ARENA_RUNNING || phase == ARENA_FINISHING;
}

bool client_is_in_arena(const struct client *client)
{
    return client_arena_is_on(client) && client->club.arena.you == PART_IN;
}

static void set_pending_join(struct client *client, enum pending_join state, millis ask_at)
{
    client->club.pending_join.state = state;
    client->club.pending_join.ask_at = ask_at;
}

static void ask_arena(struct client *client, enum arena_action action, millis length)
{
    request_send(client, (struct message){.verb = VERB_ASK_ARENA,
                                          .arena_request = {action, (uint32_t)length}});
}

/* The join waits during a race with a person or a daily try, which nothing may cut short. */
static millis join_deadline(const struct client *client)
{
    const enum pending_join state = client->club.pending_join.state;
    const bool busy = client->connection.state != CONNECTION_UP || client->connection.drop_reason ||
                      (client_holds_seat(client) &&
                       (client->scene.match.bot == BOT_NONE || client_is_at_daily(client)));
    return (state == PENDING_JOIN_FIRST || state == PENDING_JOIN_AGAIN) && !busy
               ? client->club.pending_join.ask_at
               : NEVER;
}

static void join_if_due(struct client *client)
{
    if (client->now < join_deadline(client))
        return;
    client->club.pending_join.ask_at = NEVER;
    ask_arena(client, ARENA_JOIN, client->club.pending_join.length);
}

void client_join_arena(struct client *client, millis length)
{
    notice_clear(client);
    client->club.pending_join.length = length;
    set_pending_join(client, PENDING_JOIN_FIRST, client->now);
    join_if_due(client);
}

void client_pause_arena(struct client *client)
{
    ask_arena(client, ARENA_PAUSE, 0);
}

void client_end_arena(struct client *client)
{
    ask_arena(client, ARENA_END, 0);
}

void client_join_arena_as(struct client *client, const struct name *name)
{
    set_pending_join(client, name ? PENDING_JOIN_FIRST : PENDING_JOIN_NONE, client->now);
    if (name)
        client_take_name(client, name);
}

void client_club_on_arena(struct client *client, const struct message *message)
{
    const struct arena_status *before = &client->club.arena;
    const struct arena_status *now = &message->arena;

    if (before->id == now->id && now->phase == ARENA_RUNNING && before->you != PART_OUT &&
        now->you == PART_OUT)
        client_notify(client, "Another window has taken your place in the arena.");
    client->club.arena = message->arena;
    client->club.arena_ends_at = client->now + message->arena.left;
}

/*
 * Our own lost connection holds the name until the server's timeout, so until then we ask again.
 * So we do after ERR busy, as when a seat is held under the name until its race is over.
 * False for an ERR that the player should be told of.
 */
static bool take_arena_answer(struct client *client, const struct message *message)
{
    const struct connection *connection = &client->connection;
    const enum pending_join state = client->club.pending_join.state;
    const bool name_taken = message->verb == VERB_ERR && message->err.code == ERR_NAME;
    const bool is_busy = message->verb == VERB_ERR && message->err.code == ERR_BUSY;

    if (is_busy || (name_taken && state == PENDING_JOIN_AGAIN &&
                    client->now <= connection->up_since + connection->welcome.timeout))
        set_pending_join(client, state, client->now + REJOIN_INTERVAL);
    else
        set_pending_join(client, name_taken ? PENDING_JOIN_NEEDS_NAME : PENDING_JOIN_NONE, NEVER);
    if (message->verb == VERB_OK)
        client->club.pending_join.length = 0;
    return message->verb == VERB_OK || name_taken;
}

void client_club_on_disconnect(struct client *client)
{
    const enum pending_join state = client->club.pending_join.state;

    if (state == PENDING_JOIN_NONE && client_is_in_arena(client) &&
        client->club.arena.phase == ARENA_RUNNING) {
        client->club.pending_join.length = 0;
        set_pending_join(client, PENDING_JOIN_AGAIN, client->now);
    } else {
        set_pending_join(client, state, client->now);
    }
    client_club_reset(client);
}

bool client_arena_awaits_key(const struct client *client)
{
    return client->club.arena.phase == ARENA_RUNNING && client->club.arena.you == PART_IDLE;
}

void client_club_on_key(struct client *client)
{
    if (client_arena_awaits_key(client) && client->club.pending_join.state == PENDING_JOIN_NONE)
        client_join_arena(client, 0);
}

/* Recorded runs: whose is next, and the news of the player's own. */

void client_club_on_runs(struct client *client, const struct message *message)
{
    client->club.runs = (struct client_runs){.are_kept = true, .next = message->next_run};
}

void client_club_on_news(struct client *client, const struct message *message)
{
    struct client_runs *runs = &client->club.runs;

    if (runs->news_count < NEWS_LINES && message->news.outcome != NEWS_UNKNOWN)
        runs->news[runs->news_count++] = message->news;
}

/* Answers and timers, for all of the above. */

void client_club_on_answer(struct client *client, const struct message *answer)
{
    if (request_is_answered_by(VERB_ASK_ARENA, answer) && take_arena_answer(client, answer))
        return;
    if (answer->verb != VERB_ERR)
        return;
    /* Without asking again, the list would stay out of date. */
    if (request_is_answered_by(VERB_SHOW, answer) && answer->err.code == ERR_BUSY)
        client->club.ask_again_at = client->now + LIST_RETRY_INTERVAL;
    client_notify_briefly(client, "The server says: %s.", answer->err.text);
}

void client_club_tick(struct client *client)
{
    join_if_due(client);
    if (client->now >= client->club.ask_again_at)
        ask_for_list(client);
    client_daily_tick(client);
}

millis client_club_deadline(const struct client *client)
{
    return earlier(join_deadline(client),
                   earlier(client->club.ask_again_at, client->club.daily_ends_at));
}
