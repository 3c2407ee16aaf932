// What a line does to a scene, for the solvers. A part of a scene is judged at the whole's scale,
// so that a tangent stays a tangent as fruit are taken away.
#pragma once

#include "assist/cut/cut.h"

double cut_judge_scale(CutScene scene);

// Like `cut_judge_line`.
Cut cut_judge_at_scale(CutScene scene, double scale, CutLine line, bool *taken);

static inline double cut_judge_distance(CutLine line, Vec2 point) {
    return fabs(vec2_cross(line.direction, vec2_sub(point, line.point)));
}

static inline bool cut_judge_meets(Circle circle, double distance, double scale) {
    return distance <= circle.radius + CUT_TOUCH * scale;
}
