/* Scores belong to a guest, and a name is a label. */
#include "amazeng/os.h"
#include "support/store_test.h"

#define SECRET_A "a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0"
#define SECRET_B "b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1"
#define GUEST_A " secret=" SECRET_A
#define GUEST_B " secret=" SECRET_B
#define JOIN "ARENA join length=600000"
#define MIXED_OLGA "\u041Elga"

/* Breaks the caller's connection, if it has one, and begins a new session. */
static void visit(char who, const char *hello)
{
    char line[LINE_MAX_BYTES];

    if (harness_caller(&harness, who)->link)
        RUN((char[]){who, 'x', '\0'});
    skip_heard((char[]){who, '\0'});
    text_format(line, sizeof line, "HELLO 2 %s\n", hello);
    say(who, line);
    HEARS(who, "STATE idle");
}

static void race(char winner, char loser)
{
    say(winner, "PLAY\n");
    say(loser, "PLAY\n");
    beats(winner, loser);
    say(winner, "LEAVE\n");
    say(loser, "LEAVE\n");
}

/* The rows of a list as that caller is given them, each ended by "|". */
static const char *rows(char who, const char *list)
{
    static char text[LINE_MAX_BYTES];
    char line[LINE_MAX_BYTES];

    skip_heard((char[]){who, '\0'});
    text_format(line, sizeof line, "SHOW %s once=1\n", list);
    say(who, line);
    text[0] = '\0';
    while (comes(who, "ROW *"))
        text_format(text + strlen(text), sizeof text - strlen(text), "%s|",
                    harness.line + strlen("ROW "));
    return text;
}

static void restart(void)
{
    restart_at("2026-12-25T13:00:00Z", scoring_config());
}

static void restart_on(const char *lines)
{
    buffer_clear(&store.lines);
    append(NULL, bytes_of(lines));
    restart();
}

static int count_stored(const char *pattern)
{
    struct line_reader reader = {0};
    struct bytes text = buffer_bytes(&store.lines);
    char copy[LINE_MAX_BYTES];
    int count = 0;

    for (struct bytes line; lines_next(&reader, &text, &line) == LINE_READY;) {
        text_format(copy, sizeof copy, "%.*s", (int)line.length, line.data);
        count += fnmatch(pattern, copy, 0) == 0;
    }
    return count;
}

TEST(new_names_carry_the_rating_and_the_try_and_leave_nothing_to_inherit)
{
    visit('a', "ana" GUEST_A);
    visit('b', "bo");
    race('a', 'b');
    run_try('a', 0);
    visit('a', "Anan" GUEST_A);
    visit('a', "Anna" GUEST_A);
    for (int restarts = 0; restarts < 2; restarts++, restart()) {
        visit('c', "ana" GUEST_B);
        visit('d', "Anan");
        assert_matches(rows('c', "all-time"), "1 Anna 1 0 0 rating=1516 provisional=1|2 bo *");
        assert_matches(rows('d', "daily"), "1 Anna 0 0 0 ms=* steps=*[0-9][0-9]|");
        RUN("c> " TRY, "d> " TRY);
        HEARS('c', "MATCH * ranked=1");
        HEARS('d', "MATCH * ranked=1");

        visit('a', "Anna" GUEST_A);
        assert_matches(rows('a', "tonight"), "1 Anna 1 0 0 you=1|2 bo 0 1 0|");
        RUN("a> " TRY);
        HEARS('a', "MATCH * daily=2026-12-25");
    }
}

TEST(a_new_name_carries_the_points_of_an_arena_and_the_right_to_end_it)
{
    visit('a', "ana" GUEST_A);
    visit('b', "bo");
    RUN("a> " JOIN, "b> " JOIN, "+ 250");
    beats('a', 'b');
    visit('a', "Anna" GUEST_A);
    RUN("a> " JOIN);
    HEARS('a', "ARENA running * by=Anna * you=in starter=1 place=1 points=2 streak=1");
    visit('c', "ana");
    RUN("c> " JOIN);
    HEARS('c', "ARENA running * you=in");
}

