// Allocation for those few places that need it.
#pragma once

#include <stddef.h>

// Zeroed, and never NULL: with no memory left, the program says so and exits. Release with `free`.
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
