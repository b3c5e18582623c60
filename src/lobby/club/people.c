/* The list of people: who is connected, what each is doing, and a number for each namesake. */
#include "people.h"

#include <stdlib.h>
#include <string.h>

#include "arena.h"
#include "lobby/place.h"
#include "standings.h"

enum { FIRST_CAPACITY = 16 };

/* The hash and the number are copied here, so that choose_number() scans only this array. */
struct people_entry {
    struct player *player;
    uint32_t owner_hash, number;
};

uint32_t people_count(const struct lobby *lobby)
{
    return lobby->club->people.count;
}

uint32_t people_owner_hash(const struct player *player)
{
    return (uint32_t)text_hash_folded(owner_key(&player->owner), player->lobby->rooms.salt);
}

/* Where that id is, or would go. */
static uint32_t place_of(const struct people *people, uint32_t id)
{
    uint32_t low = 0;
    for (uint32_t high = people->count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (people->entries[middle].player->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct player *people_find(const struct lobby *lobby, uint32_t id)
{
    const struct people *people = &lobby->club->people;
    const uint32_t at = place_of(people, id);
    return at < people->count && people->entries[at].player->id == id ? people->entries[at].player
                                                                      : NULL;
}

struct player *people_after(const struct lobby *lobby, uint32_t id)
{
    const struct people *people = &lobby->club->people;
    const uint32_t at = id < UINT32_MAX ? place_of(people, id + 1) : people->count;
    return at < people->count ? people->entries[at].player : NULL;
}

/* One above that name's highest number. A player who resumes keeps its own, if that is free. */
static uint32_t choose_number(const struct people *people, uint32_t owner_hash, uint32_t former)
{
    uint32_t highest = 0;
    bool may_keep = former != 0;

    for (uint32_t i = 0; i < people->count; i++) {
        const struct people_entry *entry = &people->entries[i];
        if (entry->owner_hash == owner_hash) {
            highest = entry->number > highest ? entry->number : highest;
            may_keep = may_keep && entry->number != former;
        }
    }
    return may_keep ? former : highest + 1;
}

static bool make_space(struct people *people)
{
    if (people->count < people->capacity)
        return true;

    const uint32_t capacity = people->capacity > 0 ? 2 * people->capacity : FIRST_CAPACITY;
    struct people_entry *entries = realloc(people->entries, capacity * sizeof *entries);
    if (entries)
        *people = (struct people){entries, people->count, capacity};
    return entries != NULL;
}

void people_add(struct player *player)
{
    struct people *people = &player->lobby->club->people;
    if (player->unlisted || !make_space(people))
        return;

    const uint32_t owner_hash = people_owner_hash(player);
    const uint32_t at = place_of(people, player->id);
    struct people_entry *entry = &people->entries[at];

    if (!owner_is_guest(&player->owner)) /* all of a guest's windows are one person */
        player->club->number = choose_number(people, owner_hash, player->club->number);
    memmove(entry + 1, entry, (people->count++ - at) * sizeof *entry);
    *entry = (struct people_entry){player, owner_hash, player->club->number};
}

void people_remove(struct player *player)
{
    struct people *people = &player->lobby->club->people;
    if (people_find(player->lobby, player->id) != player)
        return;

    const uint32_t at = place_of(people, player->id);
    struct people_entry *entry = &people->entries[at];

    memmove(entry, entry + 1, (--people->count - at) * sizeof *entry);
    if (people->count == 0) {
        free(people->entries);
        *people = (struct people){0};
    }
}

struct name people_name(const struct player *player)
{
    struct name name = owners_name(standings_owners(player->lobby), &player->owner);

    if (player->club->number > 1)
        name.number = (uint32_t)later(name.number, 1) + player->club->number - 1;
    return name;
}

struct identity people_identity(const struct player *player)
{
    return (struct identity){player->id, people_name(player)};
}

static bool is_private(const struct room *room)
{
    return room && !room_is_public(room);
}

static enum activity activity_of(const struct player *player)
{
    const struct table *table = place_seat_table(player);
    const bool watches = player->place.kind == PLACE_WATCHING;

    if (is_private(player->queued.room) || (table && is_private(table->room)) ||
        (watches && is_private(player->place.watching.room)) || place_is_protected(player))
        return ACTIVITY_ROOM;
    if (player->queued.room)
        return ACTIVITY_WAITING;
    if (table && (table->phase != TABLE_OVER || place_is_racing_person(player)))
        return ACTIVITY_RACING;
    if (entrant_part(player) == PART_IN)
        return ACTIVITY_WAITING;
    return watches ? ACTIVITY_WATCHING : ACTIVITY_IDLE;
}

static bool is_in_daily_maze(const struct player *player)
{
    return place_is_protected(player) && match_is_daily(&player->place.table->match);
}

static bool is_in_earlier_maze(const struct player *player)
{
    return is_in_daily_maze(player) &&
           day_number(player->place.table->match.daily) < standings_date(player->lobby) / DAY;
}

const char *people_why_not_free(const struct player *player)
{
    if (player->version < message_verb_version(VERB_CHALLENGE))
        return "speaks version 1 of the protocol, which has no challenges";
    if (is_in_daily_maze(player))
        return is_in_earlier_maze(player) ? "is running yesterday's maze"
                                          : "is running today's maze";
    if (activity_of(player) == ACTIVITY_ROOM)
        return "is in a room";
    if (place_is_racing_person(player))
        return "is racing somebody";
    return player->club->challenge ? "is busy with another challenge" : NULL;
}

struct person people_row(struct lobby *lobby, uint32_t index, const struct player *reader)
{
    const struct player *player = lobby->club->people.entries[index].player;
    const struct score_row tonight = standings_of(lobby, LIST_TONIGHT, &player->owner);
    const bool is_other_window =
        reader && reader != player && owner_is_same_guest(&reader->owner, &player->owner);
    struct person person = {.who = people_identity(player),
                            .activity = activity_of(player),
                            .wins = tonight.wins,
                            .losses = tonight.losses,
                            .free = !people_why_not_free(player) && !is_other_window,
                            .daily = is_in_daily_maze(player),
                            .yesterday = is_in_earlier_maze(player)};

    if (person.activity == ACTIVITY_RACING) {
        const struct match *match = &player->place.table->match;
        const struct name *rival = &match->names[other_seat(player->place.seat)];
        person.race = match->id;
        person.ran = match->ran;
        if (!name_is_empty_seat(rival))
            person.rival = *rival;
    }
    return person;
}
