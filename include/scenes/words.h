// Small pieces of text, returned by value so that they can be used inside an expression.
#pragma once

#include <stdint.h>

#include "core/problem.h"

typedef struct {
    char text[64];
} Key, Snippet;

// "section.name"
Key words_key(const char *section, const char *name);

Snippet words_number(int64_t number);
[[gnu::format(printf, 1, 2)]]
Snippet words_figure(const char *format, ...);
