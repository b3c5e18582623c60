/* The few things that are typed: a guest's name, and a room with its rules. */
#ifndef UI_FORM_H
#define UI_FORM_H

#include "amazeng/client.h"
#include "amazeng/keys.h"

enum form_kind { FORM_NONE, FORM_NAME, FORM_ROOM, FORM_WATCH };

/* A name, and in FORM_ROOM each rule up to the seed. */
enum { FORM_MAX_FIELDS = 1 + RULE_SEED + 1 };

struct form {
    enum form_kind kind;
    size_t count, current;
    bool refused; /* the current field was tried, and will not do */
    char fields[FORM_MAX_FIELDS][NAME_SIZE];
};

void form_open(struct form *form, enum form_kind kind, const struct client *client);

/* When it is sent or given up, its kind becomes FORM_NONE. An empty name takes the one offered. */
void form_key(struct form *form, const struct key *key, struct client *client,
              const struct name *offered);

const char *form_label(const struct form *form, size_t field);
const char *form_allows(size_t field);

#endif
