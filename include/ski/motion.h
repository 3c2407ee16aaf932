// The part of a step that moves the rider: sliding, taking off, flying, tumbling and falling.
#pragma once

#include "ski/game.h"

// `pressed` says that the button went down in this tick.
void motion_step(SkiGame *game, const SkiInput *input, bool pressed, SkiEvents *events);

// Stands the rider on the snow at `x`, or on the ramp that is there, moving at `speed`.
void motion_place(SkiGame *game, double x, double speed);

// How far the rider is above the bare snow.
double motion_height(const SkiGame *game);
