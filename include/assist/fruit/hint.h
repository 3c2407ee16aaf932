// The hint: the best straight cuts that a hand can make, each with its moment. It is about where
// the fruit will be, leaves room for a hand's errors of aim and timing, and holds still: a cut
// changes only when its fruit are gone, a bomb threatens it, or a clearly better one turns up
// while there is still time to react. docs/hint.md has the method.
//
//     FruitHint hint;
//     fruit_hint_start(&hint, CUT_EXACT);   // at any moment of a round
//     fruit_hint_update(&hint, &game);      // after every step
//     for (int i = 0; i < hint.count; i++) { ...draw hint.cuts[i]... }
//
// It holds no pointers, so `=` copies it, and it does a counted share of its search in each tick.
#pragma once

#include "assist/cut/cut.h"
#include "assist/fruit/outlook.h"

constexpr int FRUIT_HINT_CUTS = 3;
constexpr int FRUIT_HINT_TARGETS = 16;

constexpr double FRUIT_HINT_SPEED = 4 * FRUIT_FIELD_HEIGHT; // of the blade that it reckons with

typedef struct {
    int slot; // in the game's `fruit`
    uint32_t id;
    Vec2 place;  // where it will be when the blade reaches it
    double time; // the world time then, for drawing its arc up to there
} FruitHintTarget;

typedef struct {
    uint32_t id; // the same for as long as the cut holds still
    Segment stroke;
    Vec2 direction;
    double moment;        // the world time at which the blade should leave `stroke.from`
    double seconds_left;  // real seconds until then; below 0 while the stroke should be under way
    double seconds_shown; // real seconds since it appeared
    int count;            // of the targets, in the blade's order; each goes as it is cut
    FruitHintTarget targets[FRUIT_HINT_TARGETS];
} FruitHintCut;

// The search for one of the cuts, part done.
typedef struct {
    int rank;   // which cut; FRUIT_HINT_CUTS between searches
    int tick;   // the next moment to try
    int rested; // ticks since the last search
    FruitHintCut best;
    double worth;
} FruitHintSearch;

typedef struct {
    CutMethod method; // may be changed at any time
    int count;
    FruitHintCut cuts[FRUIT_HINT_CUTS]; // in the order in which to make them
    uint32_t last_id;
    FruitHintSearch search;
} FruitHint;

void fruit_hint_start(FruitHint *hint, CutMethod method);
void fruit_hint_update(FruitHint *hint, const FruitGame *game);
