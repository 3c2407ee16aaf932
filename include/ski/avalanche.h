// The avalanche slides down the same hills as the rider, slowing on flats and rushing down steeps,
// so that no mountain is unluckier than another. Its pace rises with the time played.
#pragma once

#include "ski/terrain.h"

typedef struct {
    double x;     // of its front
    double speed; // that a skier who never jumped would have here
} Avalanche;

// One tick, `seconds` into the round. It is never left far behind `rider_x`.
void avalanche_step(Avalanche *avalanche, const Terrain *terrain, double seconds, double rider_x);

// 0 when it is as far behind as it can be, 1 when it is upon the rider.
double avalanche_nearness(const Avalanche *avalanche, double rider_x);
