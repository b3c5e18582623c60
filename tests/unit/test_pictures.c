/*
 * The whole text of each screen, against its file in tests/screens, and how often it wakes when
 * idle. After changing a look on purpose, run this with UPDATE_SCREENS=1 and read the difference.
 */
#include <stdio.h>
#include <wchar.h>

#include "amazeng/races_view.h"
#include "support/race_test.h"
#include "support/scratch_state.h"

#define PEOPLE                                                                                     \
    "PAGE people 0 4 4\nPERSON 2 ana waiting 1 2 free=1\nPERSON 3 bo racing 4 0 rival=cy race=9\n" \
    "PERSON 4 cy racing 0 3 rival=bo race=9\nPERSON 5 di idle 0 0 free=1\n"
#define STANDINGS(list)                                                                            \
    "PAGE " list " 0 3 3\nROW 1 bo 4 0 0 points=12 streak=4\nROW 2 ana 1 2 0 points=2 you=1\n"     \
    "ROW 3 cy 0 3 0\n"
#define ARENA(phase) "ARENA " phase " id=1 left=90000 length=300000 by=di players=3 "

static void waiting(void)
{
    start_game(usual_client(), WELCOME IN_QUEUE);
}

static void lobby(void)
{
    start_game(
        usual_client(),
        "WELCOME 2 abc timeout=15000 grace=10000 person=2\nOK PLAY tag=PLAY\nSTATE waiting\n");
    type("");
    server_says(PEOPLE);
}

static void challenged(void)
{
    lobby();
    time_passes(300);
    server_says(ARENA("running") "\n");
    time_passes(300);
    server_says("CHALLENGE open from 5 di mode=glide first-to=2 left=30000\n");
    type("");
    time_passes(SECOND);
}

static void challenge_form(void)
{
    lobby();
    type("ljj\r");
}

static void race_options(void)
{
    lobby();
    type("jjjjj\rjh");
}

static void settings(void)
{
    lobby();
    type("jjjjjj\r");
}

static void arena_menu(void)
{
    lobby();
    choose("Arena");
}

static void help(void)
{
    lobby();
    type("?");
}

static void room_form(void)
{
    lobby();
    choose("Meet a friend");
    type("den");
}

static void scores(void)
{
    lobby();
    type("\t");
    server_says(STANDINGS("tonight"));
}

static void countdown(void)
{
    start_match("0 ana bo", "mode=glide first-to=3");
}

static void run_halfway(const char *racers, const char *keys)
{
    start_race(racers, keys);
    walk_route(SEAT_0, scene_route_length(&client.scene) * 2 / 3);
    walk_wall(SEAT_1, 34);
    walk_route(SEAT_1, 8);
}

static void race(void)
{
    run_halfway("0 ana bo", "");
}

static void split(void)
{
    race();
    type("v");
}

static void large(void)
{
    run_halfway("0 ana bo", "size=39x20");
}

static void fog(void)
{
    run_halfway("0 ana bo", "fog=2");
}

static void glide(void)
{
    start_race("0 ana bo", "mode=glide first-to=3 wins=1,0");
    walk_route(SEAT_0, 12);
    while (maze_doors(client.scene.maze, client.scene.guess) < 3)
        walk_route(SEAT_0, 1);
    walk_route(SEAT_1, 40);
}

static void watching(void)
{
    run_halfway("- ana bo", "");
}

static void finish(const char *racers, const char *keys, const char *lines)
{
    run_halfway(racers, keys);
    walk_route(SEAT_0, TO_THE_EXIT);
    server_says(lines);
}

static void won(void)
{
    finish("0 ana bo", "",
           "RESULT 0 exit 12348 1 0 lead=120 led=1\nSCORE counted rating=1516 change=16\n");
}

static void wrong_turns(void)
{
    start_race("0 ana bo", "mode=glide pace=30");
    walk_wall(SEAT_0, 5);
    walk_route(SEAT_0, 38);
    walk_wall(SEAT_0, 18);
    walk_wall(SEAT_1, 12);
    walk_route(SEAT_1, TO_THE_EXIT);
    server_says("RESULT 1 exit 17052 0 1\n");
}

static void phrases(void)
{
    won();
    type("g");
}

static void replay(void)
{
    won();
    type("");
    REQUIRE(ui_open_replay(ui, &client.finished));
    for (int i = 0; i < 70; i++)
        type(".");
}

static void your_races(void)
{
    static struct race_file files[3];

    for (uint32_t i = 0; i < COUNT_OF(files); i++) {
        struct record record = tiny_race(1880 - 340 * i, RACE_DEFAULT_PACE);
        files[i] = (struct race_file){scratch_name(i), true, .summary = record_summary(&record)};
        transcript_free(&record.race);
    }
    REQUIRE(race_files_rank(files, COUNT_OF(files)));
    offer_races(files, COUNT_OF(files));
    start_game(usual_client(), WELCOME IN_QUEUE);
    choose("Your races");
}

static void lost(void)
{
    finish("1 bo ana", "first-to=3", "RESULT 0 exit 12348 1 0 next=5000\n");
}

static void champion(void)
{
    finish("0 ana bo", "first-to=3 wins=2,1", "RESULT 0 exit 12348 3 1\nSERIES 0 won\n");
}

static void large_result(void)
{
    finish("0 ana bo", "size=39x20", "RESULT 0 exit 72348 1 0\n");
}

