// What changes the look of the whole board: frost for Freeze, heat from the sides for Frenzy, a
// violet light for Double, and the spotlight on the big last fruit. Zeroed, the board is plain.
#pragma once

#include "draw/particles.h"
#include "fruit/game.h"
#include "scenes/fruit/figure.h"

constexpr int MOOD_GASHES = 7;

typedef struct {
    double powers[FRUIT_POWER_COUNT]; // 0..1, easing in and out
    double finale;                    // the same
    double flinch;                    // 1 when the big fruit has just been hit
    Segment gashes[MOOD_GASHES];      // its latest wounds, in radii and before it is turned
    int hits;
} Mood;

void mood_prepare(Canvas *canvas);

// Adds the snow, embers and glitter that drift through a power-up to `particles`.
void mood_tick(Mood *mood, const FruitGame *game, Particles *particles, Rng *rng);

// `event` is a hit on the big fruit, in stage units, while it is turned by `angle`.
void mood_gash(Mood *mood, const FruitEvent *event, double angle);

// For `board_draw`.
Colour mood_light(const Mood *mood);

void mood_draw_edges(const Mood *mood, Canvas *canvas, double seconds);
void mood_draw_big_fruit(const Mood *mood, Canvas *canvas, Figure big);
