// What a take-off is worth to the `best` bot: the solvers' score, and what they know nothing of,
// such as rides, coins, the chain, the time that a jump takes and the ground that it loses.
#pragma once

#include "assist/ski/plan.h"

// Finds the jump to make if `game` takes off now, having glided for `glided` seconds since it
// landed. If that is worth more than `*value`, it replaces `plan` and `*value`.
void appraise_takeoff(const SkiGame *game, double glided, SkiPlan *plan, double *value);
