// What the jump's tests and benchmarks share: random take-offs, and the slow, sure answers that the
// solvers are held to.
#pragma once

#include "assist/jump/network.h"
#include "assist/jump/pareto.h"

typedef enum { NUMBERS_TEXTBOOK, NUMBERS_GAME, NUMBER_SETS } NumberSet;

typedef struct {
    double least_speed, most_speed, most_wind;
} TakeoffRange;

constexpr TakeoffRange ANY_TAKEOFF = {8, 32, 10};
constexpr TakeoffRange NETWORK_TAKEOFF = {14, 30, 4};

// A game mountain drawn here is never one that the network was trained on.
JumpProblem random_problem(Rng *rng, NumberSet numbers, TakeoffRange range);

// The best allowed score of every `spacing` degrees, with no caution; -INFINITY if there is none.
double brute_force_score(JumpProblem problem, double spacing);

// The same angle and hold, flown by steps so short that the result has converged.
Jump converged_jump(JumpProblem problem, const Jump *jump);

// The hypervolume of the evolved front, as a share of that of a grid of angles and holds. It is
// measured from the worst distance and impact on the grid's own front, and from −1 flips.
double hypervolume_share(const JumpProblem *problem, const Pareto *pareto, int angles, int holds);

JumpProblem textbook_problem(double at, double speed, double wind);
