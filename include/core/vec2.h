// Points and directions in the plane. Angles are radians, from +x toward +y.
#pragma once

#include "core/scalar.h"

typedef struct {
    double x, y;
} Vec2;

static inline Vec2 vec2(double x, double y) {
    return (Vec2){x, y};
}

static inline Vec2 vec2_polar(double angle, double length) {
    return vec2(cos(angle) * length, sin(angle) * length);
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, double factor) {
    return vec2(v.x * factor, v.y * factor);
}

// from + direction × amount
static inline Vec2 vec2_along(Vec2 from, Vec2 direction, double amount) {
    return vec2_add(from, vec2_scale(direction, amount));
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, double t) {
    return vec2_along(from, vec2_sub(to, from), t);
}

static inline double vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double vec2_length(Vec2 v) {
    return sqrt(vec2_dot(v, v));
}

static inline double vec2_distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

static inline double vec2_angle(Vec2 v) {
    return atan2(v.y, v.x);
}

// The zero vector has no direction, and gets +x.
static inline Vec2 vec2_unit(Vec2 v) {
    double length = vec2_length(v);
    return length > 0 ? vec2(v.x / length, v.y / length) : vec2(1, 0);
}

// A quarter turn, from +x toward +y.
static inline Vec2 vec2_perpendicular(Vec2 v) {
    return vec2(-v.y, v.x);
}

// Turns `v` by the angle of `turn` and scales it by its length: a complex product.
static inline Vec2 vec2_turn(Vec2 v, Vec2 turn) {
    return vec2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

static inline Vec2 vec2_rotate(Vec2 v, double angle) {
    return vec2_turn(v, vec2_polar(angle, 1));
}

// The mirror image of `v` in a line with this unit normal.
static inline Vec2 vec2_reflect(Vec2 v, Vec2 normal) {
    return vec2_along(v, normal, -2 * vec2_dot(v, normal));
}
