// Sliding along the snow: gravity down the slope, against friction and the air.
//
//     dv/dt = −g·sinθ − μ·g·cosθ − drag
#pragma once

#include "core/vec2.h"
#include "ski/terrain.h"

// The unit vector along the snow.
Vec2 snow_direction(Ground ground);

// With a tailwind of `wind`.
double snow_acceleration(Ground ground, double speed, double wind);

// Whether a crest falls away faster than gravity can follow at this speed.
bool snow_falls_away(Ground ground, double speed);

// The speed of a plain skier, who never jumps or falls, after `seconds` more in calm air; and the
// speed at which one comes to `x`.
double snow_plain_slide(Ground ground, double speed, double seconds);
double snow_plain_speed(const Terrain *terrain, double x);
