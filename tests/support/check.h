// cmocka, with the headers that it wants before it, and assertions on doubles.
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Declares a test that needs no fixture.
#define TEST(name) static void name(void **)

// cmocka's own does not tell the analyser that a failure never returns.
#undef assert_non_null
#define assert_non_null(pointer)                                                                   \
    ((pointer) ? (void)0 : check_fail_null(#pointer, __FILE__, __LINE__))

#define assert_between(value, least, most)                                                         \
    check_between((value), (least), (most), #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    check_near((value), (expected), (tolerance), #value, __FILE__, __LINE__)

[[noreturn]] void check_fail_null(const char *what, const char *file, int line);
void check_between(double value, double least, double most, const char *what, const char *file,
                   int line);
void check_near(double value, double expected, double tolerance, const char *what, const char *file,
                int line);
