/* The home screen's file. Whatever is taken from it is written back, and then read the same. */
#include "cmd/settings/home_state.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct stored_fault fault;
    struct home_choices first;
    struct home_choices again;
    char text[HOME_STATE_MAX_BYTES];

    home_state_parse((struct bytes){(const char *)data, size}, &first, &fault);
    REQUIRE(is_harmless(first.server));
    home_state_format(&first, text);
    REQUIRE(home_state_parse(bytes_of(text), &again, &fault) == HOME_STATE_OK);
    REQUIRE(again.level == first.level && again.rules.mode == first.rules.mode);
    REQUIRE(memcmp(&again.rules.plan.size, &first.rules.plan.size, sizeof again.rules.plan.size) ==
            0);
    REQUIRE(strcmp(again.server, first.server) == 0);
    return 0;
}
