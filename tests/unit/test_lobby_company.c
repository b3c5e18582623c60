/* Rooms, bots, ghosts, watchers and LOBBY lines. */
#include "support/lobby_test.h"

/* clang-format off */

static void hear_past_steps(char who, const char *pattern)
{
    while (fnmatch("AT *", harness_hear(&harness, who, pattern), 0) == 0)
        continue;
    assert_matches(harness.line, pattern);
}

TEST(a_room_pairs_those_who_name_it_under_the_first_ones_rules)
{
    RUN(HELLO(a, "ana"), HELLO(b, "bo"), HELLO(c, "cy"),
        WAITS(a, "PLAY room=Den size=5x4 seed=42 maze=wilson fog=2"), WAITS(c, "PLAY"),
        "b> PLAY room=dEN size=9x9", "b< OK PLAY",
        BOTH_HEAR("MATCH 1 ? ana bo size=5x4 countdown=0 pace=30 maze=wilson fog=2 needs=maze,fog chosen=1"),
        "a> READY", "b> READY", BOTH_HEAR("GO 42 021dcacd"),
        "c> LIST", "c< WAITER cy", "c< END", "c> WATCH 1", "c< ERR watch *");
}

TEST(a_bot_is_labelled_finishes_and_always_agrees_to_a_rematch)
{
    RUN(HELLO(a, "ana"), "a> PLAY bot=hard size=19x10", "a< OK PLAY", "a< MATCH 1 0 ana hard-bot * bot=hard",
        "b> LIST", "b< RACE 1 ana hard-bot bot=hard", "a> READY", "a< GO 1 5f4363b1", "+ 60000");
    hear_past_steps('a', "RESULT 1 exit * 0 1");
    RUN("a> AGAIN", "a< MATCH 2 * wins=0,1 bot=hard");
}

TEST(a_warm_up_keeps_the_place_and_gives_way)
{
    RUN(HELLO(a, "ana"), HELLO(b, "bo"), WAITS(a, "PLAY"), "a> WATCH queue=1", "a< OK WATCH",
        "a> PLAY bot=easy queue=1", "a< OK PLAY", "a< MATCH 1 *", "a> READY", "a< GO *", "+ 10",
        "b> PLAY", "a< RESULT - paired 10 0 0", "a< MATCH 2 0 ana bo *",
        "a> PLAY bot=easy queue=1", "a< ERR state *", "a> WATCH queue=1", "a< ERR state *",
        "b< OK PLAY", "b< MATCH 2 *", STARTS);
}

/* Slower in fog. Each answer is written over the one before. */
static const struct ghost *find_ghost(void *context, const struct match *match)
{
    static struct bot_step steps[2];
    static const struct ghost GHOST = {{.text = "bo"}, {steps, COUNT_OF(steps)}};

    (void)context;
    steps[0] = (struct bot_step){DIR_DOWN, 400 + 50 * (millis)match->rules.fog};
    steps[1] = (struct bot_step){DIR_RIGHT, steps[0].at + 300};
    return &GHOST;
}

TEST(each_table_keeps_its_own_ghost)
{
    struct lobby_config config = harness_config();

    config.find_ghost = find_ghost;
    reopen_harness(config);
    RUN(HELLO(a, "ana"), "a> PLAY bot=ghost", "a< OK PLAY", "a< MATCH 1 0 ana bo * target=700",
        HELLO(c, "cy"), "c> PLAY bot=ghost fog=4", "c< OK PLAY", "c< MATCH 2 0 cy bo * target=900",
        "a> READY", "a< GO *", "c> READY", "c< GO *", "+ 1000",
        "a< AT 1 0 1 1 400", "a< AT 1 1 1 2 700", "c< AT 1 0 1 1 600", "c< AT 1 1 1 2 900");
}

TEST(a_trial_lasts_until_seat_0_is_out)
{
    struct lobby_config config = harness_config();

    RUN(HELLO(a, "ana"), "a> PLAY bot=ghost", "a< OK PLAY", "a< MATCH 1 0 ana - * trial=1 needs=trial *",
        "a> READY", "a< GO *", "a> LEAVE", "a< RESULT - forfeit 0 0 0");
    config.find_ghost = find_ghost;
    reopen_harness(config);
    RUN(HELLO(a, "ana"), "a> PLAY bot=ghost", "a< OK PLAY", "a< MATCH 1 0 ana bo * bot=ghost target=700",
        "a> READY", "a< GO *", "+ 900", "a< AT 1 0 1 1 400", "a< AT 1 1 1 2 700", "a.",
        "a> MOVE DR", "a< AT 0 *", "a< AT 0 *", "a< RESULT 1 exit 900 0 1");
}

TEST(a_watcher_waits_follows_rematches_and_changes_nothing)
{
    RUN(HELLO(w, "wu"), "w> WATCH", "w< OK WATCH", "w.", RACING, "w< MATCH 1 - ana bo *", "w< GO *",
        "w> MOVE DR", "w> READY", "w> AGAIN", "w< ERR state *", "+ 0", "a.",
        ANA_WINS, "w< AT 0 *", "w< AT 0 *", "w< RESULT 0 *",
        "a> AGAIN", "b> AGAIN", "w< MATCH 2 - *", "ax", "w< ABORT rival");
}

