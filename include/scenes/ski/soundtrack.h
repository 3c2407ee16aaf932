// What a tick of Ski sounds like: its events, the skis, the wind, the avalanche and the music.
#pragma once

#include "ski/game.h"
#include "sound/audio.h"

void ski_soundtrack_tick(Audio *audio, const SkiGame *game, const SkiEvents *events);
