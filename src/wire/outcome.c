/* The words for racers, times and results. */
#include "amazeng/transcript.h"

#include <inttypes.h>

enum { HUNDREDTH = 10 }; /* milliseconds */

void outcome_label(const struct match *match, enum seat seat, char label[LABEL_SIZE])
{
    const struct name *name = &match->names[seat];
    if (name_is_empty_seat(name))
        text_format(label, LABEL_SIZE, "the clock");
    else if (seat == SEAT_0 || match->bot == BOT_NONE)
        text_format(label, LABEL_SIZE, "%s", name_label(name).text);
    else if (match->bot == BOT_GHOST)
        text_format(label, LABEL_SIZE, "%s's %s", name_label(name).text,
                    match->ran != 0 ? "run" : "ghost");
    else
        text_format(label, LABEL_SIZE, "%s bot", message_bot_word(match->bot));
}

void outcome_duration(millis span, char text[DURATION_SIZE])
{
    const int hundredths = (int)(span % SECOND / HUNDREDTH);
    const int seconds = (int)(span % MINUTE / SECOND);
    if (span < MINUTE)
        text_format(text, DURATION_SIZE, "%d.%02d s", seconds, hundredths);
    else
        text_format(text, DURATION_SIZE, "%" PRId64 ":%02d.%02d", span / MINUTE, seconds,
                    hundredths);
}

void outcome_margin(millis a, millis b, char text[DURATION_SIZE])
{
    outcome_duration((later(a, b) / HUNDREDTH - earlier(a, b) / HUNDREDTH) * HUNDREDTH, text);
}

struct age outcome_age(millis span)
{
    const millis unit = span >= DAY ? DAY : span >= HOUR ? HOUR : MINUTE;
    const char *word = unit == DAY ? "day" : unit == HOUR ? "hour" : "minute";
    const int count = (int)(later(span, 0) / unit);
    struct age age = {"a moment ago", .holds_for = (count + 1) * unit - span};

    if (count > 0)
        text_format(age.text, sizeof age.text, "%d %s%s ago", count, word, count > 1 ? "s" : "");
    return age;
}

/* The words that come before the time in the sentence. */
static const char *reason(const struct result *result)
{
    static const char *const REASONS[] = {
        [ENDING_EXIT] = "in",
        [ENDING_FORFEIT] = "by forfeit after",
        [ENDING_DROPPED] = "through a dropped connection after",
        [ENDING_DRAW] = "in a dead heat at",
        [ENDING_IDLE] = "with nobody moving after",
        [ENDING_PAIRED] = "for a match with a person after",
        [ENDING_BELL] = "when the arena's time ran out after",
        [ENDING_UNKNOWN] = "after",
    };
    const bool gave_up_alone = result->ending == ENDING_FORFEIT && result->winner == SEAT_NONE;
    return gave_up_alone ? "after" : REASONS[result->ending];
}

static const char *verb(const struct result *result, enum seat subject, bool is_reader)
{
    if (result->winner == SEAT_NONE)
        return result->ending == ENDING_DRAW ? "drew with" : "stopped racing";
    if (result->winner == subject)
        return is_reader ? "won against" : "beat";
    return "lost to";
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
    char margin[DURATION_SIZE];

    /* A trial goes on after its winner is out, so the result's time may be the loser's. */
    const struct step *first =
        result->ending == ENDING_EXIT ? transcript_finish(transcript, winner) : NULL;
    const struct step *own = transcript_finish(transcript, subject);
    outcome_duration(first ? first->ms : result->ms, time);
    if (reader == SEAT_NONE)
        outcome_label(&transcript->match, subject, who);
    outcome_label(&transcript->match, other_seat(subject), whom);

    if (first && own && subject != winner) {
        outcome_duration(own->ms, time);
        outcome_margin(own->ms, first->ms, margin);
        text_format(text, OUTCOME_SIZE, "You got out in %s, %s behind %s", time, margin, whom);
    } else if (first && subject != winner) {
        text_format(text, OUTCOME_SIZE, "You lost to %s, who got out in %s", whom, time);
    } else if (first && name_is_empty_seat(&transcript->match.names[other_seat(subject)])) {
        text_format(text, OUTCOME_SIZE, "%s got out in %s", who, time);
    } else {
        text_format(text, OUTCOME_SIZE, "%s %s %s %s %s", who,
                    verb(result, subject, reader != SEAT_NONE), whom, reason(result), time);
    }
}
