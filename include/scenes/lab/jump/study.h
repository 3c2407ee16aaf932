// All that the jump solvers have to say about one take-off. The answers come at once; the curve
// sharpens and the Pareto front evolves over the ticks that follow.
#pragma once

#include "assist/jump/network.h"
#include "assist/jump/pareto.h"

constexpr int STUDY_CURVE_INTERVALS = 600;
constexpr int STUDY_FAN_FLIGHTS = 13;

typedef struct {
    bool textbook;
    uint64_t seed; // of the game's mountain
    double at, speed, wind;
    double drag; // as a percentage of the usual
} StudySetup;

typedef enum {
    STUDY_GLOBAL,
    STUDY_GRADIENT,
    STUDY_TWO_STAGE,
    STUDY_NEURAL, // not on the textbook's mountain
    STUDY_METHOD_COUNT
} StudyMethod;

// The places that a climbing search has been, as (angle, score).
typedef struct {
    Vec2 steps[TRAIL_ANGLES];
    int count;
} Climb;

typedef struct {
    JumpProblem problem;
    int method_count;
    JumpAnswer answers[STUDY_METHOD_COUNT];
    Arc arcs[STUDY_METHOD_COUNT];
    Climb climbs[STUDY_METHOD_COUNT]; // empty for those that do not climb

    Arc fan[STUDY_FAN_FLIGHTS];
    Jump fan_jumps[STUDY_FAN_FLIGHTS];

    Jump curve[STUDY_CURVE_INTERVALS + 1];
    int stride;     // every so many of the curve's jumps have been flown; 1 in the end
    int most_flips; // of those

    Pareto pareto;
    bool evolved;
    ParetoMember front[PARETO_FRONT_MOST];
    int front_count;
} Study;

void study_begin(Study *study, StudySetup setup, const Network *network);

// About a millisecond's work, if any is left.
void study_advance(Study *study);

double study_curve_angle(int index);
