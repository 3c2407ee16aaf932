// Cheap tricks: the button is held, and the blade never stops or looks at the fruit.
#pragma once

#include "core/rng.h"
#include "fruit/game.h"

// It goes from side to side, each time to a new height between `low` and `high`. With the two the
// same it saws one line; with them far apart it scrubs.
typedef struct {
    double speed;     // in field heights a second
    double low, high; // as shares of the field's height
} FruitTrick;

typedef struct {
    FruitTrick trick;
    Rng rng;
    Vec2 position, goal;
} FruitCheat;

FruitCheat fruit_cheat(FruitTrick trick, const FruitGame *game);
FruitInput fruit_cheat_play(FruitCheat *cheat);
