#include "support/check.h"

static struct message message;
static struct err err;

static enum parse_status parse(const char *line, enum sender sender)
{
    return message_parse(bytes_of(line), sender, &message, &err);
}

static const char *formatted(const struct message *original)
{
    static char text[LINE_MAX_BYTES];
    text[message_format(original, text).length - 1] = '\0';
    return text;
}

static const char *const EVERY_LINE[][64] = {
    [FROM_CLIENT] = {"HELLO 1 李明",
                     "RESUME 1 3f9c0a7e5b1d48c2a6e4f08b7d215c93",
                     "PLAY",
                     "PLAY room=den size=2x100 maze=wilson loops=100 fog=3 seed=4294967295",
                     "PLAY bot=easy trial=1 queue=1",
                     "READY",
                     "READY 7",
                     "MOVE URDL",
                     "AGAIN",
                     "LEAVE",
                     "LEAVE queue=1",
                     "HOLD busy",
                     "HOLD back tag=t",
                     "PLAY room=den hold=1",
                     "HELLO 2 ana rivals=1",
                     "WATCH",
                     "WATCH 7 queue=1",
                     "WATCH room=den",
                     "LIST",
                     "STATS",
                     "PING a=b",
                     "PONG é",
                     "QUIT",
                     "RESUME 2 ab attempt=3",
                     "PLAY room=den mode=glide first-to=3 tag=1",
                     "WATCH 7 tag=a=b",
                     "AGAIN tag=x",
                     "READY 7 lag=40",
                     "HELLO 2 wall unlisted=1",
                     "WATCH featured=1",
                     "SHOW all-time from=40 count=250 once=1 tag=2",
                     "SHOW none",
                     "CHALLENGE 4 mode=glide first-to=3",
                     "ACCEPT 4",
                     "DECLINE 4",
                     "WITHDRAW",
                     "SAY gg",
                     "ARENA join length=7200000",
                     "HELLO 2 ana daily=1",
                     "HELLO 2 Anna secret=3f9c0a7e5b1d48c2a6e4f08b7d215c93 claim=ana",
                     "PLAY daily=1 practice=1 tag=3",
                     "PLAY daily=1 day=yesterday",
                     "HELLO 2 ana daily=1 runs=1",
                     "PLAY queue=1 run=1",
                     "PLAY daily=1 run=1 best=11200",
                     "PLAY retry=17",
                     "SHOW daily",
                     "ARENA end"},
    [FROM_SERVER] =
        {"WELCOME 1 ab timeout=15000 grace=0",
         "OK WATCH",
         "WAIT",
         "MATCH 7 - a - size=2x2 countdown=0 pace=0 fog=1 needs=fog wins=2,1 bot=hard",
         "ABORT unready",
         "GO 0 000079f8",
         "GO 1 4a0079f8 elapsed=0",
         "AT 1 99 0 4294967295 812 sync=1",
         "AWAY 0 10000",
         "BACK 1",
         "RESULT - paired 1 2 3",
         "OFFER",
         "LEFT",
         "LOBBY waiting=1 races=2 next=é",
         "RACE 3 a b",
         "WAITER c",
         "END",
         "STATS clients=1 waiting=2 races=3 finished=4 uptime=5",
         "STATS clients=1 waiting=2 races=3 finished=4 uptime=5 unsaved=in-use",
         "ERR busy try size=2x2 instead",
         "BYE shutdown good night",
         "OK AGAIN tag=x",
         "ERR state tag=7 no",
         "ERR option see tag=7",
         "STATE idle",
         "STATE waiting hold=back",
         "STATE seated from-queue=1",
         "LOBBY waiting=0 races=0 rival=bo held=1",
         "STATE waiting room=den fog=2 mode=glide",
         "STATE seated queue=1 queue-room=den",
         "START 2900",
         "RESULT 0 exit 1 2 3 lead=80 led=1 next=4000",
         "SERIES 1 conceded",
         "WELCOME 2 ab timeout=1 grace=0 person=4",
         "OK CHALLENGE",
         "PAGE people 0 1 1",
         "PERSON 4 ana racing 2 1 number=2 rival=bo race=7 free=1",
         "ROW 1 ana 3 2 1 rating=1510 provisional=1 points=6 streak=2",
         "CHALLENGE open to 4 ana number=2 mode=glide first-to=1 left=30000",
         "SAID 1 more",
         "SCORE same-name",
         "SCORE counted rating=1484 change=-16 provisional=1 points=2",
         "ARENA none",
         "RUNS",
         "RUNS next=bo next-number=2 ran=2026-12-25T20:00:36.180Z",
         "NEWS lost cy number=2 at=2026-12-25T20:00:36.180Z margin=400 retry=17",
         "ERR run there is none",
         "RACE 7 a b bot=ghost ran=2026-12-25T20:00:36.180Z",
         "MATCH 7 0 a b size=2x2 countdown=0 pace=0 bot=ghost ran=2026-12-25T20:00:36.180Z",
         "SCORE daily place=2 finishers=9",
         "ROW 1 ana 0 0 0 ms=11200 steps=64",
         "MATCH 7 0 a - size=2x2 countdown=0 pace=0 daily=2026-12-25 ranked=1",
         "DAILY 2026-12-25 mode=glide left=1 finishers=1 tried=1 place=1 ms=9 steps=8 first=a",
         "ARENA over id=1 left=0 length=1000 by=a players=2 you=in starter=1 place=1 first=a",
         "MATCH 7 0 a b size=2x2 countdown=0 pace=0 mode=glide first-to=3 needs=mode"},
};

