// For the coach: the best stroke that was to be had around a moment of a round. It is the best that
// the `best` bot's search finds, starting anywhere within the next half second, and what it cuts
// and scores is what the game itself gives for it. A player can now and then beat it.
#pragma once

#include "assist/fruit/swing.h"

typedef struct {
    uint32_t id;
    FruitKind kind;
    Vec2 place; // where it is cut
} FruitVerdictCut;

typedef struct {
    FruitSwing swing; // its path, a point for each tick from the round's tick `swing.start`
    int points;       // as FRUIT_EVENT_STROKE_END would give them
    int count;        // 0, with no swing, if nothing could be cut
    FruitVerdictCut cuts[FRUIT_SLOTS];
} FruitVerdict;

// `game` is as it was before the step in which the player's stroke began. The best stroke takes
// at least one of the fruit with these ids; with a count of 0, any fruit will do.
FruitVerdict fruit_judge(const FruitGame *game, const uint32_t *ids, int count);
