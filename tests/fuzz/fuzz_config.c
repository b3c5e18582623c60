/* The settings file. Editing one that is valid changes that setting and no other. */
#include "cmd/options.h"
#include "cmd/settings/config.h"
#include "fuzz.h"

static void check_edit(struct bytes text, struct config config, enum setting setting,
                       const char *value)
{
    struct stored_fault fault;
    struct buffer edited = {0};
    struct config again;

    REQUIRE(config_edit(text, setting, value, &edited));
    REQUIRE(config_parse(buffer_bytes(&edited), &again, &fault));
    text_format(config.values[setting], SETTING_VALUE_SIZE, "%s", value);
    for (int i = 0; i < SETTING_COUNT; i++)
        REQUIRE(strcmp(again.values[i], config.values[i]) == 0);
    buffer_clear(&edited);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct bytes text = {(const char *)data, size};
    struct settings settings = settings_default();
    struct stored_fault fault;
    struct config config;

    if (!config_parse(text, &config, &fault)) {
        REQUIRE(fault.line > 0 && fault.reason[0]);
        return 0;
    }
    config_apply(&config, &settings);
    REQUIRE(is_harmless(settings.name.text) && is_harmless(settings.screen.keys));
    for (int i = 0; i < SETTING_COUNT; i++) {
        check_edit(text, config, (enum setting)i, config.values[i]);
        check_edit(text, config, (enum setting)i, "");
    }
    check_edit(text, config, SETTING_NAME, "#\"'");
    check_edit(text, config, SETTING_NAME, ":x");
    check_edit(text, config, SETTING_RUN, "no");
    return 0;
}
