// For the coach: the best jump that was open to a player who took off.
#pragma once

#include "assist/ski/plan.h"

// `before` is the game as it was before the step that reported SKI_EVENT_TAKEOFF. The plan is the
// best by the solvers' score that could be flown from there without a crash or a fall; its
// `jump.score` and `jump.points` compare with those of the player's SKI_EVENT_LANDING. False if no
// take-off was open, or none ended well.
bool ski_judge(const SkiGame *before, SkiPlan *best);
