// What is thrown. A wave comes from the seed, the mode and its own number and from nothing else,
// so a seed throws the same waves whatever the player does.
#pragma once

#include <stdint.h>

#include "core/rng.h"
#include "fruit/flight.h"
#include "fruit/kinds.h"
#include "fruit/rules.h"

constexpr int FRUIT_WAVE_THROWS = 18;

// Its flight starts at its delay, in seconds, after the wave's first throw.
typedef struct {
    FruitKind kind;
    FruitFlight flight;
    double angle, spin;
} FruitThrow;

typedef struct {
    int count;
    FruitThrow throws[FRUIT_WAVE_THROWS];
    int ticks; // from this wave's first throw to the next one's
} FruitWave;

FruitWave fruit_wave(uint64_t seed, FruitMode mode, int number);

// 0 up to 1: how far the mode's ramps have come by that wave.
double fruit_wave_level(FruitMode mode, int number);

// Frenzy's stream of the seed, and the next throw from it.
Rng fruit_frenzy_stream(uint64_t seed);
FruitThrow fruit_frenzy_throw(Rng *stream);

FruitThrow fruit_big_throw();
