// A tangent rolled all the way round one fruit, and what it meets at each degree.
#pragma once

#include "assist/cut/cut.h"

constexpr int ORBIT_DEGREES = 360;

// Zero `charted` when the scene or the pivot changes.
typedef struct {
    int pivot;
    int charted; // how many degrees are up to date
    int counts[ORBIT_DEGREES];
    bool barred[ORBIT_DEGREES]; // by a bomb
} Orbit;

// Charts as many more degrees as one tick has time for. The scene must have fruit.
void orbit_chart(Orbit *orbit, CutScene scene);

// The most fruit met with no bomb, of the degrees charted.
int orbit_best(const Orbit *orbit);
