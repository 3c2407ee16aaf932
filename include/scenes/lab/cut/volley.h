// A wave of the textbook's tosses, thrown one after another, and the count that each method finds
// at every moment of it.
#pragma once

#include "assist/cut/cut.h"
#include "fruit/toss.h"

constexpr int VOLLEY_MOST_FRUIT = 30;
constexpr int VOLLEY_LAST_MOMENT = 300;

constexpr double VOLLEY_THROWING_SECONDS = 1.0;
constexpr double VOLLEY_SECONDS = VOLLEY_THROWING_SECONDS + FRUIT_TOSS_SECONDS;

typedef struct {
    FruitToss tosses[VOLLEY_MOST_FRUIT];
    int count;
    int counts[CUT_METHOD_COUNT][VOLLEY_LAST_MOMENT + 1];
    int charted; // how many moments have their counts yet
} Volley;

// The fruit that is over the field at one moment.
typedef struct {
    Circle fruit[VOLLEY_MOST_FRUIT];
    uint8_t numbers[VOLLEY_MOST_FRUIT]; // in the volley
    int count;
} Airborne;

void volley_toss(Volley *volley, uint64_t seed, int count);

// Counts a few more moments, if any are left.
void volley_chart(Volley *volley);

double volley_seconds(int moment);
Airborne volley_at(const Volley *volley, int moment);
CutScene airborne_scene(const Airborne *airborne);
