// Why something failed, in words for the user. A function that can fail returns false and fills
// one of these; its caller decides where the words go.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct {
    char text[512];
} Problem;

// Always false, so that `return problem_say(...)` reports and fails at once.
bool problem_say(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);
