// The Lab: two benches on which the player can touch the solvers. docs/lab.md is its manual.
#pragma once

#include "scenes/app.h"
#include "store/scene_file.h"

typedef enum { LAB_CUT, LAB_JUMP, LAB_BENCH_COUNT } LabBench;

// Opens on `bench`. The cut bench starts with a copy of `file`, which was read from `path`; or, if
// both are NULL, with a scene of its own.
Scene lab_scene(App *app, LabBench bench, const SceneFile *file, const char *path);
