/* The file "secret" in a guest's folder, with which the server knows the guest under any name. */
#ifndef CMD_GUEST_SECRET_H
#define CMD_GUEST_SECRET_H

#include "amazeng/exit_report.h"
#include "amazeng/message.h"
#include "cmd/settings/key_value.h"

#define GUEST_SECRET_FILE "secret"

struct guest_secret {
    struct secret secret;
    struct name claim; /* the guest's name in release 1.2, which kept scores by name; or empty */
};

/* The fault never quotes the text. A key that a later release added is skipped. */
bool guest_secret_parse(struct bytes text, struct guest_secret *secret, struct stored_fault *fault);

/* With no such file it succeeds, and leaves the secret empty. */
bool guest_secret_read(const char *folder, struct guest_secret *secret, struct exit_report *report);

/*
 * The same, but with no such file it writes one with that claim, which may be "". A file that is
 * there is never replaced. The caller holds the lock that keeps two visits from both writing.
 */
bool guest_secret_read_or_make(const char *folder, const char *claim, struct guest_secret *secret,
                               struct exit_report *report);

#endif
