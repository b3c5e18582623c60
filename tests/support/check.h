/* cmocka, with the headers that it needs first. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <fnmatch.h>

#include "fixtures.h"

/* A test that needs no state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_matches(text, pattern)                                                              \
    do {                                                                                           \
        const char *matched_text = (text);                                                         \
        if (fnmatch((pattern), matched_text, FNM_NOESCAPE) != 0)                                   \
            fail_msg("\"%s\" does not match \"%s\"", matched_text, (pattern));                     \
    } while (0)

#endif
