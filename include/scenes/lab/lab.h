// The Lab: two benches on which the player can touch the solvers. docs/lab.md is its manual.
//
// Each bench keeps its models apart from its controls and its picture, and puts every figure that
// it shows into a Readout, which needs no window.
#pragma once

#include "scenes/lab/cursor.h"
#include "scenes/lab/cut/bench.h"
#include "scenes/lab/jump/bench.h"

typedef enum { LAB_CUT, LAB_JUMP, LAB_BENCH_COUNT } LabBench;

// The scene's state.
typedef struct {
    LabBench bench;
    Menu menu;
    Cursor cursor;
    Device device;
    CutBench cut;
    JumpBench jump;
} Lab;

// Opens on `bench`. The cut bench starts with a copy of `file`, which was read from `path`; or, if
// both are null, with a scene of its own.
Scene lab_scene(App *app, LabBench bench, const SceneFile *file, const char *path);

// What the open bench shows.
void lab_read(const Lab *lab, const App *app, Readout *readout);
