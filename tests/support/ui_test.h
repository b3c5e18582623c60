/* The client of client_test.h with a ui on it: keys go in, and pictures come out as text. */
#ifndef SUPPORT_UI_TEST_H
#define SUPPORT_UI_TEST_H

#include <stdlib.h>

#include "amazeng/glyph.h"
#include "amazeng/races_view.h"
#include "client_test.h"

enum { PICTURE_SIZE = 256 * 80 };

static struct screen_options options; /* for the next start_game() */
static struct ui *ui;
static struct canvas canvas;
static struct key_reader reader;
static millis picture_deadline;

static inline int set_up_ui(void **state)
{
    (void)state;
    setenv("LC_ALL", "C.UTF-8", true);
    options = (struct screen_options){.invitations = {{"Type", "ssh -t play@there", true}}};
    reader = (struct key_reader){0};
    return !glyph_use_locale();
}

static inline int tear_down_ui(void **state)
{
    (void)state;
    ui_free(ui);
    ui = NULL;
    canvas_free(&canvas);
    return 0;
}

#define UI_TEST(name) cmocka_unit_test_setup_teardown(name, set_up_ui, tear_down_ui)

static inline void start_game(struct client_config config, const char *lines)
{
    ui_free(ui);
    start_client(config, lines);
    ui = ui_new(&options, &client, client.now);
    REQUIRE(ui);
}

static inline const char *read_no_folder(void *context)
{
    (void)context;
    return NULL;
}

static inline void keep_files(struct race_list *list, const struct rules *rules)
{
    (void)list;
    (void)rules;
}

/* For the next ui: "Your races" has these files. */
static inline struct race_list *offer_races(const struct race_file *files, int count)
{
    static struct race_list list;

    list = (struct race_list){true, files, count, .read = read_no_folder, .follow = keep_files};
    return options.races = &list;
}

/* In ASCII, with an LF after each row. */
static inline const char *picture(int width, int height)
{
    static char text[PICTURE_SIZE];
    size_t length = 0;

    REQUIRE((width + 1) * height < PICTURE_SIZE && canvas_resize(&canvas, width, height));
    ui_update(ui, client.now);
    picture_deadline = ui_draw(ui, &canvas, false);
    for (int y = 0; y < height; y++) {
        const struct tile *row = canvas_row(&canvas, y);
        for (int x = 0; x < width; x++)
            if (row[x].glyph != GLYPH_COVERED)
                text[length++] = glyph_ascii(row[x].glyph);
        text[length++] = '\n';
    }
    text[length] = '\0';
    return text;
}

static inline void type(const char *bytes)
{
    ui_update(ui, client.now);
    for (; *bytes; bytes++) {
        const struct key key = keys_feed(&reader, *bytes, true, client.now);
        if (key.kind != KEY_IS_NOTHING)
            ui_key(ui, &key);
    }
}

/* Selects a row of a menu or a form with Down alone, and presses Enter. */
static inline void choose(const char *label)
{
    char selected[64];

    text_format(selected, sizeof selected, "| > %s", label);
    for (int rows = 0; !strstr(picture(80, 24), selected); rows++) {
        if (rows > 20)
            fail_msg("Down does not reach \"%s\" in:\n%s", label, picture(80, 24));
        ui_key(ui, &(struct key){.kind = KEY_IS_ARROW, .arrow = ARROW_DOWN});
    }
    type("\r");
}

#endif
