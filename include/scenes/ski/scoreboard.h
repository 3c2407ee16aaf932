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
} SkiScoreboard;

void ski_scoreboard_start(SkiScoreboard *scoreboard, const SkiGame *game);
void ski_scoreboard_tick(SkiScoreboard *scoreboard, const SkiGame *before, const SkiGame *now);
void ski_scoreboard_draw(const SkiScoreboard *scoreboard, const Shot *shot, const Ghost *ghost,
                         const Staging *staging);
