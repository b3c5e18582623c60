#include "history.h"

#include "state.h"

void history_record(const struct race_report *report)
{
    if (report->origin == ORIGIN_BOT)
        return;
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        struct history *history = &report->players[seat]->history;

        history->rival = report->players[other_seat(seat)]->id;
        history->wins = rules_is_series(&report->match->rules) ? 0 : report->result.wins[seat];
        /* One whose rival walked out had no time to get anywhere, and stays as it was. */
        if (report->origin != ORIGIN_ROOM && !(report->walked_out && report->result.winner == seat))
            history->spoiled = report->walked_out || !report->got_somewhere[seat];
    }
}

bool history_just_raced(const struct player *a, const struct player *b)
{
    return a->history.rival == b->id && b->history.rival == a->id;
}
