/* The few words that every folder shares. */
#ifndef AMAZENG_BASE_H
#define AMAZENG_BASE_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A macro's value as a string literal, so that a message quotes a limit instead of repeating it. */
#define QUOTE(macro) QUOTE_TOKEN(macro)
#define QUOTE_TOKEN(token) #token

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

/* A moment or a span in milliseconds. */
typedef int64_t millis;

#define SECOND ((millis)1000)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define NEVER INT64_MAX

static inline millis earlier(millis a, millis b)
{
    return a < b ? a : b;
}

static inline millis later(millis a, millis b)
{
    return a > b ? a : b;
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline uint32_t fewer(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

/* Bytes that somebody else owns. */
struct bytes {
    const char *data;
    size_t length;
};

#endif
