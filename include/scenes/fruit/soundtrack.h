// What a round of Fruit sounds like: an effect for each event, the blade's and the fuses' loops,
// and the music's cue.
#pragma once

#include "fruit/game.h"
#include "sound/audio.h"

// Once a tick, with the game after that tick and before it.
void fruit_soundtrack_tick(Audio *audio, const FruitGame *game, const FruitGame *before,
                           const FruitEvents *events);
