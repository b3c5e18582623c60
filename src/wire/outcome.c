/* The words for racers, times and results. */
#include "amazeng/transcript.h"

#include <inttypes.h>

enum { HUNDREDTH = 10 }; /* milliseconds */

struct label outcome_label(const struct match *match, enum seat seat)
{
    const struct name *name = &match->names[seat];
    if (name_is_empty_seat(name))
        return (struct label){"the clock"};
    if (seat == SEAT_0 || match->bot == BOT_NONE)
        return name_label(name);
    if (match->bot == BOT_GHOST)
        return label_printf("%s's %s", name_label(name).text, match->ran != 0 ? "run" : "ghost");
    return label_printf("%s bot", message_bot_word(match->bot));
}

struct label outcome_duration(millis span)
{
    const int hundredths = (int)(span % SECOND / HUNDREDTH);
    const int seconds = (int)(span % MINUTE / SECOND);
    if (span < MINUTE)
        return label_printf("%d.%02d s", seconds, hundredths);
    return label_printf("%" PRId64 ":%02d.%02d", span / MINUTE, seconds, hundredths);
}

struct label outcome_margin(millis a, millis b)
{
    return outcome_duration((later(a, b) / HUNDREDTH - earlier(a, b) / HUNDREDTH) * HUNDREDTH);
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
    const struct label who =
        reader == SEAT_NONE ? outcome_label(&transcript->match, subject) : (struct label){"You"};
    const struct label whom = outcome_label(&transcript->match, other_seat(subject));

    /* A trial goes on after its winner is out, so the result's time may be the loser's. */
    const struct step *first =
        result->ending == ENDING_EXIT ? transcript_finish(transcript, winner) : NULL;
    const struct step *own = transcript_finish(transcript, subject);
    const struct label time = outcome_duration(first ? first->ms : result->ms);

    if (first && own && subject != winner) {
        text_format(text, OUTCOME_SIZE, "You got out in %s, %s behind %s",
                    outcome_duration(own->ms).text, outcome_margin(own->ms, first->ms).text,
                    whom.text);
    } else if (first && subject != winner) {
        text_format(text, OUTCOME_SIZE, "You lost to %s, who got out in %s", whom.text, time.text);
    } else if (first && name_is_empty_seat(&transcript->match.names[other_seat(subject)])) {
        text_format(text, OUTCOME_SIZE, "%s got out in %s", who.text, time.text);
    } else {
        text_format(text, OUTCOME_SIZE, "%s %s %s %s %s", who.text,
                    verb(result, subject, reader != SEAT_NONE), whom.text, reason(result),
                    time.text);
    }
}
