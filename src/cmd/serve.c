#include "server.h"

enum exit_status run_serve(struct settings *settings)
{
    struct listeners listeners;
    const enum exit_status status = server_listen(settings, &listeners);
    return status == EXIT_OK ? server_run(settings, &listeners, -1) : status;
}
