#include "amazeng/transcript.h"

#include <inttypes.h>

void outcome_label(const struct match *match, enum seat seat, char label[LABEL_SIZE])
{
    const struct name *name = &match->names[seat];
    if (name_is_empty_seat(name))
        text_format(label, LABEL_SIZE, "the clock");
    else if (seat == SEAT_0 || match->bot == BOT_NONE)
        text_format(label, LABEL_SIZE, "%s", name->text);
    else if (match->bot == BOT_GHOST)
        text_format(label, LABEL_SIZE, "%s's ghost", name->text);
    else
        text_format(label, LABEL_SIZE, "%s bot", message_bot_word(match->bot));
}

void outcome_duration(millis span, char text[DURATION_SIZE])
{
    const int hundredths = (int)(span % SECOND / 10);
    const int seconds = (int)(span % MINUTE / SECOND);
    if (span < MINUTE)
        text_format(text, DURATION_SIZE, "%d.%02d s", seconds, hundredths);
    else
        text_format(text, DURATION_SIZE, "%" PRId64 ":%02d.%02d", span / MINUTE, seconds,
                    hundredths);
}

/* What stands before the time. */
static const char *reason(const struct result *result)
{
    static const char *const REASONS[] = {
        [ENDING_EXIT] = "in",
        [ENDING_FORFEIT] = "by forfeit after",
        [ENDING_DROPPED] = "through a dropped connection after",
        [ENDING_DRAW] = "in a dead heat at",
        [ENDING_IDLE] = "with nobody moving after",
        [ENDING_PAIRED] = "for a match with a person after",
        [ENDING_UNKNOWN] = "after",
    };
    const bool gave_up_alone = result->ending == ENDING_FORFEIT && result->winner == SEAT_NONE;
    return gave_up_alone ? "after" : REASONS[result->ending];
}

void outcome_sentence(const struct transcript *transcript, enum seat reader,
                      char text[OUTCOME_SIZE])
{
    const struct result *result = &transcript->result;
    const enum seat winner = result->winner;
    const enum seat by_default = winner == SEAT_NONE ? SEAT_0 : winner;
    const enum seat subject = reader == SEAT_NONE ? by_default : reader;
    char who[LABEL_SIZE] = "You";
    char whom[LABEL_SIZE];
    char time[DURATION_SIZE];

    /* A trial goes on after its winner is out. */
    const struct step *finish = transcript_finish(transcript, winner);
    outcome_duration(finish && result->ending == ENDING_EXIT ? finish->ms : result->ms, time);
    if (reader == SEAT_NONE)
        outcome_label(&transcript->match, subject, who);
    outcome_label(&transcript->match, other_seat(subject), whom);

    const char *verb = "lost to";
    if (winner == SEAT_NONE)
        verb = result->ending == ENDING_DRAW ? "drew with" : "stopped racing";
    else if (winner == subject)
        verb = reader == SEAT_NONE ? "beat" : "won against";
    text_format(text, OUTCOME_SIZE, "%s %s %s %s %s", who, verb, whom, reason(result), time);
}
