/* amazeng status: a server's figures, its public races and queue, and who else is there. */
#include <inttypes.h>
#include <stdio.h>

#include "amazeng/scores_file.h"
#include "amazeng/transcript.h"
#include "query.h"

/* What has been printed, so that nobody is named twice. */
struct printed {
    uint32_t races[MESSAGE_MAX_LISTED];
    size_t race_count;
    struct name waiter;
};

static void print_figures(struct query *query)
{
    static const char *const CAUSES[] = {
        [UNSAVED_NO_FOLDER] = "the server has no folder for them",
        [UNSAVED_DENIED] = "the server may not write its file",
        [UNSAVED_FULL] = "the server's disk is full",
        [UNSAVED_IN_USE] = "another server is using the file",
    };
    char space[LINE_MAX_BYTES];

    query_send(query, &(struct message){.verb = VERB_ASK_STATS});
    if (!query_expect(query, VERB_STATS))
        return;

    const struct bytes line = message_format(&query->message, space);
    const enum unsaved_cause unsaved = query->message.stats.unsaved;
    printf("%.*s", (int)line.length, line.data);
    if (unsaved != UNSAVED_NONE)
        printf(SCORES_NOT_KEPT ": %s\n",
               unsaved < COUNT_OF(CAUSES) ? CAUSES[unsaved] : "the server's log says why");
}

static void print_race(const struct match *match, struct printed *printed)
{
    printf("racing: %s and %s (race %" PRIu32 ")\n", outcome_label(match, SEAT_0).text,
           outcome_label(match, SEAT_1).text, match->id);
    if (printed->race_count < COUNT_OF(printed->races))
        printed->races[printed->race_count++] = match->id;
}

static void print_races_and_queue(struct query *query, struct printed *printed)
{
    const struct message *message = &query->message;

    query_send(query, &(struct message){.verb = VERB_LIST});
    while (query_receive(query) && message->verb != VERB_END) {
        if (message->verb == VERB_RACE) {
            print_race(&message->match, printed);
        } else if (message->verb == VERB_WAITER) {
            printf("waiting: %s\n", name_label(&message->waiter).text);
            printed->waiter = message->waiter;
        }
    }
}

static bool is_printed(const struct person *person, const struct printed *printed)
{
    for (size_t i = 0; i < printed->race_count; i++)
        if (person->activity == ACTIVITY_RACING && person->race == printed->races[i])
            return true;
    return person->activity == ACTIVITY_WAITING && name_equal(&person->who.name, &printed->waiter);
}

static void print_person(const struct person *person)
{
    static const char *const DOING[] = {
        [ACTIVITY_IDLE] = "idle",         [ACTIVITY_WAITING] = "waiting",
        [ACTIVITY_RACING] = "racing",     [ACTIVITY_ROOM] = "in a room",
        [ACTIVITY_WATCHING] = "watching", [ACTIVITY_UNKNOWN] = "busy",
    };

    printf("here: %s, %s\n", name_label(&person->who.name).text,
           person->daily ? "in today's maze" : DOING[person->activity]);
}

/* Only the first page, which is enough to read and is cheap for a script that polls. */
static void print_others(struct query *query, const struct printed *printed)
{
    query_show(query, LIST_PEOPLE, 0);
    if (!query_expect(query, VERB_PAGE))
        return;

    const struct list_page page = query->message.page;
    for (uint32_t i = 0; i < page.count && query_expect(query, VERB_PERSON); i++)
        if (!is_printed(&query->message.person, printed))
            print_person(&query->message.person);
    if (!query->fault && page.total > page.count)
        printf("and %" PRIu32 " more who came later\n", page.total - page.count);
}

bool run_status(struct settings *settings, struct exit_report *report)
{
    struct query query;
    struct printed printed = {0};

    if (!query_open(&query, settings, report))
        return false;
    print_figures(&query);
    print_races_and_queue(&query, &printed);
    print_others(&query, &printed);
    return query_close(&query, "status", report);
}
