#include "frame.h"

void frame_start_line(const struct frame *frame, struct flow *line)
{
    flow_start(line, frame->canvas->width, frame->ascii);
}

int frame_seconds_since(struct frame *frame, millis since)
{
    const millis seconds = (frame->now - since) / SECOND;
    frame->deadline = earlier(frame->deadline, since + (seconds + 1) * SECOND);
    return (int)seconds;
}

int frame_seconds_until(struct frame *frame, millis until)
{
    const millis seconds = (later(until - frame->now, 0) + SECOND - 1) / SECOND;
    if (seconds > 0)
        frame->deadline = earlier(frame->deadline, until - (seconds - 1) * SECOND);
    return (int)seconds;
}
