#include "core/rng.h"

#include "core/scalar.h"

uint64_t rng_next(Rng *rng) {
    rng->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

Rng rng_seeded(uint64_t seed, uint64_t stream) {
    Rng from_seed = {seed};
    Rng from_both = {rng_next(&from_seed) ^ stream};
    return (Rng){rng_next(&from_both)};
}

double rng_unit(Rng *rng) {
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

double rng_range(Rng *rng, double least, double most) {
    return lerp(least, most, rng_unit(rng));
}

int rng_below(Rng *rng, int count) {
    return (int)(rng_unit(rng) * count);
}

bool rng_chance(Rng *rng, double probability) {
    return rng_unit(rng) < probability;
}

double rng_normal(Rng *rng) {
    double radius = sqrt(-2 * log(1 - rng_unit(rng)));
    return radius * cos(TAU * rng_unit(rng));
}
