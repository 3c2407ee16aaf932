// Juice on the board: it splashes, runs down and fades. Zeroed, the board is clean.
#pragma once

#include "core/rng.h"
#include "draw/sprite.h"

constexpr int MOST_STAINS = 12;
constexpr int STAIN_RUNS = 2;

typedef struct {
    Vec2 at;
    double angle, width;
    Colour colour;
    const Art *shape;
    double age, opacity;
    Vec2 runs[STAIN_RUNS]; // each trickle's distance from the middle, and its final length
} Stain;

typedef struct {
    Stain all[MOST_STAINS]; // oldest first
    int count;
} Stains;

void stains_prepare(Canvas *canvas);

// The splash is thrown toward `angle`.
void stains_add(Stains *stains, Rng *rng, Circle where, double angle, Colour colour);

// Each stain costs a lot of pixels, so in a crowd the oldest dry quickly; and the more `bustle`
// (0..1) there is in front of them, the fewer make a crowd.
void stains_tick(Stains *stains, double bustle);
void stains_draw(const Stains *stains, Canvas *canvas, Colour light);
