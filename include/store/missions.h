// Missions teach each game a step at a time. Each asks that one of the simulation's counters reach
// a goal within a single round; none rests on a rare throw or a rare piece of course.
//
// A mission's line is "mission.NAME" in the language files, with its goal as {0}. Profiles know it
// by the same name, so rows may be moved and goals tuned, but a name stays.
#pragma once

#include <stddef.h>

#include "round/round.h"

constexpr int MISSIONS_A_GAME = 18;
constexpr int ANY_MODE = -1;

// Where in a World a number lies.
typedef struct {
    size_t offset;
    enum { GAUGE_INT, GAUGE_INT64, GAUGE_DOUBLE } type;
} Gauge;

typedef struct {
    const char *name;
    Gauge gauge;
    int goal;
    int mode; // the one in which it counts, or ANY_MODE
} Mission;

// MISSIONS_A_GAME for each game, in the order in which they open.
extern const Mission *const MISSIONS[GAME_COUNT];

// How far a round of the mission's game has come so far, from 0 to the goal, whoever played it.
int mission_reached(const Mission *mission, const Round *round);
