// The best jump from a take-off: the problem, one attempt at it, and the searches over the angle.
// Nothing here allocates. docs/best-jump.md has the methods.
//
//     JumpProblem problem = jump_problem(&conditions, takeoff);
//     problem.most_angle = 20;
//     problem.caution = PLAYING_CAUTION;
//     JumpAnswer answer = jump_global(&problem);
//     if (answer.allowed) { take off at answer.jump.angle and hold for answer.jump.hold }
#pragma once

#include "ski/jump_score.h"

constexpr int MOST_HAZARDS = 16;

// A span of x that a jump must not land in, nor pass lower than `height` above the snow. A chasm
// has no height; nor has the span up to something that the jump must get beyond.
typedef struct {
    double from, to, height;
} Hazard;

// How far inside the score's cliffs an answer stays.
typedef struct {
    double turn;   // degrees inside a clean landing; 20 counts only the flips that land perfectly
    double risk;   // as a share of the risky slope or impact
    double metres; // round a hazard
} Caution;

constexpr Caution SOLVING_CAUTION = {0.05, 1e-4, 0.01}; // more than the error of integration
constexpr Caution PLAYING_CAUTION = {3, 0.01, 0.2};

typedef struct {
    Conditions conditions; // `physics.speed_value` is w
    Takeoff takeoff;
    double least_angle, most_angle;
    Stepping stepping;
    Caution caution;
    int hazard_count;
    Hazard hazards[MOST_HAZARDS];
} JumpProblem;

// Every angle, no hazards, long steps and SOLVING_CAUTION.
JumpProblem jump_problem(const Conditions *conditions, Takeoff takeoff);

// Add the nearest first: past MOST_HAZARDS, they are left out.
void jump_add_hazard(JumpProblem *problem, Hazard hazard);

// ---- One attempt ----

constexpr int NO_HAZARD = -1;

typedef struct {
    Jump jump;
    int hazard;     // the first that it meets, or NO_HAZARD
    bool allowed;   // it meets no hazard and, where the hold is chosen, does not crash
    int sure_flips; // the jump's flips, unless the landing is within the caution of losing them
    double reach;   // `turned`, had the button been held for the whole flight
    // What a search ranks it by: the score, counting a cliff within the caution as fallen over,
    // and far below any other if it is not allowed.
    double worth;
} JumpAttempt;

// Flies one angle with the best hold for it: the most flips, then the squarest landing. Rounded
// to whole ticks, that hold lands the same flips.
JumpAttempt jump_try(const JumpProblem *problem, double angle);

// The same with a given hold; and for an arc that has been flown already.
JumpAttempt jump_try_hold(const JumpProblem *problem, double angle, double hold);
JumpAttempt jump_try_arc(const JumpProblem *problem, const Arc *arc, double hold);

// The path at one angle, to draw.
void jump_arc(const JumpProblem *problem, double angle, Arc *arc);

// The score's two cliffs, moved in by the caution: the most flips that turning by `reach` degrees
// or less can land, and whether a landing counts as risky.
double jump_flips_within(const JumpProblem *problem, double reach);
bool jump_near_risk(const JumpProblem *problem, double steepness, double impact);

// ---- Searches ----

typedef struct {
    Jump jump;
    bool allowed; // false if no angle that was tried is: the jump is then the best of a bad lot
    int flights;  // how many were flown, at about 2 µs each
} JumpAnswer;

constexpr int TRAIL_ANGLES = 128;

// Where a search has been, in order.
typedef struct {
    int count;
    double angles[TRAIL_ANGLES];
} JumpTrail;

// Branch and bound: the best angle, in some 15 flights and never more than TRAIL_ANGLES.
JumpAnswer jump_global(const JumpProblem *problem);

// Gradient ascent from the middle angle; and from the best of a 5° grid. Both stall at the score's
// cliffs, and return the best that they saw. `trail` may be null.
JumpAnswer jump_gradient(const JumpProblem *problem, JumpTrail *trail);
JumpAnswer jump_two_stage(const JumpProblem *problem, JumpTrail *trail);
