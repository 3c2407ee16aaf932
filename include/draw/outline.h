// Turns curves into points, with as many as their size on screen needs. For draw/shapes.h.
#pragma once

#include "draw/canvas.h"

constexpr int OUTLINE_MOST = 132;

typedef struct {
    Vec2 points[OUTLINE_MOST];
    int count;
} Outline;

// Includes both ends.
void outline_arc(Outline *outline, const Canvas *canvas, Circle circle, double from, double to);

// The corner that an arc from `quarter` right angles goes round: 0 is the lower right.
Vec2 outline_corner(Box box, int quarter);

void outline_box(Outline *outline, const Canvas *canvas, Box box, double rounding);

// The offset from `at` to an edge that runs one unit to the side of the path through the three.
Vec2 outline_mitre(Vec2 before, Vec2 at, Vec2 after);
