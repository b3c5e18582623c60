/* amazeng serve: a lobby in the foreground, until a signal stops it. */
#include "listen.h"

enum exit_status run_serve(struct settings *settings)
{
    struct prepared_server server;
    const enum exit_status status = server_prepare(settings, &server);
    return status == EXIT_OK ? server_serve(&server, -1) : status;
}
