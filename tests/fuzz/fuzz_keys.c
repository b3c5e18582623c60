/* The key decoder. Its keys are well formed, a paste gives no command, and it always recovers. */
#include "amazeng/keys.h"
#include "fuzz.h"

static void check_key(const struct key *key, bool pasting)
{
    const bool has_text = key->kind == KEY_IS_TEXT || key->kind == KEY_IS_PASTE;
    const char *rest = key->text;

    REQUIRE(has_text == (key->text[0] != '\0'));
    REQUIRE(!has_text || (utf8_next(&rest) == key->code && key->code >= ' ' && *rest == '\0'));
    REQUIRE(key->latin == '\0' ||
            (key->kind == KEY_IS_TEXT && key->latin >= ' ' && key->latin <= '~'));
    if (pasting)
        REQUIRE(key->kind == KEY_IS_NOTHING || key->kind == KEY_IS_PASTE ||
                key->kind == KEY_IS_CURSOR_REPORT);
    else
        REQUIRE(key->kind != KEY_IS_PASTE);
}

/* A piece that starts with T lets time pass, and any other is one read. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bytes script = {(const char *)data, size};
    struct key_reader reader = {0};
    struct bytes read;
    millis now = 0;

    for (char order; next_piece(&script, &order, &read);) {
        const size_t length = read.length - (read.length > 0 && read.data[read.length - 1] == '\n');
        now += order == 'T' ? span_of(read) : 0;
        for (size_t i = 0; i < length && order != 'T'; i++) {
            const struct key key = keys_feed(&reader, read.data[i], length == 1, now);
            check_key(&key, reader.pasting);
        }
    }
    const struct key key = keys_feed(&reader, 'w', true, now + MINUTE);
    REQUIRE(key.kind == KEY_IS_TEXT && key.latin == 'w');
    return 0;
}
