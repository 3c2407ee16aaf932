// The figures along the top of the window, the ghost's name, and the marker of an avalanche that is
// out of sight.
#pragma once

#include "scenes/ski/shot.h"
#include "scenes/view.h"

typedef struct {
    double score;                 // runs up to the game's
    double coin_bump, chain_bump; // 1 when the count has just grown, then back to 0
    double chain_left;            // 0..1; full in the air, where a chain cannot run out
    double chain_shown;           // 0..1
    int multiplier;               // the last above 1
} Scoreboard;

void scoreboard_start(Scoreboard *scoreboard, const SkiGame *game);
void scoreboard_tick(Scoreboard *scoreboard, const SkiGame *before, const SkiGame *now);
void scoreboard_draw(const Scoreboard *scoreboard, const Shot *shot, const Ghost *ghost,
                     const Staging *staging);