TEST(every_line_of_the_protocol_comes_back_as_it_went_in)
{
    for (enum sender sender = FROM_CLIENT; sender <= FROM_SERVER; sender++) {
        for (const char *const *line = EVERY_LINE[sender]; *line; line++) {
            assert_int_equal(parse(*line, sender), PARSE_OK);
            assert_string_equal(formatted(&message), *line);
        }
    }
}

TEST(the_longest_daily_line_is_whole)
{
    const struct daily_time time = {{.text = "🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈"}, UINT32_MAX};
    const struct daily_status status = {.day = {"2026-12-25"},
                                        .left = UINT32_MAX,
                                        .finishers = UINT32_MAX,
                                        .tried = true,
                                        .place = UINT32_MAX,
                                        .ms = UINT32_MAX,
                                        .steps = UINT32_MAX,
                                        .best = {time, time, time},
                                        .yesterday = time};

    assert_int_equal(
        parse(formatted(&(struct message){.verb = VERB_DAILY, .daily = status}), FROM_SERVER),
        PARSE_OK);
    assert_int_equal(message.daily.yesterday.ms, UINT32_MAX);
}

TEST(a_line_that_would_be_too_long_loses_only_whole_keys)
{
    struct daily_time time = {{.text = "🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈"}, UINT32_MAX};

    for (time.name.number = 2; time.name.number < UINT32_MAX / 10; time.name.number *= 10) {
        const struct daily_status status = {.day = {"2026-12-25"},
                                            .place = UINT32_MAX,
                                            .best = {time, time, time},
                                            .yesterday = time,
                                            .yesterday_place = 4};
        assert_int_equal(
            parse(formatted(&(struct message){.verb = VERB_DAILY, .daily = status}), FROM_SERVER),
            PARSE_OK);
        assert_int_equal(message.daily.yesterday_place, 4);
        assert_true(message.daily.yesterday.ms == UINT32_MAX || message.daily.yesterday.ms == 0);
    }
    assert_int_equal(message.daily.yesterday.ms, 0);
}

static struct name random_name(struct rng *rng)
{
    static const char *const LETTERS[] = {"a", "Z", "é", "李", "🐈", "%", "'"};
    struct name name = {0};
    for (size_t length = 0, left = 1 + rng_below(rng, NAME_MAX_CHARS); left > 0; left--) {
        text_format(name.text + length, NAME_SIZE - length, "%s",
                    LETTERS[rng_below(rng, COUNT_OF(LETTERS))]);
        length = strlen(name.text);
    }
    return name;
}

