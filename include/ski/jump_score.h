// Judges a landing and scores the jump, for the game and the solvers alike:
//
//     score = 0.5·distance + 100·flips + 0.2·height − 200·[risky] + w·(speed after − speed before)
#pragma once

#include "ski/pose.h"

// How far from a whole number of turns a landing of each grade may be.
constexpr double PERFECT_WITHIN = 12.0;
constexpr double CLEAN_WITHIN = 30.0;
constexpr double STUMBLE_WITHIN = 60.0;

constexpr double POINTS_PER_FLIP = 100.0;
constexpr double RISK_PENALTY = 200.0;

typedef enum { LANDING_PERFECT, LANDING_CLEAN, LANDING_STUMBLE, LANDING_CRASH } LandingGrade;

typedef struct {
    double angle, hold;
    double score;  // what the solvers maximise
    double points; // what the game pays: the score without the term in w, and never below 0

    double distance; // horizontal
    double height;   // of the top above the take-off
    double airtime;
    double spin;
    double turned; // spin, levelling and the change of tilt together
    int flips;
    LandingGrade grade;

    Vec2 landing;
    double slope;
    double impact;      // the speed into the snow, which is lost
    double speed_after; // the speed along it, which is kept; negative if backward
    bool risky;
} Jump;

// Judges a flight that has landed in this pose. The `hold` is left 0.
Jump jump_judge(const Physics *physics, const Flight *flight, Pose pose);

// The jump of a rider who holds the button for the first `hold` seconds of the arc.
Jump jump_with_hold(const Physics *physics, const Arc *arc, double hold);

// The score without its cliffs, which are the flips and the risk.
double jump_smooth_score(const Jump *jump);
