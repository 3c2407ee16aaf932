// Everything that the simulation has in the air, whole or in pieces, as figures on the stage at a
// moment between two ticks.
#pragma once

#include "fruit/game.h"
#include "scenes/fruit/figure.h"

typedef struct {
    Figure whole[FRUIT_SLOTS]; // bombs last, so that nothing hides one
    int whole_count;
    Figure pieces[FRUIT_PIECE_SLOTS];
    Slice slices[FRUIT_PIECE_SLOTS];
    double fallen[FRUIT_PIECE_SLOTS];
    int piece_count;
    double time; // the world's
    double bustle;
} Flock;

Figure flock_figure(const Fruit *fruit, double time);

// 0..1: how crowded the air is. In a crowd, trimmings are left out to keep the frame quick.
double flock_bustle(const FruitGame *game);

// `blend` (0..1) of the way from `before` to `now`.
void flock_gather(Flock *flock, const FruitGame *before, const FruitGame *now, double blend);

void flock_draw_pieces(const Flock *flock, Canvas *canvas);
