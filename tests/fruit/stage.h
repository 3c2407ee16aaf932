// A round of Fruit with no waves, into which a test puts just what it needs.
#pragma once

#include "fruit/game.h"

typedef struct {
    FruitGame game;
    FruitEvents last;                          // of the last tick
    int heard[FRUIT_EVENT_TYPE_COUNT];         // how many of each there have been,
    FruitEvent latest[FRUIT_EVENT_TYPE_COUNT]; // and the last one
} Stage;

Stage stage_empty(FruitMode mode);

// With the waves.
Stage stage_round(FruitMode mode, uint64_t seed);

// Something in the air on this flight; something that all but hangs still; something at the top of
// its arc at `place`, `seconds` from now.
Fruit *stage_throw(Stage *stage, FruitKind kind, FruitFlight flight);
Fruit *stage_hang(Stage *stage, FruitKind kind, Vec2 place);
Fruit *stage_lob(Stage *stage, FruitKind kind, Vec2 place, double seconds);

// Throws more, from all over, until this many fruit and bombs are in the air.
void stage_fill(Stage *stage, Rng *rng, int fruit, int bombs);

void stage_step(Stage *stage, FruitInput input);
void stage_wait(Stage *stage, int ticks);

// With the button held, at an even pace over `ticks`.
void stage_drag(Stage *stage, Vec2 from, Vec2 to, int ticks);

// Hangs a row of these, cuts them off-centre in one tick, and lets go.
void stage_cut_row(Stage *stage, FruitKind kind, int count);
