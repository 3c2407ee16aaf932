// All that a player, a bot or a test can do in one tick: move the pointer along a path, with the
// button down or up. It is 72 bytes, so that a round's inputs can be kept and played again.
// A zeroed input means that there is no pointer.
#pragma once

#include <stdint.h>

#include "core/vec2.h"

constexpr int FRUIT_PATH_POINTS = 17; // 16 segments

typedef struct {
    int16_t path[FRUIT_PATH_POINTS][2]; // in eighths of a field unit; use the functions below
    uint8_t point_count;
    bool held;
    bool buttonless; // the setting that lets a fast swipe cut with the button up
} FruitInput;

// `points` are in field units, and start where the pointer was at the end of the last tick; one
// point is a pointer at rest. A longer path than an input holds is thinned, in place. Points may
// lie off the field, and are held to within 4,000 units of its origin.
FruitInput fruit_input_path(Vec2 *points, int count, bool held);

// The same, for a path of one segment.
FruitInput fruit_input_swipe(Vec2 from, Vec2 to, bool held);

Vec2 fruit_input_point(const FruitInput *input, int index);