TEST(random_messages_survive_format_and_parse)
{
    struct rng rng = {7};
    for (int i = 0; i < 5000; i++) {
        const struct match match = {
            .id = (uint32_t)rng_next(&rng),
            .seat = (enum seat)rng_below(&rng, 3),
            .names = {random_name(&rng), random_name(&rng)},
            .rules = {.plan = {.size = {(uint8_t)(2 + rng_below(&rng, 99)), 100},
                               .loops = (uint8_t)rng_below(&rng, 101),
                               .kind = (enum maze_kind)rng_below(&rng, 3)},
                      .fog = (uint8_t)rng_below(&rng, 101)},
            .wins = {(uint32_t)rng_next(&rng), (uint32_t)rng_next(&rng)},
            .bot = (enum bot_level)rng_below(&rng, 5),
            .rematch = true};
        assert_int_equal(
            parse(formatted(&(struct message){.verb = VERB_MATCH, .match = match}), FROM_SERVER),
            PARSE_OK);
        const struct match *read = &message.match;
        assert_true(read->id == match.id && read->seat == match.seat && read->bot == match.bot);
        assert_memory_equal(read->names, match.names, sizeof match.names);
        assert_memory_equal(read->wins, match.wins, sizeof match.wins);
        assert_true(read->rules.plan.size.width == match.rules.plan.size.width &&
                    read->rules.plan.loops == match.rules.plan.loops &&
                    read->rules.plan.kind == match.rules.plan.kind &&
                    read->rules.fog == match.rules.fog);

        struct message move = {.verb = VERB_MOVE,
                               .move.count = (uint16_t)(1 + rng_below(&rng, MESSAGE_MAX_STEPS))};
        for (size_t step = 0; step < move.move.count; step++)
            move.move.dirs[step] = (uint8_t)rng_below(&rng, DIRECTIONS);
        assert_int_equal(parse(formatted(&move), FROM_CLIENT), PARSE_OK);
        assert_memory_equal(&message.move, &move.move, sizeof move.move);
    }
}

TEST(a_client_ignores_what_it_does_not_know)
{
    assert_int_equal(parse("CONFETTI 3", FROM_SERVER), PARSE_UNKNOWN);
    assert_int_equal(parse("AT 0 1 2 3 4 5 colour=red", FROM_SERVER), PARSE_OK);
    assert_string_equal(formatted(&message), "AT 0 1 2 3 4");
    assert_int_equal(parse("RESULT 0 lava 4 1 0", FROM_SERVER), PARSE_OK);
    assert_int_equal(message.result.ending, ENDING_UNKNOWN);
    assert_int_equal(parse("MATCH 1 0 a b size=2x2 ice=1 needs=fog,ice", FROM_SERVER), PARSE_BAD);
    assert_matches(err.text, "*needs \"ice\"*");
}

static enum parse_status parse_version_1(const char *line)
{
    return message_parse_version(bytes_of(line), FROM_CLIENT, 1, &message, &err);
}

TEST(every_verb_has_a_grammar)
{
    for (enum verb verb = 0; verb < VERB_UNKNOWN; verb++)
        assert_in_range(message_verb_version(verb), PROTOCOL_OLDEST_VERSION,
                        PROTOCOL_NEWEST_VERSION);
}

TEST(version_1_knows_nothing_of_version_2)
{
    static const char *const REFUSED[] = {"PLAY tag=1", "PLAY room=a mode=glide",
                                          "PLAY room=a first-to=2", "WATCH featured=1"};
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        assert_int_equal(parse_version_1(REFUSED[i]), PARSE_BAD);
        assert_int_equal(err.code, ERR_OPTION);
        assert_string_equal(message.tag.text, "");
    }
    assert_int_equal(parse_version_1("SHOW people"), PARSE_UNKNOWN);
    assert_int_equal(parse_version_1("LEAVE tag=1"), PARSE_OK);
    assert_string_equal(message.tag.text, "");
    assert_int_equal(parse_version_1("READY lag=long"), PARSE_OK);
}

TEST(a_secret_is_read_in_either_case_and_a_bad_one_is_not_repeated)
{
    assert_int_equal(parse("HELLO 2 a secret=3F9C0A7E5B1D48C2A6E4F08B7D215C93", FROM_CLIENT),
                     PARSE_OK);
    assert_string_equal(message.greeting.secret.text, "3f9c0a7e5b1d48c2a6e4f08b7d215c93");
    assert_int_equal(parse("HELLO 2 a secret=3f9c0a7e5b1d48c2a6e4f08b7d215c9", FROM_CLIENT),
                     PARSE_BAD);
    assert_string_equal(err.text, "secret must be 32 hex digits");
    assert_int_equal(parse("HELLO 2 a secret=3f9c0a7e5b1d48c2a6e4f08b7d215c9x", FROM_CLIENT),
                     PARSE_BAD);
}

