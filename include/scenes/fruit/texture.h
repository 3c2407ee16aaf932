// What the pictures that are painted by code are made with: smooth noise, and a way to change a
// pixel that is already there.
#pragma once

#include "draw/colour.h"

// 0..1, and the same each time for the same cell.
static inline double texture_speck(int x, int y) {
    uint32_t hash = (uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca6bU;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    return (hash >> 8) * 0x1p-24;
}

// 0..1, with hills about one unit wide. Neither coordinate may be below -65,536.
static inline double texture_noise(double x, double y) {
    x += 65536;
    y += 65536;
    int column = (int)x;
    int row = (int)y;
    double across = square(x - column) * (3 - 2 * (x - column));
    double down = square(y - row) * (3 - 2 * (y - row));
    return lerp(lerp(texture_speck(column, row), texture_speck(column + 1, row), across),
                lerp(texture_speck(column, row + 1), texture_speck(column + 1, row + 1), across),
                down);
}

static inline uint32_t texture_brighten(uint32_t pixel, double factor) {
    uint32_t result = pixel & 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
        result |= (uint32_t)lesser((pixel >> shift & 255) * factor, 255) << shift;
    }
    return result;
}
