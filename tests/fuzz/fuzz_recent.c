/* The reader of the list of newest records. Its names are removed later, so none may be a path. */
#include "amazeng/recent.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct recent recent;
    static struct recent again;
    struct buffer text = {0};

    if (!recent_read((struct bytes){(const char *)data, size}, &recent))
        return 0;
    for (size_t i = 0; i < recent.count; i++)
        REQUIRE(!strchr(recent.names[i].text, '/') && recent_has(&recent, recent.names[i].text));
    REQUIRE(recent_write(&recent, &text) && recent_read(buffer_bytes(&text), &again));
    REQUIRE(again.count == recent.count && again.races == recent.races &&
            strcmp(again.stamp, recent.stamp) == 0);
    buffer_clear(&text);
    return 0;
}