TEST(a_late_watcher_gets_a_snapshot)
{
    RUN(RACING, "+ 100", "a> MOVE D", "bx", "+ 400", HELLO(w, "wu"), "w> WATCH 1", "w< OK WATCH",
        "w< MATCH 1 - *", "w< GO 1 4a0079f8 elapsed=500", "w< AT 0 0 1 1 100 sync=1", "w< AT 1 0 0 0 0 sync=1",
        "w< AWAY 1 9600", "w> LEAVE", "w< OK LEAVE", "a> MOVE R", "w.");
}

TEST(friends_are_watched_only_by_their_room)
{
    RUN(HELLO(v, "vi"), "v> WATCH", "v< OK WATCH", HELLO(w, "wu"), "w> WATCH room=DEN", "w< OK WATCH",
        HELLO(a, "ana"), HELLO(b, "bo"), WAITS(a, "PLAY room=den"), "b> PLAY room=den",
        "w< MATCH 1 - ana bo *", "v.");
    RUN("c> HELLO 2 cy", "c< WELCOME *", "c< STATE idle", "c> WATCH 1 room=den", "c< ERR option *not both*",
        "c> WATCH featured=1 room=den", "c< ERR option *not both*");
}

TEST(a_warm_up_in_a_room_is_not_public)
{
    RUN(HELLO(a, "ana"), WAITS(a, "PLAY room=den"), "a> PLAY bot=easy queue=1", "a< OK PLAY",
        "a< MATCH 1 0 ana easy-bot *", "a> READY", "a< GO *", "b> STATS", "b< STATS * races=1 *", "b> LIST", "b< END");
}

TEST(the_lobby_line_comes_at_most_once_a_second)
{
    RUN(RACING, ANA_WINS, "a< LOBBY waiting=0 races=0", HELLO(c, "cy"), WAITS(c, "PLAY"), "+ 999");
    assert_int_equal(harness_caller(&harness, 'a')->heard.length, 0);
    RUN("+ 1001", "a< LOBBY waiting=1 races=0 next=cy", "+ 2000");
    assert_int_equal(harness_caller(&harness, 'a')->heard.length, 0);
}

/* Eight race while the ninth warms up. The first to finish is told, and gives the ninth a turn. */
TEST(a_club_night_of_nine)
{
    for (const char *who = "abcdefghi"; *who; who++) {
        char lines[HARNESS_TEXT_SIZE];
        text_format(lines, sizeof lines, "HELLO 1 %c\nPLAY\n", *who);
        harness_send(&harness, *who, bytes_of(lines));
    }
    for (const char *who = "abcdefgh"; *who; who++)
        harness_send(&harness, *who, bytes_of("READY\n"));
    for (const char *who = "abcdefghi"; *who; who++)
        buffer_clear(&harness_caller(&harness, *who)->heard);

    RUN("i> PLAY bot=easy size=large queue=1", "i< OK PLAY", "i< MATCH 5 *", "i> READY", "i< GO *",
        "i> STATS", "i< STATS clients=9 waiting=1 races=5 *",
        "b> MOVE D", "+ 30", BOTH_HEAR("AT 1 *"), "a> MOVE DR", "+ 30", BOTH_HEAR("AT 0 *"), BOTH_HEAR("AT 0 *"),
        BOTH_HEAR("RESULT 0 *"), BOTH_HEAR("LOBBY waiting=1 races=4 next=i"), "b> PLAY", "a< LEFT", "b< OK PLAY",
        "b< MATCH 6 1 i b *");
    hear_past_steps('i', "RESULT - paired *");
    RUN("i< MATCH 6 0 i b size=2x2 *", WAITS(a, "PLAY"),
        "c> MOVE DR", "d< AT *", "d< AT *", "d< RESULT *", "d< LOBBY waiting=1 * next=a");
}

/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOBBY_TEST(a_room_pairs_those_who_name_it_under_the_first_ones_rules),
        LOBBY_TEST(a_bot_is_labelled_finishes_and_always_agrees_to_a_rematch),
        LOBBY_TEST(a_warm_up_keeps_the_place_and_gives_way),
        LOBBY_TEST(each_table_keeps_its_own_ghost),
        LOBBY_TEST(a_trial_lasts_until_seat_0_is_out),
        LOBBY_TEST(a_watcher_waits_follows_rematches_and_changes_nothing),
        LOBBY_TEST(a_late_watcher_gets_a_snapshot),
        LOBBY_TEST(friends_are_watched_only_by_their_room),
        LOBBY_TEST(a_warm_up_in_a_room_is_not_public),
        LOBBY_TEST(the_lobby_line_comes_at_most_once_a_second),
        LOBBY_TEST(a_club_night_of_nine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
