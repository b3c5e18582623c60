/*
 * The tables of scores, worked out again from the results on the wire, in the plainest way. They
 * must equal the server's, those that its stored lines rebuild, and what it tells its clients.
 */
#include <stdlib.h>
#include <string.h>

#include "amazeng/score_log.h"
#include "sim.h"

enum { MAX_PLAYERS = 2 * MAX_ACTORS + RUDE_NAMES + MAX_GUESTS };

struct entry {
    struct player_log player;
    struct score_row row;
    size_t changed; /* by which race; and in one race, the winner or else seat 0 comes first */
};

struct sheet {
    struct entry entries[MAX_PLAYERS];
    size_t count;
};

static struct {
    struct sheet sheets[SCORE_TABLES];
    uint32_t arena_on_sheet; /* the last one with a result */
    struct scores *live;
    struct score_reader stored;

    struct {
        struct match match;
        struct score_change told[SEATS];
        bool was_told[SEATS];
    } races[MAX_MATCHES];

    /* Results on different connections have no order, so the server's log gives it. */
    uint32_t ended[MAX_MATCHES];
    size_t ended_count, counted;
} oracle;

static void hear_log(void *context, const char *line)
{
    (void)context;
    if (strncmp(line, "result ", strlen("result ")) == 0)
        oracle.ended[oracle.ended_count++] = (uint32_t)strtoul(line + strlen("result "), NULL, 10);
}

static void store_line(void *context, struct bytes line)
{
    CHECK(context, score_log_read(&oracle.stored, line));
}

static void start(struct world *world)
{
    static const char HEADER[] = SCORE_LOG_HEADER "\n";

    memset(&oracle, 0, sizeof oracle);
    oracle.live = scores_new(world->seed);
    oracle.stored.scores = scores_new(world->seed);
    store_line(world, (struct bytes){HEADER, strlen(HEADER)});
    world->config.store =
        (struct score_store){.scores = oracle.live, .context = world, .append = store_line};
    world->config.log = hear_log;
}

static void hear(struct world *world, struct channel *channel, const struct message *message)
{
    const struct match *match = &channel->heard_lines.match;

    if (message->verb == VERB_MATCH && match->seat != SEAT_NONE &&
        oracle.races[match->id].match.arena == 0) {
        oracle.races[match->id].match = *match;
    } else if (message->verb == VERB_SCORE) {
        CHECK(world, is_seated(&channel->heard_lines, STAGE_OVER));
        oracle.races[match->id].told[match->seat] = message->score;
        oracle.races[match->id].was_told[match->seat] = true;
    }
}

static struct entry *entry_of(enum score_table table, const struct player_log *player)
{
    struct sheet *sheet = &oracle.sheets[table];
    for (size_t i = 0; i < sheet->count; i++)
        if (oracle_is_same_player(&sheet->entries[i].player, player))
            return &sheet->entries[i];
    sheet->entries[sheet->count] =
        (struct entry){*player, .row.rating = table == SCORES_ALL_TIME ? 1500 : 0};
    return &sheet->entries[sheet->count++];
}

static struct score_row *add_race(enum score_table table, const struct player_log *player,
                                  enum seat seat, enum seat winner)
{
    struct entry *entry = entry_of(table, player);
    entry->changed = 2 * oracle.counted + (winner == SEAT_NONE ? seat == SEAT_1 : winner != seat);
    entry->row.wins += winner == seat;
    entry->row.losses += winner == other_seat(seat);
    entry->row.draws += winner == SEAT_NONE;
    return &entry->row;
}

static int32_t rating_change(uint32_t own, uint32_t rivals, double score)
{
    const double per_point = 1.0057730630017383; /* 10 to the power of 1/400 */
    double odds_against = 1;

    for (uint32_t i = own; i < rivals; i++)
        odds_against *= per_point;
    for (uint32_t i = rivals; i < own; i++)
        odds_against /= per_point;
    return (int32_t)(32 * (score - 1 / (1 + odds_against)) + 100.5) - 100;
}

static uint32_t add_points(struct score_row *row, const struct match_log *log, enum seat seat)
{
    const struct result *result = &log->result;
    const uint32_t plain = result->winner == seat ? 2 : result->winner == SEAT_NONE;
    const uint32_t points = row->streak >= 2 ? 2 * plain : plain;
    const bool walk_out = result->ending != ENDING_EXIT &&
                          (result->ms < 5 * SECOND || log->racers[other_seat(seat)].steps == 0);

    row->points += points;
    row->streak = result->winner == seat ? row->streak + !walk_out : 0;
    return points;
}

static bool counts(const struct match_log *log, const struct match *match)
{
    return log->over && log->is_public && match->bot == BOT_NONE && !match->chosen_seed &&
           !oracle_is_same_player(&log->persons[SEAT_0]->player, &log->persons[SEAT_1]->player) &&
           (log->result.winner != SEAT_NONE || log->result.ending == ENDING_DRAW);
}

