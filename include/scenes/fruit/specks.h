// What effects are made of: small white pictures that are tinted to make juice, sparks and smoke,
// and soft shapes of light and shade.
#pragma once

#include "draw/sprite.h"

extern const Art SPECK_DROP, SPECK_GLINT, SPECK_FLAKE, SPECK_PETAL, SPECK_SLASH;
extern const Art SPECK_GLOW, SPECK_PUFF;

void specks_prepare(Canvas *canvas);

// A band that fades from `colour` at its circle to nothing at `clear_radius`. Its corners start at
// `angle`, and `gap` sides are left out on either hand of there.
typedef struct {
    Circle circle;
    double clear_radius;
    Colour colour;
    int sides, gap;
    double angle;
} Haze;

void specks_draw_haze(Canvas *canvas, Haze haze);

// Light from the pen's origin: one beam that widens by `spread` radians, or a sunburst.
void specks_draw_beam(Canvas *canvas, Vec2 reach, double spread, Colour colour);
void specks_draw_rays(Canvas *canvas, double length, double angle, Colour colour);
