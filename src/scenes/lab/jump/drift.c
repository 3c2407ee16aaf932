#include "scenes/lab/jump/drift.h"

const double DRIFT_STEPS[DRIFT_STEP_COUNT] = {0.01, TEXTBOOK_STEP, 0.025, 0.05, 0.1,
                                              0.15, 0.25,          0.5,   1};

void drift_measure(Drift *drift, const JumpProblem *problem, double angle) {
    JumpProblem varied = *problem;
    for (int integrator = 0; integrator < DRIFT_INTEGRATORS; integrator++) {
        for (int step = 0; step < DRIFT_STEP_COUNT; step++) {
            varied.stepping = (Stepping){(Integrator)integrator, DRIFT_STEPS[step]};
            jump_arc(&varied, angle, &drift->arcs[integrator][step]);
        }
    }
    varied.stepping = (Stepping){INTEGRATOR_RK4, DRIFT_TRUE_STEP};
    jump_arc(&varied, angle, &drift->truth);
    varied.stepping = LONG_STEPS;
    varied.conditions.physics.drag = 0;
    jump_arc(&varied, angle, &drift->no_drag);
}

double drift_distance(const Arc *arc) {
    return arc->flight.now.position.x - arc->flight.start.x;
}

double drift_error(const Drift *drift, const Arc *arc) {
    return fabs(drift_distance(arc) - drift_distance(&drift->truth));
}
