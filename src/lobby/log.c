#include "log.h"

#include <inttypes.h>
#include <stdarg.h>

#include "state.h"

void lobby_log(struct lobby *lobby, const char *format, ...)
{
    const struct lobby_config *config = &lobby->config;
    char line[LINE_MAX_BYTES];

    if (!config->log)
        return;
    /* The line that reports a gap counts toward the limit like any other. */
    const int lines = lobby->log_lines_lost > 0 ? 2 : 1;
    if (!rate_limit_take(&lobby->log_lines, lines, LOG_LINES_PER_SECOND, LOG_LINES_BURST,
                         lobby->now)) {
        lobby->log_lines_lost++;
        return;
    }
    if (lobby->log_lines_lost > 0) {
        text_format(line, sizeof line, "skipped %" PRIu32 " lines: too many, too fast",
                    lobby->log_lines_lost);
        config->log(config->context, line);
        lobby->log_lines_lost = 0;
    }

    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    config->log(config->context, line);
}
