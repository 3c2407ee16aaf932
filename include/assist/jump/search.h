// What the searches over the angle share: they fly through one of these, which counts the flights
// and remembers the best.
#pragma once

#include "assist/jump/jump.h"

typedef struct {
    const JumpProblem *problem;
    JumpAnswer best;
    double best_worth;
} JumpSearch;

JumpSearch jump_search_begin(const JumpProblem *problem);
JumpAttempt jump_search_try(JumpSearch *search, double angle);

// The allowed angles, cut into the fewest equal intervals that are no wider than `spacing`; and
// the angle at which the interval with this index starts.
int jump_search_intervals(const JumpProblem *problem, double spacing);
double jump_search_grid_angle(const JumpProblem *problem, int index, int intervals);
