// A jump that auto-jump, a bot or the coach has in mind, ready to be drawn.
#pragma once

#include "assist/jump/jump.h"
#include "ski/game.h"

typedef struct {
    bool ready;    // false: there is nothing to show
    bool flying;   // the rider is on the arc, `rider.flight.now.time` along it
    Launch launch; // a hop or a ramp
    int tick;      // the game's `ticks` before the step that takes off
    double aim;    // the input that gives `jump.angle`
    Jump jump;     // its angle, hold, flips, landing and points
    Arc arc;
} SkiPlan;

// A take-off that is open to the rider, as a problem for the solvers.
typedef struct {
    Launch launch;
    int tick;
    JumpProblem problem;
} SkiChance;

// The take-off that the next step would make, were the button pressed. False if there is none.
bool ski_chance_now(const SkiGame *game, SkiChance *chance);

void ski_plan_make(SkiPlan *plan, const SkiChance *chance, const Jump *jump);
