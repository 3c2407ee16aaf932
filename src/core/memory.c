#include "core/memory.h"

#include <stdio.h>
#include <stdlib.h>

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count > 0 ? count : 1, size);
    if (!memory) {
        fputs("carve: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}
