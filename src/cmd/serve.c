#include "listen.h"

enum exit_status run_serve(struct settings *settings)
{
    struct listeners listeners;
    const struct server_options options = server_options_from(settings);
    const enum exit_status status = server_listen(settings, &listeners);
    return status == EXIT_OK ? server_run(&options, &listeners, -1) : status;
}