static void count(struct world *world, uint32_t id)
{
    const struct match_log *log = oracle_match_log(world, id);
    const struct match *match = &oracle.races[id].match;
    const enum seat winner = log->result.winner;
    uint32_t before[SEATS];

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (oracle.races[id].was_told[seat])
            CHECK(world,
                  (oracle.races[id].told[seat].verdict == SCORE_COUNTED) == counts(log, match));
    if (!counts(log, match))
        return;
    if (match->arena > oracle.arena_on_sheet) {
        oracle.arena_on_sheet = match->arena;
        oracle.sheets[SCORES_ARENA].count = 0;
    }
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        before[seat] = entry_of(SCORES_ALL_TIME, &log->persons[seat]->player)->row.rating;

    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        const struct player_log *player = &log->persons[seat]->player;
        const struct score_change *told = &oracle.races[id].told[seat];
        const int32_t change = rating_change(before[seat], before[other_seat(seat)],
                                             winner == SEAT_NONE ? 0.5 : winner == seat);
        struct score_row *all_time = add_race(SCORES_ALL_TIME, player, seat, winner);
        uint32_t points = 0;

        all_time->rating += (uint32_t)change;
        all_time->provisional = all_time->wins + all_time->losses + all_time->draws < 10;
        add_race(SCORES_TONIGHT, player, seat, winner);
        if (match->arena != 0 && match->arena == oracle.arena_on_sheet)
            points = add_points(add_race(SCORES_ARENA, player, seat, winner), log, seat);
        if (oracle.races[id].was_told[seat])
            CHECK(world, told->rating == all_time->rating && told->change == change &&
                             told->provisional == all_time->provisional && told->points == points);
    }
}

static bool outranks(const struct entry *a, const struct entry *b)
{
    const int64_t leads[] = {
        (int64_t)a->row.rating - b->row.rating, (int64_t)a->row.points - b->row.points,
        (int64_t)a->row.wins - b->row.wins,     (int64_t)b->row.losses - a->row.losses,
        (int64_t)a->row.draws - b->row.draws,   (int64_t)b->changed - (int64_t)a->changed};
    size_t i = 0;
    while (i + 1 < COUNT_OF(leads) && leads[i] == 0)
        i++;
    return leads[i] > 0;
}

static const struct entry *entry_ranked(const struct sheet *sheet, uint32_t rank)
{
    for (const struct entry *entry = sheet->entries; entry < sheet->entries + sheet->count;
         entry++) {
        uint32_t ahead = 0;
        for (size_t i = 0; i < sheet->count; i++)
            ahead += outranks(&sheet->entries[i], entry);
        if (ahead + 1 == rank)
            return entry;
    }
    return NULL;
}

static void check_row(struct world *world, enum score_table table, const struct score_row *row)
{
    const struct entry *entry = entry_ranked(&oracle.sheets[table], row->rank);

    CHECK(world, entry && oracle_is_called(&entry->player, &row->name));

    const struct score_row *own = &entry->row;
    CHECK(world, row->wins == own->wins && row->losses == own->losses && row->draws == own->draws);
    CHECK(world, row->rating == own->rating && row->provisional == own->provisional);
    CHECK(world, row->points == own->points && row->streak == own->streak);
}

/* No two rows look the same, and a name on trust does not have a guest's name plain. */
static void check_namesakes(struct world *world, struct scores *scores, enum score_table table,
                            const struct score_row *row)
{
    const bool is_guest = entry_ranked(&oracle.sheets[table], row->rank)->player.guest != 0;

    for (uint32_t i = 0; i < scores_count(scores, table); i++) {
        const struct score_row other = scores_row(scores, table, i);
        if (other.rank != row->rank && text_equal_nocase(other.name.text, row->name.text))
            CHECK(world, is_guest ? other.name.number != row->name.number : row->name.number > 1);
    }
}

static void check_scores(struct world *world, struct scores *scores)
{
    for (enum score_table table = 0; table <= SCORES_ARENA; table++) {
        CHECK(world, scores_count(scores, table) == oracle.sheets[table].count);
        for (uint32_t i = 0; i < scores_count(scores, table); i++) {
            const struct score_row row = scores_row(scores, table, i);
            check_row(world, table, &row);
            check_namesakes(world, scores, table, &row);
        }
    }
}

static void inspect(struct world *world)
{
    if (oracle.counted == oracle.ended_count)
        return;
    while (oracle.counted < oracle.ended_count)
        count(world, oracle.ended[oracle.counted++]);
    check_scores(world, oracle.live);
}

static void check_page(struct world *world, enum score_table table, const char *request)
{
    struct link *link = link_open(world->lobby, &(struct peer){0}, 0);
    struct line_reader reader = {0};
    struct message message;
    struct err err;
    size_t rows = 0;

    link_receive(link, (struct bytes){request, strlen(request)});
    struct bytes output = link_output(link);
    for (struct bytes line; lines_next(&reader, &output, &line) == LINE_READY;) {
        CHECK(world, message_parse(line, FROM_SERVER, &message, &err) == PARSE_OK);
        if (message.verb == VERB_ROW) {
            CHECK(world, message.row.rank == ++rows);
            check_row(world, table, &message.row);
        }
    }
    CHECK(world, rows == oracle.sheets[table].count);
    link_close(link);
}

static void finish(struct world *world)
{
    check_page(world, SCORES_TONIGHT, "SHOW tonight\n");
    check_page(world, SCORES_ALL_TIME, "SHOW all-time\n");
    check_page(world, SCORES_ARENA, "SHOW arena\n");
    check_scores(world, oracle.stored.scores);
    scores_free(oracle.stored.scores);
    scores_free(oracle.live);
}

const struct sim_part SCORES_PART = {
    .start = start, .hear = hear, .inspect = inspect, .finish = finish};
