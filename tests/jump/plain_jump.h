// The textbook's jump and its two-stage search, written plainly and sharing no code with ski/. It
// is the baseline of the benchmark and, with a short step, a second opinion for the tests.
#pragma once

typedef struct {
    double at, speed, wind;
    double step; // of semi-implicit Euler
} PlainTakeoff;

double plain_score(PlainTakeoff takeoff, double angle);

// The best of a 5° grid, then 50 steps up the gradient. Returns the angle of the last.
double plain_two_stage(PlainTakeoff takeoff);
