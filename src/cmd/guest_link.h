/* A second computer: a guest makes a code, and the key that brings it becomes theirs too. */
#ifndef CMD_GUEST_LINK_H
#define CMD_GUEST_LINK_H

#include "guest_folder.h"

#define LINK_MAX_ADDED_KEYS 16

/* Three groups of four characters, which hold 60 random bits. */
struct link_code {
    char text[sizeof "xxxx-xxxx-xxxx"];
};

/* As a person types it: in either case, with dashes or spaces anywhere, o for 0, i or l for 1. */
bool link_code_parse(const char *typed, struct link_code *code);

/* The guest's earlier code stops working. */
bool link_code_make(const struct guest_folder *guest, struct link_code *code,
                    struct exit_report *report);

/*
 * Uses the code up, and makes the visitor its owner from now on. The folder that the visitor had
 * stays, but gives up its name unless another key leads to it.
 */
bool link_code_use(struct guest_folder *visitor, const struct link_code *code,
                   struct exit_report *report);

/* For "link CODE": uses the code as typed. A visitor who is a guest already is asked first. */
bool link_visit(struct guest_folder *visitor, const char *typed, struct exit_report *report);

#endif
