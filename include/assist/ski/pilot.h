// A rider's reflexes, which need no search and no memory: how long to hold a flip, when to hop, and
// tapping to get up. Auto-jump, the bots and their scouts all ride by them.
#pragma once

#include "ski/game.h"

constexpr int PILOT_ANY_FLIPS = 99;

// The input of a rider who starts no jump: in the air it lands as many flips as fit, up to
// `most_flips`, from whatever pose it is in; after a crash it taps.
SkiInput pilot_ride(const SkiGame *game, int most_flips);

// The metres from the rider to the middle of the next row of rocks or open chasm; infinite if a
// ramp comes first.
double pilot_next_obstacle(const SkiGame *game);

// Whether a hop at the default aim would now be at its height over that obstacle.
bool pilot_hop_due(const SkiGame *game);
