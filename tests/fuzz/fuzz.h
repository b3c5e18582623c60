#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "support/fixtures.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* An input is a script. Each piece runs to an LF; its first byte says what to do with the rest. */
static inline bool next_piece(struct bytes *script, char *order, struct bytes *rest)
{
    if (script->length == 0)
        return false;
    const char *end = memchr(script->data, '\n', script->length);
    const size_t length = end ? (size_t)(end + 1 - script->data) : script->length;
    *order = script->data[0];
    *rest = (struct bytes){script->data + 1, length - 1};
    *script = (struct bytes){script->data + length, script->length - length};
    return true;
}

/* From a millisecond to a quarter of an hour. */
static inline millis span_of(struct bytes rest)
{
    return rest.length > 0 ? (millis)1 << ((uint8_t)rest.data[0] % 21) : 0;
}

static inline bool is_harmless(const char *text)
{
    while (*text)
        if (!is_visible(utf8_next(&text)))
            return false;
    return true;
}

#endif