TEST(a_name_on_trust_uses_neither_the_try_nor_the_rating_of_a_guest_of_that_name)
{
    visit('a', "ana" GUEST_A);
    visit('b', "bo");
    race('a', 'b');
    RUN("a> QUIT");
    visit('c', "ana");
    run_try('c', 0);
    visit('d', "dee");
    race('d', 'c');

    visit('a', "ana" GUEST_A);
    assert_matches(rows('a', "all-time"),
                   "1 ana 1 0 0 rating=1516 provisional=1 you=1|*|4 ana 0 1 0 * number=2|");
    RUN("a> " TRY);
    HEARS('a', "MATCH * ranked=1");
}

TEST(one_who_is_racing_when_a_guest_takes_the_name_loses_only_their_own_points)
{
    visit('b', "bo");
    visit('c', "cy");
    RUN("b> PLAY", "c> PLAY");
    start('b', 'c');
    visit('a', "bo" GUEST_A);
    visit('d', "dee");
    race('a', 'd');
    finish('c', 'b');
    HEARS('b', "SCORE counted rating=1484 *");
    assert_matches(rows('b', "tonight"), "1 bo 1 0 0|2 cy *|3 dee *|4 bo 0 1 0 number=2 you=1|");
}

TEST(namesakes_are_told_apart_in_the_queue_the_race_and_the_lists)
{
    visit('b', "bo");
    visit('a', "BO" GUEST_A);
    RUN("b> PLAY", "w> LIST");
    HEARS('w', "WAITER bo number=2");
    HEARS('b', "LOBBY * next=bo next-number=2");
    RUN("a> PLAY", "w> LIST", "w> SHOW people");
    HEARS('a', "MATCH 1 1 bo BO * number0=2");
    HEARS('w', "RACE 1 bo BO number0=2");
    HEARS('w', "PERSON 1 bo racing 0 0 number=2 rival=BO *");
    HEARS('w', "PERSON 2 BO racing 0 0 rival=bo rival-number=2 *");
    beats('b', 'a');
    HEARS('b', "SCORE counted *");
}

TEST(two_who_have_one_name_on_trust_are_told_apart_in_their_race)
{
    visit('a', "root");
    visit('b', "root");
    RUN("a> PLAY", "b> PLAY");
    HEARS('a', "MATCH 1 0 root root * number1=2");
    beats('a', 'b');
    HEARS('a', "SCORE same-name");
}

TEST(of_two_guests_of_one_name_the_last_to_arrive_has_it_plain_unless_the_other_is_here)
{
    static const char A_IS_PLAIN[] = "1 ana 1 0 0|2 ana 0 1 0 number=2|";
    static const char B_IS_PLAIN[] = "1 ana 1 0 0 number=2|2 ana 0 1 0|";

    visit('a', "ana" GUEST_A);
    visit('b', "ana" GUEST_B);
    race('a', 'b');
    assert_string_equal(rows('w', "tonight"), A_IS_PLAIN);
    RUN("a> QUIT");
    visit('b', "ana" GUEST_B);
    assert_string_equal(rows('w', "tonight"), B_IS_PLAIN);
    RUN("b> QUIT");
    visit('a', "ana" GUEST_A);
    assert_string_equal(rows('w', "tonight"), A_IS_PLAIN);
    restart();
    assert_string_equal(rows('w', "tonight"), A_IS_PLAIN);
}

TEST(a_guests_two_windows_are_not_paired_in_public_and_meet_in_a_room)
{
    visit('a', "ana" GUEST_A);
    visit('b', "ana" GUEST_A);
    RUN("a> PLAY", "b> PLAY", "+ 6000");
    HEARS_NO('a', "MATCH *");
    RUN("b> CHALLENGE 1");
    HEARS('b', "ERR state *yourself");
    visit('c', "cy");
    RUN("c> PLAY");
    HEARS('c', "MATCH 1 1 ana cy *");
    HEARS_NO('b', "MATCH *");

    RUN("c> QUIT", "a> PLAY room=den", "b> PLAY room=den");
    HEARS('b', "MATCH * ana ana * number1=2");
}

