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
// Its hazards are the rocks and chasms ahead, and `room` metres before each, in which a rider who
// had just landed could not jump again in time.
bool ski_chance_now(const SkiGame *game, double room, SkiChance *chance);

void ski_plan_make(SkiPlan *plan, const SkiChance *chance, const Jump *jump);

// Whether the rider is in the air on the jump that was planned.
bool ski_plan_is_flown(const SkiPlan *plan, const SkiGame *game);

// The input for the tick on which the plan takes off.
SkiInput ski_plan_takeoff(const SkiPlan *plan);