TEST(a_bad_request_still_gives_its_tag)
{
    static const char *const LINES[] = {"PLAY size=0 tag=t",
                                        "PLAY TAG=t colour=red",
                                        "WATCH x tag=t",
                                        "LEAVE now tag=t",
                                        "CHALLENGE tag=t",
                                        "DANCE tag=t",
                                        "SHOW secrets tag=t",
                                        "SHOW people count=251 tag=t",
                                        "SAY anything tag=t",
                                        "ARENA join length=999 tag=t",
                                        "ARENA join length=7200001 tag=t",
                                        "CHALLENGE 1 fog=1 tag=t",
                                        "PLAY first-to=10 tag=t"};
    static const char WITH_NUL[] = "PLAY \0 tag=t";

    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        assert_int_not_equal(parse(LINES[i], FROM_CLIENT), PARSE_OK);
        assert_string_equal(message.tag.text, "t");
    }
    assert_int_equal(
        message_parse((struct bytes){WITH_NUL, sizeof WITH_NUL - 1}, FROM_CLIENT, &message, &err),
        PARSE_BAD);
    assert_string_equal(message.tag.text, "t");
}

TEST(a_tag_that_could_not_be_sent_back_is_refused)
{
    static const char *const LINES[] = {"LEAVE tag=", "LEAVE tag=0123456789abcdefg",
                                        "LEAVE tag=\033c", "LEAVE tag=é"};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        assert_int_equal(parse(LINES[i], FROM_CLIENT), PARSE_BAD);
        assert_string_equal(message.tag.text, "");
        assert_matches(err.text, "tag must be *");
    }
}

TEST(a_waiting_client_is_queued_where_it_waits)
{
    assert_int_equal(parse("STATE waiting room=den", FROM_SERVER), PARSE_OK);
    assert_true(message.place.queued);
    assert_string_equal(message.place.queue_room.text, "den");
}

TEST(the_longest_line_is_not_cut_short)
{
    const struct name longest = {.text = "🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈🐈"};
    const uint32_t most = 99999999;
    const struct arena_status arena = {ARENA_FINISHING,
                                       most,
                                       most,
                                       most,
                                       most,
                                       longest,
                                       PART_PAUSED,
                                       true,
                                       true,
                                       most,
                                       most,
                                       most,
                                       {{longest, most}, {longest, most}, {longest, most}}};

    assert_int_equal(
        parse(formatted(&(struct message){.verb = VERB_ARENA, .arena = arena}), FROM_SERVER),
        PARSE_OK);
    assert_int_equal(message.arena.podium[PODIUM_PLACES - 1].points, most);
}

TEST(rules_are_described_for_scripts_and_for_people)
{
    struct rules rules = rules_default();

    assert_string_equal(rules_describe(&rules).text, "19x10 dfs");
    assert_true(rules_set(&rules, RULE_FOG, "3") && rules_set(&rules, RULE_MODE, "Glide") &&
                rules_set(&rules, RULE_FIRST_TO, "2"));
    assert_string_equal(rules_describe_plainly(&rules).text,
                        "19x10 long corridors, fog 3, glide, first to 2");
}

TEST(absurd_values_are_refused)
{
    static const char *const LINES[] = {"MATCH 1 0 a b size=101x2",
                                        "MATCH 1 0 a b size=2x",
                                        "MATCH 1 0 a b",
                                        "MATCH 1 2 a b size=2x2",
                                        "MATCH 1 0 a\033c b size=2x2",
                                        "MATCH 1 0 a b size=2x2 wins=1",
                                        "AT 0 100 0 1 1",
                                        "AT - 0 0 1 1",
                                        "AT 0 -1 0 1 1",
                                        "GO 4294967296 00000000",
                                        "GO 1 xyz",
                                        "RESULT 0 exit 1 1",
                                        "OK FINE"};
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        assert_int_equal(parse(LINES[i], FROM_SERVER), PARSE_BAD);
}

