#include "room.h"

#include <stdlib.h>

#include "state.h"

static struct room *room_find(struct lobby *lobby, const struct name *name)
{
    return name->text[0] ? index_find(&lobby->rooms, name->text) : &lobby->public_room;
}

struct room *room_open(struct lobby *lobby, const struct name *name)
{
    struct room *room = room_find(lobby, name);
    if (!room) {
        room = calloc(1, sizeof *room);
        if (!room)
            return NULL;
        room->name = *name;
        index_add(&lobby->rooms, &room->by_name, room->name.text, room);
    }
    return room_retain(room);
}

struct room *room_retain(struct room *room)
{
    room->references++;
    return room;
}

void room_release(struct room *room)
{
    if (--room->references > 0 || room_is_public(room))
        return;
    index_remove(&room->by_name);
    free(room);
}

bool room_is_public(const struct room *room)
{
    return room->name.text[0] == '\0';
}

uint32_t room_occupants(const struct room *room)
{
    return room->racers + room->line.count + room->delayed.count;
}
