// The whole trade-off of a take-off: NSGA-II evolves pairs of an angle and a hold toward the jumps
// that no other beats in distance, flips and softness of landing at once. docs/pareto.md has the
// method. The state is plain data, and the work comes a generation at a time:
//
//     pareto_begin(&pareto, &problem, seed);
//     while (!pareto_step(&pareto, &problem)) {}
//     JumpAnswer answer = pareto_pick(&pareto, &problem, JUMP_STYLE_FLASHY);
//
// Each of those calls flies PARETO_SIZE flights at most, about 0.2 ms. A pick may be asked for at
// any generation.
#pragma once

#include "assist/jump/jump.h"
#include "core/rng.h"

constexpr int PARETO_SIZE = 64;
constexpr int PARETO_GENERATIONS = 30;
constexpr int PARETO_SHELVES = 256;
constexpr int PARETO_FRONT_MOST = PARETO_SIZE + PARETO_SHELVES;

typedef enum {
    JUMP_STYLE_BEST,   // the highest score
    JUMP_STYLE_FAR,    // the longest
    JUMP_STYLE_FLASHY, // the most flips, and the softest landing that has them
    JUMP_STYLE_SAFE,   // the softest landing
    JUMP_STYLES
} JumpStyle;

extern const char *const JUMP_STYLE_NAMES[JUMP_STYLES + 1]; // ends with null

typedef struct {
    double angle, hold;
    double held_share; // of the airtime: the gene behind `hold`
    double distance, impact, worth;
    int flips;
    bool allowed;
    bool unbeaten; // allowed, and no other hold would land more flips at this angle
} ParetoMember;

typedef struct {
    Rng rng;
    int generation, flights;
    ParetoMember members[PARETO_SIZE]; // the fittest first
    // The best seen in each narrow band of angles, which fills in the front between the members.
    ParetoMember shelves[PARETO_SHELVES];
} Pareto;

void pareto_begin(Pareto *pareto, const JumpProblem *problem, uint64_t seed);

// Breeds one generation, unless the last has been bred. True once it has.
bool pareto_step(Pareto *pareto, const JumpProblem *problem);

// Begins, and breeds every generation at once.
void pareto_evolve(Pareto *pareto, const JumpProblem *problem, uint64_t seed);

// Writes the allowed jumps of the front, by angle, and returns how many there are.
int pareto_front(const Pareto *pareto, ParetoMember front[PARETO_FRONT_MOST]);

// Flies the member of the front that suits `style`, with the best hold. `problem` may be a moment
// newer than the one that was evolved, as when the rider has since reached the ramp.
JumpAnswer pareto_pick(const Pareto *pareto, const JumpProblem *problem, JumpStyle style);