TEST(text_from_the_other_end_is_made_harmless)
{
    assert_int_equal(parse("BYE full \033]0;x\a \xc2\x9b \xff %s é", FROM_SERVER), PARSE_OK);
    assert_string_equal(message.bye.text, "?]0;x? ? ? %s é");
}

TEST(names_are_checked)
{
    static const char *const GOOD[] = {"a",
                                       "José",
                                       "Jose\xcc\x81",
                                       "李明",
                                       "--",
                                       "0123456789abcdef",
                                       "李李李李李李李李李李李李李李李李"};
    static const char *const BAD[] = {"",
                                      "-",
                                      "a b",
                                      "a=b",
                                      "0123456789abcdefg",
                                      "a\x7f",
                                      "\xc2\x85",
                                      "\xc2\xa0",
                                      "a\xe2\x80\x8b",
                                      "\xef\xbb\xbfz",
                                      "\xc0\xaf",
                                      "\xed\xa0\x80",
                                      "\xf4\x90\x80\x80",
                                      "\xe6\x9d"};
    const char right_to_left[] = {'\xe2', '\x80', '\xae', 'z', '\0'};
    struct name name;

    for (size_t i = 0; i < COUNT_OF(GOOD); i++)
        assert_true(name_parse(GOOD[i], &name));
    for (size_t i = 0; i < COUNT_OF(BAD); i++)
        assert_false(name_parse(BAD[i], &name));
    assert_false(name_parse(right_to_left, &name));
    assert_true(name_tidy("  Ana \t María\r\n", &name));
    assert_string_equal(name.text, "Ana_María");
}

TEST(text_is_never_cut_inside_a_character)
{
    char text[6];
    text_format(text, sizeof text, "%s", "李明");
    assert_string_equal(text, "李");
    text_clean(text, sizeof text, "李明");
    assert_string_equal(text, "李");
}

TEST(a_stream_split_anywhere_gives_the_same_lines)
{
    static const char STREAM[] = "HELLO 1 José\r\n\n\xff\xf4\xff\xfd\x06PLAY\nMOVE  DR\r\nQUIT";
    struct rng rng = {8};

    for (int i = 0; i < 2000; i++) {
        struct line_reader reader = {0};
        struct bytes rest = bytes_of(STREAM);
        struct bytes line;
        char seen[sizeof STREAM] = "";

        while (rest.length > 0) {
            struct bytes piece = {rest.data, 1 + rng_below(&rng, (uint32_t)rest.length)};
            rest = (struct bytes){rest.data + piece.length, rest.length - piece.length};
            while (lines_next(&reader, &piece, &line) == LINE_READY)
                text_format(seen + strlen(seen), sizeof seen - strlen(seen), "%.*s|",
                            (int)line.length, line.data);
        }
        assert_string_equal(seen, "HELLO 1 José||PLAY|MOVE  DR|");
        assert_true(lines_last(&reader, &line) && line.length == strlen("QUIT"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_of_the_protocol_comes_back_as_it_went_in),
        cmocka_unit_test(the_longest_daily_line_is_whole),
        cmocka_unit_test(a_line_that_would_be_too_long_loses_only_whole_keys),
        cmocka_unit_test(random_messages_survive_format_and_parse),
        cmocka_unit_test(a_client_ignores_what_it_does_not_know),
        cmocka_unit_test(every_verb_has_a_grammar),
        cmocka_unit_test(version_1_knows_nothing_of_version_2),
        cmocka_unit_test(a_secret_is_read_in_either_case_and_a_bad_one_is_not_repeated),
        cmocka_unit_test(a_bad_request_still_gives_its_tag),
        cmocka_unit_test(a_tag_that_could_not_be_sent_back_is_refused),
        cmocka_unit_test(a_waiting_client_is_queued_where_it_waits),
        cmocka_unit_test(the_longest_line_is_not_cut_short),
        cmocka_unit_test(rules_are_described_for_scripts_and_for_people),
        cmocka_unit_test(absurd_values_are_refused),
        cmocka_unit_test(text_from_the_other_end_is_made_harmless),
        cmocka_unit_test(names_are_checked),
        cmocka_unit_test(text_is_never_cut_inside_a_character),
        cmocka_unit_test(a_stream_split_anywhere_gives_the_same_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
