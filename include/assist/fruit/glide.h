// How a bot's blade moves between strokes: on the gentlest curve that brings it to a place, at a
// tick, with a velocity. It can change its mind at any tick without a jolt.
#pragma once

#include "assist/fruit/swing.h"

typedef struct {
    Vec2 position;
    Vec2 velocity; // units a tick
} FruitGlide;

// One tick of the way to being `goal` in `ticks`, at no more than the top speed.
void fruit_glide_toward(FruitGlide *glide, FruitGlide goal, int ticks);

// The tick after `tick`: waiting for the swing, winding up, or making it.
void fruit_glide_swing(FruitGlide *glide, const FruitSwing *swing, int tick);

// Whether, setting out at `tick`, it is there when the swing starts.
bool fruit_glide_arrives(FruitGlide glide, const FruitSwing *swing, int tick);

// With no such grace: `step` units straight toward `goal`, or exactly there if it is nearer.
Vec2 fruit_glide_straight(Vec2 from, Vec2 goal, double step);
