/* A guest's secret file, and the code for a second computer. Neither can name another path. */
#include "cmd/guest_link.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct stored_fault fault;
    struct guest_secret secret;
    struct link_code code;
    struct link_code again;
    char typed[LINE_MAX_BYTES] = "";

    if (guest_secret_parse((struct bytes){(const char *)data, size}, &secret, &fault)) {
        REQUIRE(strspn(secret.secret.text, "0123456789abcdef") == SECRET_DIGITS);
        REQUIRE(is_harmless(secret.claim.text));
    } else {
        REQUIRE(is_harmless(fault.reason));
    }

    memcpy(typed, data, size < sizeof typed ? size : sizeof typed - 1);
    if (link_code_parse(typed, &code)) {
        REQUIRE(strspn(code.text, "0123456789abcdefghjkmnpqrstvwxyz-") == sizeof code.text - 1);
        REQUIRE(link_code_parse(code.text, &again) && strcmp(again.text, code.text) == 0);
    }
    return 0;
}
