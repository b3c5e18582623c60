/* Checks a record's lines against the rules, with the engine that the server judges by. */
#ifndef RECORD_AUDIT_H
#define RECORD_AUDIT_H

#include "amazeng/transcript.h"

/* Starts as zeros, and ends with audit_free(). Each check gives NULL, or what is wrong. */
struct audit {
    struct maze *maze;
    struct race race;
    millis clock;
};

const char *audit_start(struct audit *audit, const struct transcript *race);
const char *audit_step(struct audit *audit, const struct step *step);
const char *audit_result(const struct audit *audit, const struct transcript *race);
void audit_free(struct audit *audit);

#endif
