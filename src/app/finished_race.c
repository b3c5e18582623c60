#include "finished_race.h"

#include <errno.h>
#include <string.h>

#include "amazeng/archive.h"

bool finished_race_keep(struct game *game, struct client *client)
{
    struct record record;

    if (!client_take_finished(client, &record.race))
        return false;
    const uint32_t microseconds = clock_date(record.date);
    if (game->on_race)
        game->on_race(game->context, &record, client);
    /* A disk that refuses a race is mentioned only once on the screen. */
    if (!game->no_record && !client->config.guest && !archive_save(&record, microseconds) &&
        !game->save_error) {
        game->save_error = errno;
        client_notify(client, "Race not saved: %s", strerror(errno));
    }
    transcript_free(&record.race);
    return true;
}
