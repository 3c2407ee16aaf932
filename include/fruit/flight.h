// The field, and the parabolas across it. A flight is known in closed form, so the game, the hint,
// the bots and the Lab all ask the same functions where something is or will be.
//
// The field's origin is its bottom left corner, and y is up. Times are seconds of world time (see
// clock.h).
#pragma once

#include "core/vec2.h"

constexpr double FRUIT_FIELD_WIDTH = 1280.0;
constexpr double FRUIT_FIELD_HEIGHT = 720.0;

typedef struct {
    Vec2 origin, velocity; // at `start`
    double start;
    double gravity;
} FruitFlight;

static inline Vec2 fruit_flight_position(const FruitFlight *flight, double time) {
    double t = time - flight->start;
    return vec2(flight->origin.x + flight->velocity.x * t,
                flight->origin.y + (flight->velocity.y - flight->gravity * t / 2) * t);
}

static inline Vec2 fruit_flight_velocity(const FruitFlight *flight, double time) {
    return vec2(flight->velocity.x, flight->velocity.y - flight->gravity * (time - flight->start));
}

// When it is highest, and when it is back at the height that it started from. Both need gravity.
static inline double fruit_flight_apex(const FruitFlight *flight) {
    return flight->start + flight->velocity.y / flight->gravity;
}

static inline double fruit_flight_end(const FruitFlight *flight) {
    return flight->start + 2 * flight->velocity.y / flight->gravity;
}
