/* Every invitation that the program prints can be pasted back. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "cmd/server_address.h"
#include "support/check.h"
#include "ui/invitation.h"

static const struct name ROOMS[] = {{.text = ""},      {.text = "den"},   {.text = "ana's"},
                                    {.text = "-x"},    {.text = "join"},  {.text = "--room"},
                                    {.text = "a\\'b"}, {.text = "$(é)@;"}};

/* As a terminal gives it: perhaps with the heading before it, and the end of the line after it. */
static enum invitation_kind paste(const struct invitation *invitation, const struct name *room,
                                  const char *heading, char server[HOME_SERVER_SIZE],
                                  struct name *pasted_room)
{
    char printed[INVITATION_SIZE];
    char pasted[2 * INVITATION_SIZE];

    invitation_format(invitation, room, printed);
    text_format(pasted, sizeof pasted, "%s%s%s", heading, printed, *heading ? " " : "");
    return invitation_parse(pasted, server, pasted_room);
}

static void assert_leads_to(const struct invitation *invitation, const char *host, uint16_t port)
{
    static const char *const HEADINGS[] = {"", "   ", "To join: ", "let's race! "};

    for (size_t i = 0; i < COUNT_OF(ROOMS) * COUNT_OF(HEADINGS); i++) {
        const struct name *room = &ROOMS[i % COUNT_OF(ROOMS)];
        char server[HOME_SERVER_SIZE];
        struct name pasted_room;
        struct server_address address;

        assert_int_equal(
            paste(invitation, room, HEADINGS[i / COUNT_OF(ROOMS)], server, &pasted_room),
            INVITATION_TO_JOIN);
        assert_string_equal(pasted_room.text, room->text);
        assert_true(
            server_address_parse(&(struct settings){.operand = server, .port = PROTOCOL_PORT},
                                 &address, &(struct exit_report){0}));
        assert_string_equal(address.host, host);
        assert_int_equal(address.port, port);
    }
}

static void try_every_address(const char *program)
{
    static const struct server_address ADDRESSES[] = {
        {.host = "localhost", .port = PROTOCOL_PORT}, {.host = "10.0.0.7", .port = 80},
        {.host = "::1", .port = PROTOCOL_PORT},       {.host = "fe80::1%eth0", .port = 80},
        {.host = "join", .port = PROTOCOL_PORT},
    };
    struct settings settings = {.program = program};
    char own_name[NET_HOST_SIZE];

    system_host_name(own_name, sizeof own_name);
    for (size_t i = 0; i < COUNT_OF(ADDRESSES); i++) {
        server_address_set_invitations(&settings, &ADDRESSES[i], true);
        assert_leads_to(&settings.screen.invitations[0], ADDRESSES[i].host, ADDRESSES[i].port);
        assert_leads_to(&settings.screen.invitations[1], own_name, ADDRESSES[i].port);
    }
}

TEST(it_leads_to_the_same_server_and_room_whatever_the_program_is_called)
{
    static const char *const NAMES[] = {"amazeng", "amazeng-1.2", "my games", "ana's join me"};
    char folder[] = "/tmp/amazeng-test-XXXXXX";
    char path[OS_PATH_SIZE];

    try_every_address("amazeng");
    REQUIRE(mkdtemp(folder));
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        text_format(path, sizeof path, "%s/%s", folder, NAMES[i]);
        REQUIRE(mkdir(path, S_IRWXU) == 0); /* only a path that exists is printed in full */
        try_every_address(path);
        REQUIRE(rmdir(path) == 0);
    }
    REQUIRE(rmdir(folder) == 0);
}

TEST(one_for_ssh_is_told_apart_and_changes_nothing)
{
    static const struct invitation INVITATIONS[] = {{"", "ssh -t play@there", true},
                                                    {"", "ssh -t -p 2222 play@::1", true}};

    for (size_t i = 0; i < COUNT_OF(ROOMS) * COUNT_OF(INVITATIONS); i++) {
        char server[HOME_SERVER_SIZE] = "last";
        struct name room = {.text = "kept"};

        assert_int_equal(paste(&INVITATIONS[i / COUNT_OF(ROOMS)], &ROOMS[i % COUNT_OF(ROOMS)], " ",
                               server, &room),
                         INVITATION_BY_SSH);
        assert_string_equal(server, "last");
        assert_string_equal(room.text, "kept");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_leads_to_the_same_server_and_room_whatever_the_program_is_called),
        cmocka_unit_test(one_for_ssh_is_told_apart_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
