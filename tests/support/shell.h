// Runs commands as a user would. The shell knows the program under test as $CARVE.
#pragma once

#include "core/problem.h"

typedef struct {
    int status; // the exit status, or 128 + the signal
    char *out, *err;
} Outcome;

// The text lasts until the next call.
[[gnu::format(printf, 1, 2)]]
Outcome shell(const char *format, ...);

// The number after the first `"key":` in `json`, or NaN if there is none.
double field_number(const char *json, const char *key);

int count_lines(const char *text);
