// Curves that give motion its character. Each takes 0..1, holding to that range.
#pragma once

#include "core/scalar.h"

// Fast, then settling.
static inline double ease_out(double t) {
    double rest = 1 - clamp(t, 0, 1);
    return 1 - rest * rest * rest;
}

// Overshoots by a tenth before it settles.
static inline double ease_pop(double t) {
    double rest = 1 - clamp(t, 0, 1);
    return 1 + rest * rest * (1.7 - 2.7 * rest);
}

// Up over the first `rise` seconds of a life and down over its last `fall`.
static inline double ease_in_and_out(double age, double life, double rise, double fall) {
    return smooth_progress(age, 0, rise) * smooth_progress(age, life, life - fall);
}

// One tick of following a target, closing about two thirds of the gap every `seconds`.
static inline double ease_follow(double value, double target, double seconds) {
    return lerp(target, value, exp(-TICK_SECONDS / seconds));
}
