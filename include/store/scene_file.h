// Scene files, which `carve solve cut` and the Lab read: one circle a line, as `fruit X Y R` or
// `bomb X Y R`. docs/best-cut.md gives the format in full.
#pragma once

#include <stdio.h>

#include "assist/cut/cut.h"
#include "core/problem.h"

constexpr double SCENE_FILE_LARGEST_NUMBER = 1e15;
constexpr int SCENE_FILE_LONGEST_LINE = 4096;
constexpr int SCENE_FILE_MOST_BYTES = 16 << 20;

// Half a megabyte, so `allocate` one rather than keep it on the stack.
typedef struct {
    Circle fruit[CUT_MOST_CIRCLES], bombs[CUT_MOST_CIRCLES];
    int fruit_count, bomb_count;
    // A line that was skipped as a title but suggests a mistake, or 0; and what to say of it.
    int doubtful_line;
    const char *doubt;
} SceneFile;

// On failure `problem` names the file and the line, and `file` is left empty. `name` is what to
// call the stream in that message.
[[nodiscard]] bool scene_file_load(SceneFile *file, const char *path, Problem *problem);
[[nodiscard]] bool scene_file_read(SceneFile *file, FILE *stream, const char *name,
                                   Problem *problem);

// Lasts as long as `file`.
CutScene scene_file_scene(const SceneFile *file);

// Loading gives back the very same numbers. On failure, any old file at `path` is still whole.
[[nodiscard]] bool scene_file_save(CutScene scene, const char *path, Problem *problem);
