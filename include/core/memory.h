// Allocation for those few places that need it.
#pragma once

#include <stddef.h>

// Zeroed, and never null: with no memory left, the program says so and exits. Release with `free`.
[[nodiscard, gnu::returns_nonnull]] void *allocate(size_t count, size_t size);
