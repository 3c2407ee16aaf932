// The bare mountain: a steady descent with four sine waves on it, each half as high and about half
// as long as the one before.
//
//     h(x) = 100 − trend·x + Σ amplitude·sin(frequency·x + phase)
#pragma once

#include <stdint.h>

constexpr int TERRAIN_WAVES = 4;

typedef struct {
    double trend;
    double amplitude[TERRAIN_WAVES], frequency[TERRAIN_WAVES], phase[TERRAIN_WAVES];
    double sharpest_bend; // no `bend` anywhere is greater in size
} Terrain;

// The snow at one x.
typedef struct {
    double height;
    double slope; // dh/dx, negative downhill
    double bend;  // d²h/dx², negative on a crest
} Ground;

Terrain terrain_textbook();
Terrain terrain_seeded(uint64_t seed); // a game mountain, whose hills never repeat

Ground terrain_at(const Terrain *terrain, double x);
double terrain_height(const Terrain *terrain, double x);

// The heights at x, x + spacing, ...: for more than a few, much quicker than one at a time.
void terrain_profile(const Terrain *terrain, double x, double spacing, int count, double *heights);

// The slope as an angle in degrees, negative downhill.
double ground_tilt(Ground ground);
