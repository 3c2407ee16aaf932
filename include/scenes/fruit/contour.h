// A polygon that hugs what is painted in a square picture. Without a GPU a clear pixel costs as
// much as any other, so a fruit is drawn on its contour instead of on a square.
#pragma once

#include "draw/sprite.h"

constexpr int CONTOUR_CORNERS = 12;

// Clockwise, in widths from the picture's centre, from which every side can be seen.
typedef struct {
    Vec2 corners[CONTOUR_CORNERS];
} Contour;

// Only what is within the picture's inscribed circle is sure to be inside.
Contour contour_trace(const Image *image);
