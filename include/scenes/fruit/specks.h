// The small white pictures that are tinted to make juice, sparks, smoke and light.
#pragma once

#include "draw/sprite.h"

extern const Art speck_drop, speck_glint, speck_flake, speck_petal, speck_slash;
extern const Art speck_glow, speck_puff;

void specks_prepare(Canvas *canvas);

// Light from the pen's origin: one beam that widens by `spread` radians, or a sunburst.
void specks_draw_beam(Canvas *canvas, Vec2 reach, double spread, Colour colour);
void specks_draw_rays(Canvas *canvas, double length, double angle, Colour colour);
