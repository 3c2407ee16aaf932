// A line that rolls round a pivot, always the same distance from it, and the circles that it meets.
//
// Its normal is told by a pseudo-angle, which grows with the true angle and needs no trigonometry:
// the way travelled round the diamond |x| + |y| = 1, from 0 at +x through 1 at +y to 4.
#pragma once

#include "assist/cut/table.h"

constexpr double HALF_TURN = 2.0;

typedef struct {
    Vec2 pivot;
    double reach; // from the pivot to the line, along the normal
} Roll;

static inline double cut_pseudo_angle(Vec2 v) {
    return HALF_TURN - copysign(1 + v.x / (fabs(v.x) + fabs(v.y)), v.y);
}

// The line at an angle within the first half turn.
Level cut_roll_level(Roll roll, double angle);

// Fills the table's marks for the angles `from` to `to`, within the first half turn. A circle is
// met over two arcs at most, and they end where the line is tangent to it.
void cut_roll_mark(CutTable *table, Roll roll, double from, double to);

// The two directions n, of length |v|², whose unit vectors have v · n = reach; the second is the
// later one. False if there are not two.
static inline bool cut_roll_tangents(Vec2 v, double reach, Vec2 normals[2]) {
    double across_squared = vec2_dot(v, v) - square(reach);
    if (across_squared <= 0) {
        return false;
    }
    double across = sqrt(across_squared);
    normals[0] = vec2_turn(v, vec2(reach, -across));
    normals[1] = vec2_turn(v, vec2(reach, across));
    return true;
}