TEST(a_guests_newer_window_takes_over_the_place_in_an_arena)
{
    visit('a', "ana" GUEST_A);
    visit('b', "bo");
    RUN("a> " JOIN, "b> " JOIN, "+ 250");
    beats('a', 'b');
    pass(3250);
    start('a', 'b');

    visit('c', "ana" GUEST_A);
    RUN("c> " JOIN);
    HEARS('c', "ARENA running * players=2 you=in starter=1 place=2 points=2");
    HEARS('a', "ARENA running * you=out *");
    HEARS('b', "RESULT ? forfeit *");
    pass(3250);
    HEARS('c', "MATCH *");
    HEARS_NO('a', "MATCH *");
}

#define BEFORE_GUESTS                                                                              \
    "AMAZENG-SCORES 2\n"                                                                           \
    "2026-12-25T09:00:00.000Z WIN ana bo exit 9000 - ;\n"                                          \
    "2026-12-25T09:01:00.000Z FINISH 2026-12-25 classic ana 9000 70 ;\n"                           \
    "AMAZENG-SCORES 3\n"                                                                           \
    "2026-12-25T10:00:00.000Z WIN cy dee exit 9000 - ;\n"

TEST(a_claim_takes_the_scores_of_a_name_from_before_guests_once)
{
    restart_on(BEFORE_GUESTS);
    visit('a', "Anna claim=ANA" GUEST_A);
    for (int restarts = 0; restarts < 2; restarts++, restart()) {
        visit('b', "ana claim=ana" GUEST_B);
        assert_matches(rows('b', "tonight"), "1 Anna 1 0 0|2 cy 1 0 0|3 bo 0 1 0|4 dee 0 1 0|");
        visit('a', "Anna claim=bo" GUEST_A);
        assert_matches(rows('a', "tonight"), "1 Anna 1 0 0 you=1|2 cy 1 0 0|3 bo 0 1 0|4 *");
        assert_matches(rows('a', "daily"), "1 Anna 0 0 0 ms=9000 steps=70 you=1|");
    }
    assert_int_equal(count_stored("* GUEST *"), 1);
}

TEST(a_claim_gets_nothing_without_a_secret_or_for_a_later_name)
{
    restart_on(BEFORE_GUESTS);
    visit('a', "eve claim=ana");
    visit('b', "cy claim=cy" GUEST_B);
    assert_null(strstr(rows('a', "all-time"), "you=1"));
    assert_null(strstr(rows('b', "all-time"), "you=1"));
    assert_int_equal(count_stored("* GUEST *"), 0);
}

TEST(a_secret_from_another_machine_is_ignored)
{
    restart_on(BEFORE_GUESTS);
    visit('a', "ana claim=ana" GUEST_A);
    RUN("b= 192.0.2.1", "b> HELLO 2 eve" GUEST_A, "c= 192.0.2.1", "c> HELLO 2 x claim=bo" GUEST_B);
    assert_matches(rows('b', "tonight"), "1 ana 1 0 0|2 cy 1 0 0|3 bo 0 1 0|4 dee 0 1 0|");
}

TEST(a_secret_is_in_the_scores_file_alone)
{
    visit('a', "ana" GUEST_A);
    visit('b', "bo");
    RUN("a> PLAY", "b> PLAY", "a> READY", "b> READY", "+ 0");
    finish('a', 'b');
    RUN("a> SHOW people", "b> SHOW all-time", "c> HELLO 2 cy" GUEST_A "0", "c> HELLO 2" GUEST_A);
    assert_int_equal(count_stored("* GUEST ana=1 " SECRET_A " - ;"), 1);
    assert_null(strstr(text_of(&harness.log), "a0a0a0a0"));
    for (const char *who = "abc"; *who; who++)
        HEARS_NO(*who, "*a0a0a0a0*");
}

