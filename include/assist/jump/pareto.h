// The whole trade-off of a take-off: NSGA-II evolves pairs of an angle and a hold toward the jumps
// that no other beats in distance, flips and softness of landing at once. docs/pareto.md has the
// method. The state is plain data, and the work comes a generation at a time:
//
//     pareto_begin(&pareto, &problem, seed);
//     while (!pareto_step(&pareto, &problem)) {}
//     JumpAnswer answer = pareto_pick(&pareto, &problem, JUMP_STYLE_FLASHY);
//
// Each of these calls flies PARETO_SIZE flights at most, about 0.1 ms. A pick may be asked for at
// any generation; after five it is seldom bettered.
#pragma once

#include "assist/jump/jump.h"
#include "core/rng.h"

enum { PARETO_SIZE = 64, PARETO_GENERATIONS = 30 };

typedef enum {
    JUMP_STYLE_BEST,   // the highest score
    JUMP_STYLE_FAR,    // the longest
    JUMP_STYLE_FLASHY, // the most flips, and the softest landing that has them
    JUMP_STYLE_SAFE,   // the softest landing
    JUMP_STYLES
} JumpStyle;

typedef struct {
    double angle, hold;
    double distance, impact;
    int flips;
    bool allowed;
    double worth;
    int rank;    // 0 on the front, 1 on the front of what is left, ...
    double room; // how far it is from its neighbours in its rank
} ParetoMember;

typedef struct {
    Rng rng;
    int generation, flights;
    ParetoMember members[PARETO_SIZE];
} Pareto;

void pareto_begin(Pareto *pareto, const JumpProblem *problem, uint64_t seed);

// Breeds one generation, unless the last has been bred. True once it has.
bool pareto_step(Pareto *pareto, const JumpProblem *problem);

// Writes the allowed jumps of the front, by angle, and returns how many there are.
int pareto_front(const Pareto *pareto, ParetoMember front[PARETO_SIZE]);

// Flies the member of the front that suits `style`, with the best hold. `problem` may be a moment
// newer than the one that was evolved, as when the rider has since reached the ramp.
JumpAnswer pareto_pick(const Pareto *pareto, const JumpProblem *problem, JumpStyle style);
