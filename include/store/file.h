// Whole files, in and out. A write is atomic: whenever the program is killed or the disk fills, the
// path holds all of the old contents or all of the new.
#pragma once

#include <stddef.h>

#include "core/problem.h"

typedef struct {
    char *bytes; // followed by a NUL that `size` leaves out; release with `free`
    size_t size;
} Contents;

typedef enum { FILE_READ, FILE_MISSING, FILE_TOO_LARGE, FILE_UNREADABLE } FileStatus;

// Reads a regular file of `limit` bytes at most. Unless the answer is FILE_READ, `contents` is
// empty and `problem` names the path.
[[nodiscard]] FileStatus file_read_whole(const char *path, size_t limit, Contents *contents,
                                         Problem *problem);

// Writes PATH.saving, syncs it and renames it over `path`. A file that is there keeps its
// permissions, and a symlink stays a symlink. Processes that share a path must take turns.
[[nodiscard]] bool file_write_whole(const char *path, const void *bytes, size_t size,
                                    Problem *problem);

// Makes the folder, and those above it, if need be, and waits until no other process holds it, for
// two seconds at most. Gives a descriptor, whose `close` lets go, or else -1.
[[nodiscard]] int file_lock_folder(const char *path, Problem *problem);
