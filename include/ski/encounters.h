// The part of a step in which the rider meets the course: rocks, chasms, coins and rides.
#pragma once

#include "ski/game.h"

// The rider has just moved on from `from_x`.
void encounters_step(SkiGame *game, double from_x, SkiEvents *events);
