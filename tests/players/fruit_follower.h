// A simulated hand that does just what the hint says. It sees the hint a quarter of a second late,
// and its aim is off by 10 units and its timing by 50 ms, at one deviation.
#pragma once

#include "assist/fruit/hint.h"
#include "players/fruit_arm.h"

constexpr int FRUIT_FOLLOWER_DELAY = 15;

// What it keeps in mind of a cut.
typedef struct {
    uint32_t id; // 0 for none
    Segment stroke;
    double start; // a tick of the round
    int count;
} FruitGlimpse;

typedef struct {
    int strokes, kept; // kept: those that got the promised count, or more, in one count
} FruitPromises;

typedef struct {
    Rng rng;
    FruitArm arm;
    FruitGlimpse seen[FRUIT_FOLLOWER_DELAY + 1][FRUIT_HINT_CUTS];
    FruitGlimpse chosen;
    FruitSlip slip;
    uint32_t last_made;
    int got;
    int withdrawn; // cuts that it got ready for, and that went before it could make them
    FruitPromises all, combos; // combos: those that promised three or more
} FruitFollower;

FruitFollower fruit_follower(const FruitGame *game);

// Plays one tick: updates the hint, moves the hand, steps the game and counts promises.
void fruit_follower_step(FruitFollower *follower, FruitHint *hint, FruitGame *game);
