#include "club_lines.h"

#include <inttypes.h>

const char *ordinal_suffix(uint32_t number)
{
    static const char *const SUFFIXES[] = {"th", "st", "nd", "rd"};
    return number % 100 / 10 == 1 || number % 10 >= COUNT_OF(SUFFIXES) ? "th"
                                                                       : SUFFIXES[number % 10];
}

static void write_challenge(struct flow *line, const struct club *club, struct frame *frame)
{
    const struct challenge_status *challenge = &club->challenge;
    const int left = frame_seconds_until(frame, club->challenge_lapses_at);
    char other[PERSON_LABEL_SIZE];
    char mode[RULE_VALUE_SIZE];
    char series[sizeof ", first to 255"] = "";

    identity_label(&challenge->other, other);
    rules_value(&challenge->rules, RULE_MODE, mode);
    if (rules_is_series(&challenge->rules))
        text_format(series, sizeof series, ", first to %d", challenge->rules.first_to);
    if (challenge->outgoing)
        flow_words(line, STYLE_ALERT, "You challenged %s: %s%s (%d s)", other, mode, series, left);
    else
        flow_words(line, STYLE_ALERT, "%s challenges you: %s%s (%d s)", other, mode, series, left);
}

static void write_own_part(struct flow *line, const struct arena_status *arena, bool racing)
{
    if (arena->place > 0) {
        flow_item(line, PRIORITY_NEEDED, 2);
        flow_text(line, STYLE_STRONG, "%" PRIu32 "%s", arena->place, ordinal_suffix(arena->place));
    }
    flow_item(line, PRIORITY_NEEDED, 2);
    flow_text(line, STYLE_STRONG, "%" PRIu32 " pt%s", arena->points, arena->points == 1 ? "" : "s");
    if (arena->streak >= ARENA_DOUBLING_STREAK) {
        flow_item(line, PRIORITY_USEFUL, 2);
        flow_text(line, STYLE_WAY_OUT, "double");
    }
    if (arena->phase == ARENA_RUNNING && arena->you == PART_PAUSED)
        flow_words(line, STYLE_ALERT, racing ? "sitting out after this" : "sitting out");
    else if (arena->phase == ARENA_RUNNING && arena->you == PART_IDLE)
        flow_words(line, STYLE_ALERT, "Press any key to be paired again");
}

/* It invites those who are not in it, but not while they race. */
static void write_arena(struct flow *line, const struct client *client, struct frame *frame)
{
    const struct arena_status *arena = &client->club.arena;
    const bool taking_part = arena->you != PART_OUT;

    if (!taking_part && (arena->phase != ARENA_RUNNING || client_holds_seat(client)))
        return;
    const int left = frame_seconds_until(frame, client->club.arena_ends_at);
    flow_item(line, PRIORITY_NEEDED, FLOW_GAP);
    if (arena->phase == ARENA_FINISHING)
        flow_text(line, STYLE_WAY_OUT, "last races %d:%02d", left / 60, left % 60);
    else if (taking_part)
        flow_text(line, STYLE_WAY_OUT, "arena %d:%02d", left / 60, left % 60);
    else
        flow_text(line, STYLE_WAY_OUT, "%s's arena: %d:%02d left", arena->by.text, left / 60,
                  left % 60);
    if (taking_part)
        write_own_part(line, arena, client_is_racing(client));
}

void club_lines_write(struct flow *line, const struct client *client, struct frame *frame)
{
    if (client_arena_is_on(client))
        write_arena(line, client, frame);
    if (client->club.challenge.state == CHALLENGE_OPEN)
        write_challenge(line, &client->club, frame);
}

void club_lines_score(const struct client *client, char note[SCORE_NOTE_SIZE])
{
    static const char *const WHY_NOT[SCORE_UNKNOWN + 1] = {
        [SCORE_BOT] = "against a bot",        [SCORE_ROOM] = "in a room",
        [SCORE_SEED] = "the seed was chosen", [SCORE_SAME_NAME] = "you share a name",
        [SCORE_NO_WINNER] = "no winner",      [SCORE_FULL] = "the tables are full",
    };
    const struct score_change *score = &client->club.score;
    char points[sizeof ", +4294967295 points"] = "";

    note[0] = '\0';
    if (!client_has_club(client) || client->scene.stage != STAGE_OVER)
        return;
    if (score->points > 0)
        text_format(points, sizeof points, ", +%" PRIu32 " point%s", score->points,
                    score->points == 1 ? "" : "s");
    if (score->verdict == SCORE_COUNTED)
        text_format(note, SCORE_NOTE_SIZE, "rating %" PRIu32 "%s (%+" PRId32 ")%s", score->rating,
                    score->provisional ? "?" : "", score->change, points);
    else if (WHY_NOT[score->verdict])
        text_format(note, SCORE_NOTE_SIZE, "not counted: %s", WHY_NOT[score->verdict]);
}
