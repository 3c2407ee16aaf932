// How far each integrator's flight drifts from the true one, at steps from a second down.
#pragma once

#include "assist/jump/jump.h"

constexpr int DRIFT_STEP_COUNT = 9;
constexpr int DRIFT_INTEGRATORS = 2;

extern const double DRIFT_STEPS[DRIFT_STEP_COUNT]; // seconds, the shortest first

constexpr double DRIFT_TRUE_STEP = 0.001; // RK4 at this step stands for the truth

typedef struct {
    Arc truth, no_drag;
    Arc arcs[DRIFT_INTEGRATORS][DRIFT_STEP_COUNT]; // by Integrator
} Drift;

// About a millisecond's work.
void drift_measure(Drift *drift, const JumpProblem *problem, double angle);

// Horizontal, in metres: the length of a flight, and how far from the truth it lands.
double drift_distance(const Arc *arc);
double drift_error(const Drift *drift, const Arc *arc);
