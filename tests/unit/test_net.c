#include <errno.h>
#include <poll.h>

#include "amazeng/net.h"
#include "support/check.h"

TEST(peers_are_counted_by_address_or_by_64_and_loopback_not_at_all)
{
    /* Numeric, so nothing is looked up; and nothing is sent to them. */
    static const char *const CASES[][3] = {
        {"192.0.2.7", "192.0.2.7", "192.0.2.7"},
        {"::ffff:192.0.2.7", "192.0.2.7", "192.0.2.7"},
        {"2001:db8:1:2:3:4:5:6", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"},
        {"127.8.9.1", "127.8.9.1", ""},
        {"::ffff:127.0.0.1", "127.0.0.1", ""},
        {"::1", "::1", ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct addresses addresses;
        char text[NET_ADDRESS_SIZE];

        assert_null(net_resolve(CASES[i][0], 7, &addresses));
        net_address_text(&addresses.list[0], text);
        assert_string_equal(text, CASES[i][1]);
        net_network_text(&addresses.list[0], text);
        assert_string_equal(text, CASES[i][2]);
        assert_int_equal(net_port(&addresses.list[0]), 7);
        assert_int_equal(net_are_loopback(&addresses), CASES[i][2][0] == '\0');
    }
}

TEST(one_other_address_among_those_of_loopback_is_noticed)
{
    struct addresses own;
    struct addresses other;

    assert_null(net_resolve("127.0.0.1", 7, &own));
    assert_null(net_resolve("192.0.2.7", 7, &other));
    assert_false(net_are_loopback(&(struct addresses){{own.list[0], other.list[0]}, 2}));
}

TEST(the_dialer_tries_every_address)
{
    struct addresses addresses;
    struct listeners open;
    struct listeners closed;
    struct dialer dialer = {.addresses = &addresses, .fd = -1};

    assert_null(net_resolve("127.0.0.1", 0, &addresses));
    REQUIRE(net_listen(&addresses, &open) && net_listen(&addresses, &closed));
    addresses = (struct addresses){{closed.addresses.list[0], open.addresses.list[0]}, 2};
    net_close_listeners(&closed);

    enum net_status status = dial_start(&dialer, 0);
    while (status == NET_AGAIN)
        status =
            dial_continue(&dialer, poll(&(struct pollfd){dialer.fd, POLLOUT, 0}, 1, -1) == 1, 0);
    assert_int_equal(status, NET_OK);
    assert_int_equal(dialer.current, 1);
    dial_close(&dialer);
    net_close_listeners(&open);
}

TEST(accepting_pauses_only_for_a_failure_that_would_repeat)
{
    static const int FOR_ONE[] = {ECONNABORTED, EPROTO, ENETUNREACH, EHOSTUNREACH, EPERM};
    static const int FOR_ALL[] = {EMFILE, ENFILE, ENOBUFS, ENOMEM, EBADF, EINVAL};

    for (size_t i = 0; i < COUNT_OF(FOR_ONE); i++)
        assert_true(net_accept_failed_for_one(FOR_ONE[i]));
    for (size_t i = 0; i < COUNT_OF(FOR_ALL); i++)
        assert_false(net_accept_failed_for_one(FOR_ALL[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(peers_are_counted_by_address_or_by_64_and_loopback_not_at_all),
        cmocka_unit_test(one_other_address_among_those_of_loopback_is_noticed),
        cmocka_unit_test(the_dialer_tries_every_address),
        cmocka_unit_test(accepting_pauses_only_for_a_failure_that_would_repeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
