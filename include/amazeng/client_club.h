/* What a client knows of the other people on a version 2 server, and what it can ask of them. */
#ifndef AMAZENG_CLIENT_CLUB_H
#define AMAZENG_CLIENT_CLUB_H

#include "amazeng/message.h"

enum { CLUB_PAGE_ROWS = 60 };

/* Some rows of a list. Its kind is LIST_NONE until a page has come. */
struct club_page {
    struct list_page range;
    union {
        struct person people[CLUB_PAGE_ROWS];
        struct score_row scores[CLUB_PAGE_ROWS];
    };
};

enum arena_wish {
    ARENA_WISH_NONE,
    ARENA_WISH_JOIN,   /* as soon as there is a connection */
    ARENA_WISH_REJOIN, /* likewise, but our own dead connection may hold the name for a while */
    ARENA_WISH_NAME,   /* somebody else plays in it under our name, so we need another */
};

struct club {
    /* lists.c */
    struct list_page wanted;
    millis ask_again_at;             /* NEVER unless our last SHOW got ERR busy */
    struct club_page page, arriving; /* a page is shown only once it is whole */
    uint32_t rows_arrived;

    /* challenge.c */
    struct challenge_status challenge; /* the last that the server told of */
    millis challenge_lapses_at;

    /* arena.c */
    struct arena_status arena;
    millis arena_ends_at;
    struct {
        enum arena_wish kind;
        millis length; /* to start one with; else 0 */
        millis ask_at; /* NEVER while it awaits an answer or a connection */
    } arena_wish;

    /* match.c: SCORE, for the result in the scene. Its verdict is SCORE_UNKNOWN until then. */
    struct score_change score;
};

struct client;

/* lists.c: keeps club.page current with the rows from that place on. LIST_NONE stops that. */
void client_show_list(struct client *client, enum list_kind list, uint32_t from);

/* challenge.c */

void client_challenge(struct client *client, uint32_t person, const struct rules *rules);
bool client_is_challenged(const struct client *client);
bool client_is_challenging(const struct client *client);
void client_accept_challenge(struct client *client);

/* Declines one that we got, or withdraws our own. */
void client_end_challenge(struct client *client);

/* phrase.c */

bool client_can_say(const struct client *client);
void client_say(struct client *client, enum phrase phrase);

/* arena.c */

/* Also comes back from sitting out. With a length, it starts an arena if none is running. */
void client_join_arena(struct client *client, millis length);
void client_pause_arena(struct client *client);
void client_end_arena(struct client *client);

/* For ARENA_WISH_NAME: connects again under that name and joins, or with NULL does not join. */
void client_join_arena_as(struct client *client, const struct name *name);

/* There is an arena, and it is not over. */
bool client_arena_is_on(const struct client *client);

/* The arena is on, and the server will pair us. */
bool client_is_in_arena(const struct client *client);

/* We were sat out for taking no step, and any key brings us back. */
bool client_arena_awaits_key(const struct client *client);

#endif
