// The stage is where everything is laid out: 1280 × 720 units with y down, scaled to fit the
// window and centred in it. A window of another shape shows more around it, never black bars.
#pragma once

#include "core/geometry.h"

constexpr double STAGE_WIDTH = 1280.0;
constexpr double STAGE_HEIGHT = 720.0;

typedef struct {
    int pixel_width, pixel_height;
    double scale; // pixels to a unit
    Box visible;  // the whole window, in units
} Stage;

Stage stage_fit(int pixel_width, int pixel_height);

// `share` runs from (0, 0) at the window's top left to (1, 1) at its bottom right.
Vec2 stage_point(const Stage *stage, Vec2 share);