TEST(visits_store_nothing_and_renames_are_stored_at_a_bounded_rate)
{
    char hello[LINE_MAX_BYTES];

    visit('a', "ana" GUEST_A);
    visit('a', "Anna" GUEST_A);
    assert_int_equal(count_stored("*"), 0);
    visit('b', "bo");
    race('a', 'b');
    for (int i = 1; i <= 150; i++) {
        text_format(hello, sizeof hello, "ana%d" GUEST_A, i);
        visit('a', hello);
    }
    assert_int_equal(count_stored("* GUEST *"), 1 + 100);
    visit('b', "bo");
    race('a', 'b');
    restart();
    assert_matches(rows('w', "tonight"), "1 ana150 2 0 0|*");
}

TEST(nobody_inherits_from_a_guest_whose_line_was_deleted)
{
    restart_on("2026-12-25T10:00:00.000Z WIN ana=1 bo exit 9000 - ;\n");
    visit('a', "ana" GUEST_A);
    assert_matches(rows('a', "tonight"), "1 ana 1 0 0 number=2|2 bo 0 1 0|");
}

TEST(when_there_is_no_room_for_another_guest_their_races_do_not_count)
{
    struct score_event event = {.kind = SCORE_EVENT_GUEST};
    char word[NAME_SIZE];

    for (int i = 1; i <= SCORES_MAX_NAMES + 1; i++) {
        text_format(word, sizeof word, "g%d=%d", i, i);
        assert_true(owner_parse(word, &event.guest.owner));
        text_format(event.guest.secret.text, sizeof event.guest.secret.text, "%032d", i);
        assert_int_equal(scores_add(store.reader.scores, &event), i <= SCORES_MAX_NAMES);
    }
    visit('a', "ana" GUEST_A);
    visit('b', "bo");
    race('a', 'b');
    HEARS('a', "SCORE full");
    RUN("a> " TRY);
    HEARS('a', "MATCH * daily=2026-12-25");
}

TEST(a_name_on_trust_may_not_mix_scripts)
{
    locale_use_utf8();
    RUN("a> HELLO 2 " MIXED_OLGA, "a< ERR name *may not mix Latin*", "a> HELLO 1 " MIXED_OLGA,
        "a< ERR name *", "a> HELLO 2 Ольга", "a< WELCOME *");
    RUN("b= 192.0.2.1", "b> HELLO 2 " MIXED_OLGA GUEST_A, "b< ERR name *");
    RUN("c> HELLO 2 " MIXED_OLGA GUEST_A, "c< WELCOME *");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(new_names_carry_the_rating_and_the_try_and_leave_nothing_to_inherit),
        STORE_TEST(a_new_name_carries_the_points_of_an_arena_and_the_right_to_end_it),
        STORE_TEST(a_name_on_trust_uses_neither_the_try_nor_the_rating_of_a_guest_of_that_name),
        STORE_TEST(one_who_is_racing_when_a_guest_takes_the_name_loses_only_their_own_points),
        STORE_TEST(namesakes_are_told_apart_in_the_queue_the_race_and_the_lists),
        STORE_TEST(two_who_have_one_name_on_trust_are_told_apart_in_their_race),
        STORE_TEST(
            of_two_guests_of_one_name_the_last_to_arrive_has_it_plain_unless_the_other_is_here),
        STORE_TEST(a_guests_two_windows_are_not_paired_in_public_and_meet_in_a_room),
        STORE_TEST(a_guests_newer_window_takes_over_the_place_in_an_arena),
        STORE_TEST(a_claim_takes_the_scores_of_a_name_from_before_guests_once),
        STORE_TEST(a_claim_gets_nothing_without_a_secret_or_for_a_later_name),
        STORE_TEST(a_secret_from_another_machine_is_ignored),
        STORE_TEST(a_secret_is_in_the_scores_file_alone),
        STORE_TEST(visits_store_nothing_and_renames_are_stored_at_a_bounded_rate),
        STORE_TEST(nobody_inherits_from_a_guest_whose_line_was_deleted),
        STORE_TEST(when_there_is_no_room_for_another_guest_their_races_do_not_count),
        STORE_TEST(a_name_on_trust_may_not_mix_scripts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
