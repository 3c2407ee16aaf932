// Along the top of the window: the score and the best, the clock, the lives and the power-ups'
// timers. The top right corner is left for the pause icon.
#pragma once

#include "fruit/game.h"
#include "scenes/view.h"

constexpr int SCOREBOARD_MOST_LIVES = 8;

// Each of these eases toward what the game says.
typedef struct {
    double score;
    double bounce; // 1 when the score has just changed
    double lives[SCOREBOARD_MOST_LIVES];
    double powers[FRUIT_POWER_COUNT];
} FruitScoreboard;

void fruit_scoreboard_start(FruitScoreboard *board, const FruitGame *game);
void fruit_scoreboard_tick(FruitScoreboard *board, const FruitGame *game, const FruitGame *before);
void fruit_scoreboard_prepare(Canvas *canvas, const Language *language);
void fruit_scoreboard_draw(const FruitScoreboard *board, Canvas *canvas, const FruitGame *game,
                           const Staging *staging);
