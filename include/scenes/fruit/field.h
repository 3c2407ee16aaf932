// From the simulation's field, where y is up, to the stage, where it is down. All of the Fruit view
// works on the stage.
#pragma once

#include "fruit/flight.h"

// Each is its own inverse.
static inline Vec2 field_point(Vec2 point) {
    return vec2(point.x, FRUIT_FIELD_HEIGHT - point.y);
}

static inline Vec2 field_direction(Vec2 direction) {
    return vec2(direction.x, -direction.y);
}
