// A seeded generator (SplitMix64) that lives inside whatever owns it, so `=` copies it.
//
// C leaves the order of a call's arguments and of an initialiser's fields open, and gcc and clang
// differ. Draw each number in a statement of its own.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

// Each `stream` of a seed is a sequence of its own: wave 7 need not wait for wave 6.
Rng rng_seeded(uint64_t seed, uint64_t stream);

uint64_t rng_next(Rng *rng);
double rng_unit(Rng *rng); // 0 up to, but not, 1
double rng_range(Rng *rng, double least, double most);
int rng_below(Rng *rng, int count);
bool rng_chance(Rng *rng, double probability);
double rng_normal(Rng *rng); // mean 0, deviation 1
