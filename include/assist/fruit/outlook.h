// What the hint and the bots know of a round, and what follows from it: where the fruit and the
// bombs are going, and how long each can wait.
//
// Ticks here are the round's own, and may have a fraction.
#pragma once

#include <stdint.h>

#include "fruit/game.h"

constexpr int FRUIT_OUTLOOK_TICKS = 150;
constexpr int FRUIT_OUTLOOK_BOMBS = 16;

// A fruit whose centre is lower than this is half hidden, and too quick to be sure of.
constexpr double FRUIT_LOWEST_CUT = 24.0;

// A set of an outlook's fruit, a bit for each.
typedef uint64_t FruitSet;

typedef struct {
    FruitFlight flight;
    double reach;
    double deadline; // the last tick at which it is well in view
    uint32_t id;
    int slot;
    FruitKind kind;
} FruitSighting;

typedef struct {
    int tick; // when it was taken
    int fruit_count, bomb_count;
    FruitSighting fruit[FRUIT_SLOTS]; // the first to fall come first
    FruitSighting bombs[FRUIT_OUTLOOK_BOMBS];
    double time[FRUIT_OUTLOOK_TICKS + 1]; // world time at each coming tick
} FruitOutlook;

typedef enum {
    FRUIT_SEE_FAIRLY,    // what is in the air, and bombs about to be thrown
    FRUIT_SEE_HINDSIGHT, // fruit about to be thrown as well
} FruitSight;

bool fruit_sight_sees(FruitSight sight, const Fruit *fruit);

// The big fruit is left out until it is the only one.
void fruit_outlook_take(FruitOutlook *outlook, const FruitGame *game, FruitSight sight);

double fruit_outlook_time(const FruitOutlook *outlook, double tick);
double fruit_outlook_tick(const FruitOutlook *outlook, double time);

// The world time that passes in the whole tick which has this moment.
double fruit_outlook_tick_seconds(const FruitOutlook *outlook, double tick);

// The fruit with this id, as a set of one, or the empty set if it is not in sight.
FruitSet fruit_outlook_find(const FruitOutlook *outlook, uint32_t id);

// Whether a wave is still leaving the bottom edge, with nothing due to fall within `ticks`.
bool fruit_outlook_can_wait(const FruitOutlook *outlook, int ticks);

// How many fruit outside `taken` fall before a blade that is free at `tick` and needs
// `ticks_each` for a stroke can come to them. It reckons on two to a stroke, and counts a golden
// fruit or a power-up as several.
int fruit_outlook_at_risk(const FruitOutlook *outlook, FruitSet taken, double tick,
                          double ticks_each);

static inline FruitSet fruit_set_of(int index) {
    return (FruitSet)1 << index;
}
