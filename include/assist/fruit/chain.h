// The search for curved strokes. For one front (see front.h), the fullest stroke that rides it is
// a longest path through the marks, found by dynamic programming in O(n²).
#pragma once

#include "assist/fruit/front.h"

constexpr double FRUIT_TOP_SPEED = 5 * FRUIT_FIELD_HEIGHT; // of a bot's blade
constexpr double FRUIT_TOP_STEP =
    FRUIT_TOP_SPEED * TICK_SECONDS - 0.25; // less what an input rounds off

constexpr int FRUIT_CHAIN_DIRECTIONS = 12;
constexpr int FRUIT_RUN_UP_TICKS = 2; // of a stroke, before its first fruit and after its last

typedef struct {
    FruitFront front;
    FruitSet fruit;
    int count; // 0 if the front has no stroke
    FruitMark first, last;
    double poise; // 0..1: how high and slow its fruit are, and how little it bends
} FruitChain;

// Where a blade is free to set out from, and when.
typedef struct {
    Vec2 place;
    double tick;
    double step; // units a tick, on average, on its way to a stroke
} FruitOrigin;

typedef struct {
    FruitOrigin origin;
    FruitSet taken;  // a chain has none of these,
    FruitSet wanted; // and at least one of these
} FruitChainTerms;

// The best chain on the front that crosses the middle of the field at `tick` in one of the
// directions.
FruitChain fruit_chain_find(const FruitOutlook *outlook, const FruitChainTerms *terms, int tick,
                            int direction);
