/*
 * The grammar: for each verb, a row of a table and a function that both reads and writes its
 * fields. Each grammar_*.c file has the table for one part of the protocol.
 */
#ifndef WIRE_GRAMMAR_H
#define WIRE_GRAMMAR_H

#include "fields.h"

/* Who sends a verb. */
enum role {
    ROLE_COMMAND, /* a client */
    ROLE_REQUEST, /* a client, which may add tag= */
    ROLE_SERVER,
    ROLE_EITHER,
};

struct grammar {
    enum verb verb;
    const char *word;
    const char *usage; /* what follows the word, for error messages */
    enum role role;
    uint32_t version;                                             /* the first that has the verb */
    void (*fields)(struct codec *codec, struct message *message); /* NULL if it has none */
};

/* Each table ends with a row that has no word. */
extern const struct grammar CONNECTION_GRAMMAR[];
extern const struct grammar LOBBY_GRAMMAR[];
extern const struct grammar RACE_GRAMMAR[];
extern const struct grammar CLUB_GRAMMAR[];

#endif
