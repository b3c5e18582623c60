#include "frame.h"

void frame_start_line(const struct frame *frame, struct flow *line)
{
    flow_start(line, frame->canvas->width, frame->ascii);
}

/* The first clock in a picture sets when all of them tick, so that there is one tick a second. */
static void tick_at(struct frame *frame, millis when)
{
    if (!frame->has_clock)
        frame->deadline = earlier(frame->deadline, when);
    frame->has_clock = true;
}

int frame_seconds_since(struct frame *frame, millis since)
{
    const millis seconds = (frame->now - since) / SECOND;
    tick_at(frame, since + (seconds + 1) * SECOND);
    return (int)seconds;
}

int frame_seconds_until(struct frame *frame, millis until)
{
    const millis seconds = (later(until - frame->now, 0) + SECOND - 1) / SECOND;
    if (seconds > 0)
        tick_at(frame, until - (seconds - 1) * SECOND);
    return (int)seconds;
}