static void daily_result(void)
{
    start_race("0 ana -", "trial=1 bot=ghost");
    walk_route(SEAT_0, TO_THE_EXIT);
    server_says("RESULT 0 exit 12348 1 0\n");
    client.scene.remarks = (struct remarks){
        {"Personal best, by 1.20 s"},
        true,
        .daily = "amazeng daily 2026-03-14: first try 15.10 s, best 12.34 s in 63 steps, 3 tries"};
}

static void start_projector(const char *lines)
{
    struct client_config config = usual_client();

    config.intent = INTENT_PROJECT;
    start_game(config, WELCOME ARENA("running") "\n");
    type("");
    server_says(STANDINGS("arena"));
    server_says(lines);
}

static void projector(void)
{
    start_projector("OK WATCH tag=WATCH\nSTATE watching\nMATCH 7 - ana bo size=19x10\n");
    go();
    walk_route(SEAT_0, 40);
    walk_wall(SEAT_1, 50);
}

static void projector_result(void)
{
    projector();
    walk_route(SEAT_0, TO_THE_EXIT);
    server_says("RESULT 0 exit 12348 1 0\n");
}

static void standings(void)
{
    start_projector("");
}

static void podium(void)
{
    start_projector(ARENA("over") "first=bo first-points=12 second=ana second-points=2 third=cy\n");
}

/* A page is the same column in any window, so one size is enough for it. */
static struct screen {
    const char *name;
    void (*reach)(void);
    bool grows;
} screens[] = {
    {"waiting", waiting, false},
    {"lobby", lobby, true},
    {"challenged", challenged, false},
    {"challenge_form", challenge_form, false},
    {"race_options", race_options, false},
    {"settings", settings, false},
    {"arena_menu", arena_menu, false},
    {"help", help, false},
    {"room_form", room_form, false},
    {"scores", scores, false},
    {"countdown", countdown, false},
    {"race", race, true},
    {"split", split, true},
    {"large", large, true},
    {"fog", fog, false},
    {"glide", glide, true},
    {"watching", watching, true},
    {"won", won, true},
    {"wrong_turns", wrong_turns, true},
    {"phrases", phrases, false},
    {"replay", replay, false},
    {"your_races", your_races, false},
    {"lost", lost, false},
    {"champion", champion, false},
    {"large_result", large_result, false},
    {"daily_result", daily_result, false},
    {"projector", projector, true},
    {"projector_result", projector_result, true},
    {"standings", standings, true},
    {"podium", podium, true},
};

static void print_picture(FILE *file, int width, int height, bool ascii)
{
    canvas.half_blocks = !ascii;
    REQUIRE(canvas_resize(&canvas, width, height));
    ui_update(ui, client.now);
    ui_draw(ui, &canvas, ascii);
    (void)fprintf(file, "== %dx%d%s\n", width, height, ascii ? " in ASCII" : "");
    for (int y = 0; y < height; y++) {
        const struct tile *row = canvas_row(&canvas, y);
        int end = width;
        while (end > 0 && row[end - 1].glyph == ' ')
            end--;
        for (int x = 0; x < end; x++)
            (void)fprintf(file, "%lc",
                          (wint_t)(ascii ? (uint32_t)glyph_ascii(row[x].glyph) : row[x].glyph));
        (void)fputc('\n', file);
    }
}

static void print_screen(FILE *file, const struct screen *screen)
{
    REQUIRE(file);
    print_picture(file, 80, 24, false);
    print_picture(file, 80, 24, true);
    if (screen->grows) {
        print_picture(file, 120, 40, false);
        print_picture(file, 200, 55, false);
    }
    REQUIRE(fclose(file) == 0);
}

static void looks_as_its_file(void **state)
{
    static char kept[64 * 1024];
    const struct screen *screen = *state;
    char path[LINE_MAX_BYTES];
    char *drawn;
    size_t length;

    text_format(path, sizeof path, "tests/screens/%s.txt", screen->name);
    screen->reach();
    if (getenv("UPDATE_SCREENS"))
        print_screen(fopen(path, "w"), screen);
    print_screen(open_memstream(&drawn, &length), screen);

    FILE *file = fopen(path, "r");
    assert_non_null(file);
    kept[fread(kept, 1, sizeof kept - 1, file)] = '\0';
    (void)fclose(file);
    const bool same = strcmp(drawn, kept) == 0;
    free(drawn);
    if (!same)
        fail_msg("%s differs: run this with UPDATE_SCREENS=1 to see how", path);
}

/* With a server that only answers, for a time in which no request of a screen lapses. */
static void wakes_once_a_second(void **state)
{
    enum { SECONDS = 12 };
    const struct screen *screen = *state;
    int wakes = 0;

    screen->reach();
    for (const millis end = client.now + SECONDS * SECOND; client.now < end; wakes++) {
        const char *said = client_said();
        const char *tag = strstr(said, "featured=1 tag=");
        char refusal[LINE_MAX_BYTES];
        text_format(refusal, sizeof refusal, "ERR watch %s", tag ? strstr(tag, "tag=") : "");
        if (tag || strstr(said, "PING"))
            server_says(tag ? refusal : "PONG there\n");
        picture(80, 24);
        client_set_time(&client, earlier(picture_deadline, client_deadline(&client)));
        client_tick(&client);
    }
    assert_in_range(wakes, 1, SECONDS + 1);
}

int main(void)
{
    struct CMUnitTest tests[2 * COUNT_OF(screens)];

    for (size_t i = 0; i < COUNT_OF(tests); i++)
        tests[i] = (struct CMUnitTest){screens[i / 2].name,
                                       i % 2 == 0 ? looks_as_its_file : wakes_once_a_second,
                                       set_up_ui, tear_down_ui, &screens[i / 2]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
