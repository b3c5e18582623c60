/* Keeps text that was meant for a field, or for another window, from running as commands. */
#ifndef UI_TYPING_H
#define UI_TYPING_H

#include "amazeng/keys.h"

struct ui;

/* What the latest keys say about the player's typing. Starts as zeros. */
struct typing {
    bool in_capitals;      /* the last movement key was a capital letter, as under Caps Lock */
    millis interrupted_at; /* when a field last closed by itself */
    millis burst_ends_at;  /* unless another key comes first */
};

/* For when a field closes by itself: the player may type on for a moment before noticing. */
void typing_interrupt(struct typing *typing, millis now);

/* True for a key that no view should get: a paste outside a field, or the rest of such a burst. */
bool typing_drops(struct ui *ui, const struct key *key);

#endif
