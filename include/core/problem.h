// Why something failed, in words for the user. A function that can fail returns false and fills
// one of these; its caller decides where the words go.
#pragma once

typedef struct {
    char text[512];
} Problem;

// Always false, so that `return problem_say(...)` reports and fails at once.
[[gnu::format(printf, 2, 3)]]
bool problem_say(Problem *problem, const char *format, ...);
