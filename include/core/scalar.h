// Small arithmetic that every folder uses, and the length of a tick.
#pragma once

#include <math.h>

constexpr double PI = 3.14159265358979323846;
constexpr double TAU = 2 * PI;

constexpr int TICKS_PER_SECOND = 60;
constexpr double TICK_SECONDS = 1.0 / TICKS_PER_SECOND;

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Unlike fmin and fmax, these compile to one instruction; they promise nothing about NaN.
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double least, double most) {
    return lesser(greater(value, least), most);
}

static inline int lesser_int(int a, int b) {
    return a < b ? a : b;
}

static inline int greater_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most) {
    return lesser_int(greater_int(value, least), most);
}

static inline double square(double value) {
    return value * value;
}

static inline double lerp(double from, double to, double t) {
    return from + (to - from) * t;
}

// How far `value` has come from `from` to `to`, held to 0..1.
static inline double progress(double value, double from, double to) {
    return clamp((value - from) / (to - from), 0, 1);
}

// Like `progress`, with a gentle start and end.
static inline double smooth_progress(double value, double from, double to) {
    double t = progress(value, from, to);
    return t * t * (3 - 2 * t);
}

// Moves `value` toward `target` by `step` at most.
static inline double approach(double value, double target, double step) {
    return value + clamp(target - value, -step, step);
}

static inline double radians(double angle) {
    return angle * (PI / 180);
}

static inline double degrees(double angle) {
    return angle * (180 / PI);
}
