// The small white pictures that are tinted to make juice, sparks, smoke and light.
#pragma once

#include "draw/sprite.h"

extern const Art speck_drop, speck_glint, speck_flake, speck_petal, speck_slash;
extern const Art speck_glow,  speck_ring, speck_rays, speck_puff;

void specks_prepare(Canvas *canvas);
