#include "scratch_state.h"

#include <stdio.h>
#include <stdlib.h>

#include "fixtures.h"

static char root[OS_PATH_SIZE];
static struct archive archive;

struct archive *scratch_state_open(void)
{
    const char *temporary = getenv("TMPDIR");
    REQUIRE(file_join(temporary && *temporary == '/' ? temporary : "/tmp", "amazeng-XXXXXX", root));
    REQUIRE(mkdtemp(root) && setenv("XDG_STATE_HOME", root, true) == 0);
    archive = (struct archive){0};
    state_folder_from_environment(&archive.folder);
    return &archive;
}

void scratch_state_close(void)
{
    static const char *const INNERMOST_FIRST[] = {"player", ""};
    char path[OS_PATH_SIZE];

    for (size_t i = 0; i < COUNT_OF(INNERMOST_FIRST); i++) {
        REQUIRE(file_join(archive.folder.path, INNERMOST_FIRST[i], path));
        folder_remove_matching(path, "*");
        (void)remove(path);
    }
    (void)remove(root);
    archive_free(&archive);
}

struct record tiny_race(uint32_t ms, uint32_t pace)
{
    char text[LINE_MAX_BYTES];
    struct stored_fault fault;
    struct record record;

    text_format(
        text, sizeof text,
        "AMAZENG-RACE 1 2026-12-25T10:00:00Z\nMATCH 1 0 ana bo size=2x2 countdown=0 pace=%u\n"
        "GO 1 4a0079f8\nAT 0 0 1 1 %u\nAT 0 1 1 2 %u\nRESULT 0 exit %u 1 0\n",
        pace, ms, ms, ms);
    REQUIRE(record_read(bytes_of(text), &record, &fault));
    return record;
}

/* Not by file_write(), which would wait for the disk each time. */
void scratch_state_plant_record(const char *name, struct record record)
{
    char path[OS_PATH_SIZE];
    struct buffer text = {0};

    REQUIRE(record_write(&record, &text) && folder_make(archive.folder.path) &&
            file_join(archive.folder.path, name, path));
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(text.data, 1, text.length, file) == text.length && fclose(file) == 0);
    buffer_clear(&text);
    transcript_free(&record.race);
}

void scratch_state_plant(const char *name, uint32_t ms, uint32_t pace)
{
    scratch_state_plant_record(name, tiny_race(ms, pace));
}

struct record_name scratch_name(uint32_t number)
{
    return record_name_make("2020-01-01T00:00:00Z", number, 0);
}
