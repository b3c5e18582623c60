#include "output.h"

#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BATCH_SIZE = 16 * 1024 }; /* a usual window's whole picture goes in one write */

/* The queue is the batch, and then whatever is still in the socket. */
static struct {
    FILE *stream;
    int reading_end;
    char batch[BATCH_SIZE];
    size_t length;
    size_t reserved; /* since the socket was last empty */
    bool stalled;
} queue;

FILE *output_open(void)
{
    /* ncurses writes at each move of the cursor, and Linux counts some 800 bytes a write. */
    const int room = 3 * OUTPUT_ROOM;
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return NULL;
    /* Linux goes by the sender's buffer, and the BSDs by the receiver's. */
    setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &room, sizeof room);
    setsockopt(ends[0], SOL_SOCKET, SO_RCVBUF, &room, sizeof room);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    queue.reading_end = ends[0];
    output_discard();
    queue.stream = fdopen(ends[1], "w");
    if (!queue.stream) {
        close(ends[0]);
        close(ends[1]);
    }
    return queue.stream;
}

void output_close(void)
{
    (void)fclose(queue.stream);
    close(queue.reading_end);
}

void output_add(const char *sequence)
{
    (void)fputs(sequence, queue.stream);
    (void)fflush(queue.stream);
}

/* Fills the batch from the socket. True if that has emptied the socket. */
static bool collect(void)
{
    const ssize_t count =
        read(queue.reading_end, queue.batch + queue.length, BATCH_SIZE - queue.length);
    queue.length += count > 0 ? (size_t)count : 0;
    if (queue.length < BATCH_SIZE)
        queue.reserved = 0;
    return queue.length < BATCH_SIZE;
}

/*
 * POLLOUT promises room for some bytes but not for all. O_NONBLOCK is shared with the shell, so it
 * is set only for the length of the call. Returns how many bytes were taken.
 */
static size_t write_without_waiting(const char *bytes, size_t length)
{
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t count = write(STDOUT_FILENO, bytes, length);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    return count > 0 ? (size_t)count : 0;
}

bool output_reserve(size_t bytes)
{
    if (queue.reserved + bytes > OUTPUT_ROOM && !collect() && !output_send())
        return false;
    queue.reserved += bytes;
    return true;
}

bool output_send(void)
{
    bool last;
    do {
        last = collect();
        const size_t sent = queue.length ? write_without_waiting(queue.batch, queue.length) : 0;
        queue.length -= sent;
        memmove(queue.batch, queue.batch + sent, queue.length);
        queue.stalled = queue.length > 0;
    } while (!last && !queue.stalled);
    return !queue.stalled;
}

bool output_is_stalled(void)
{
    return queue.stalled;
}

void output_discard(void)
{
    do
        queue.length = 0;
    while (!collect());
    queue.length = 0;
    queue.stalled = false;
}

void output_write_now(const char *sequence)
{
    write_without_waiting(sequence, strlen(sequence));
}
