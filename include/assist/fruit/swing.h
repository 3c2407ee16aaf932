// A swing is a chain made into a smooth stroke, with a point for each tick. Rehearsing one on a
// copy of the game tells what it really cuts.
#pragma once

#include "assist/fruit/chain.h"

constexpr int FRUIT_SWING_POINTS = 32;

typedef struct {
    int start; // the round's tick at which the blade is at the first point
    int count; // 0 for no swing
    Vec2 points[FRUIT_SWING_POINTS];
} FruitSwing;

typedef struct {
    bool safe;      // it keeps well clear of every bomb
    FruitSet fruit; // all that it cuts
    int count;      // of its best stroke: it is one stroke unless a count runs out on the way
    int points;     // likewise
    Vec2 places[FRUIT_SLOTS]; // where each of `fruit` is cut, by its index in the outlook
} FruitRehearsal;

FruitSwing fruit_swing_shape(const FruitOutlook *outlook, const FruitChain *chain);

// The swing must start at the game's tick or later.
FruitRehearsal fruit_swing_rehearse(const FruitSwing *swing, const FruitGame *game,
                                    const FruitOutlook *outlook, FruitSight sight);

static inline int fruit_swing_end(const FruitSwing *swing) {
    return swing->start + swing->count - 1;
}

// The nearest point at which a blade is in full view.
Vec2 fruit_swing_confine(Vec2 point);
