/* How a race ended: a headline in big letters if there is room, and the sentences that fit. */
#ifndef UI_BANNER_H
#define UI_BANNER_H

#include "amazeng/scene.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/flow.h"

enum { SENTENCE_SIZE = 2 * LABEL_SIZE, BANNER_MAX_SENTENCES = 12 };

struct sentence {
    char text[SENTENCE_SIZE];
    enum style style;
    enum priority priority;
};

struct banner {
    /* For big letters. The short headline is for when a name does not fit or is not in the font. */
    struct label headline;
    const char *short_headline;
    struct label figure; /* the time, or the score of a series */
    enum style style;

    struct sentence sentences[BANNER_MAX_SENTENCES];
    size_t count;
};

/* Of a scene that is over. The note is one more sentence, unless it is empty. */
void banner_make(struct banner *banner, struct frame *frame, const struct scene *scene,
                 const char *note);

/* The least space that each shape needs. */
enum {
    BANNER_ABOVE_ROWS = BIG_TEXT_HEIGHT + 1 + 4,
    BANNER_ABOVE_COLUMNS = 36,
    BANNER_BESIDE_ROWS = 2 * (BIG_TEXT_HEIGHT + 1) + 4,
    BANNER_BESIDE_COLUMNS = 39,
};

/* The headline and the figure side by side, or one over the other. Each fills the canvas. */
void banner_draw_above(const struct banner *banner, struct canvas canvas, bool ascii);
void banner_draw_beside(const struct banner *banner, struct canvas canvas, bool ascii);

/* The sentences alone: a row for each if there are so many, and otherwise run together. */
void banner_write_sentences(const struct banner *banner, struct flow *line, int rows);

#endif
