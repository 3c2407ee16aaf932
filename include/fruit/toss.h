// The textbook's toss, for the Lab and the benchmarks: fruit thrown all at once, at time 0, from
// the bottom edge of a smaller field with gentler gravity. Follow one with flight.h.
#pragma once

#include "core/rng.h"
#include "fruit/flight.h"

constexpr double FRUIT_TOSS_WIDTH = 800.0;
constexpr double FRUIT_TOSS_HEIGHT = 600.0;
constexpr double FRUIT_TOSS_SECONDS = 2.0; // by when every one has come down

typedef struct {
    FruitFlight flight;
    double radius;
} FruitToss;

FruitToss fruit_toss(Rng *rng);
