/* How a race ended, in plain words. */
#ifndef UI_VERDICT_H
#define UI_VERDICT_H

#include "amazeng/scene.h"
#include "ui/widgets/frame.h"

enum { SENTENCE_SIZE = 2 * LABEL_SIZE, VERDICT_MAX_SENTENCES = 10 };

struct sentence {
    char text[SENTENCE_SIZE];
    enum style style;
    enum priority priority;
};

struct verdict {
    /* For big letters. The short headline is for when a name does not fit or is not in the font. */
    char headline[SENTENCE_SIZE];
    const char *short_headline;
    char figure[DURATION_SIZE]; /* the time, or the score of a series */
    enum style style;

    struct sentence sentences[VERDICT_MAX_SENTENCES];
    size_t count;
};

/* Of a scene that is over. The note is one more sentence, unless it is empty. */
void verdict_make(struct verdict *verdict, struct frame *frame, const struct scene *scene,
                  const char *note);

#endif
