// The bots. They play through the same input as a player, with a blade that never moves faster
// than FRUIT_TOP_SPEED. docs/hint.md tells how they think.
//
//     FruitBot bot;
//     fruit_bot_start(&bot, FRUIT_BOT_BEST, &game);   // at any moment of a round
//     FruitInput input = fruit_bot_play(&bot, &game); // before every step
//     fruit_step(&game, &input, &events);
//
// A bot holds no pointers, so `=` copies it, and it does a counted share of its planning in each
// tick. It takes the blade from where the game last saw it.
#pragma once

#include "assist/fruit/planner.h"

typedef enum {
    FRUIT_BOT_IDLE,   // gives no input
    FRUIT_BOT_GREEDY, // swipes the `centres` line for the present positions as soon as it can
    FRUIT_BOT_BEST,   // waits for its moment, and bends its strokes
    FRUIT_BOT_COUNT
} FruitBotKind;

typedef struct {
    enum { FRUIT_GREEDY_FREE, FRUIT_GREEDY_TRAVELS, FRUIT_GREEDY_SWIPES } doing;
    Segment stroke;
} FruitGreedy;

typedef struct {
    FruitSwing swing;
    FruitPlanner planner;
    int news; // stands for what had been thrown when the last plan began
    int age;  // in ticks, which go on after the round's have stopped
} FruitBest;

typedef struct {
    FruitBotKind kind;
    FruitGlide blade;
    FruitGreedy greedy;
    FruitBest best;
} FruitBot;

void fruit_bot_start(FruitBot *bot, FruitBotKind kind, const FruitGame *game);
FruitInput fruit_bot_play(FruitBot *bot, const FruitGame *game);

// What `fruit_bot_play` calls for each kind.
FruitInput fruit_greedy_play(FruitBot *bot, const FruitGame *game);
FruitInput fruit_best_play(FruitBot *bot, const FruitGame *game);
