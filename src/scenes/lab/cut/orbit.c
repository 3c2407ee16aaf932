#include "scenes/lab/cut/orbit.h"

#include <stddef.h>

constexpr int CIRCLES_A_CALL = 80000;

void orbit_chart(Orbit *orbit, CutScene scene) {
    int degrees_due = CIRCLES_A_CALL / (scene.fruit_count + scene.bomb_count);
    int end = lesser_int(orbit->charted + degrees_due, ORBIT_DEGREES);
    for (; orbit->charted < end; orbit->charted++) {
        Cut cut = cut_judge_tangent(scene, orbit->pivot, radians(orbit->charted), nullptr);
        orbit->counts[orbit->charted] = cut.count;
        orbit->barred[orbit->charted] = cut.bombs > 0;
    }
}

int orbit_best(const Orbit *orbit) {
    int best = 0;
    for (int i = 0; i < orbit->charted; i++) {
        best = orbit->barred[i] ? best : greater_int(best, orbit->counts[i]);
    }
    return best;
}
