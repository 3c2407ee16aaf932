#include "assist/jump/jump.h"

constexpr double RULED_OUT = 1e6; // more than any score

JumpProblem jump_problem(const Conditions *conditions, Takeoff takeoff) {
    return (JumpProblem){
        .conditions = *conditions,
        .takeoff = takeoff,
        .most_angle = STEEPEST_TAKEOFF,
        .stepping = LONG_STEPS,
        .caution = SOLVING_CAUTION,
    };
}

void jump_add_hazard(JumpProblem *problem, Hazard hazard) {
    if (problem->hazard_count < MOST_HAZARDS) {
        problem->hazards[problem->hazard_count++] = hazard;
    }
}

void jump_arc(const JumpProblem *problem, double angle, Arc *arc) {
    const Conditions *conditions = &problem->conditions;
    arc_fly(arc, conditions, flight_begin(conditions, problem->takeoff, angle), problem->stepping);
}

// ---- Hazards ----

static double clearance_at(const JumpProblem *problem, const Arc *arc, double x) {
    Vec2 position = arc_at(arc, arc_time_passing(arc, x)).position;
    return position.y - terrain_height(&problem->conditions.terrain, position.x);
}

// An arc bulges upward, so over a short span it is lowest at one of the ends.
static bool meets(const JumpProblem *problem, const Arc *arc, Hazard hazard) {
    double margin = problem->caution.metres, landing = arc->flight.now.position.x;
    if (landing < hazard.from - margin) {
        return false;
    }
    if (landing <= hazard.to + margin) {
        return true;
    }
    return hazard.height > 0 && hazard.to > problem->takeoff.x &&
           lesser(clearance_at(problem, arc, hazard.from), clearance_at(problem, arc, hazard.to)) <
               hazard.height + margin;
}

static int first_hazard(const JumpProblem *problem, const Arc *arc) {
    for (int i = 0; i < problem->hazard_count; i++) {
        if (meets(problem, arc, problem->hazards[i])) {
            return i;
        }
    }
    return NO_HAZARD;
}

// ---- The hold ----

// Holding throughout turns the rider farthest, so `whole` tells how many flips fit. Letting go just
// as the rider is square to the landing leaves all the levelling to mend a rounded hold.
static Jump with_best_hold(const JumpProblem *problem, const Arc *arc, const Jump *whole) {
    const Physics *physics = &problem->conditions.physics;
    if (physics->always_spins) {
        return *whole;
    }
    double flips = jump_flips_within(problem, whole->turned);
    double spare = whole->turned - 360 * flips;
    Jump spun = *whole;
    if (spare > 0) {
        double let_go = arc_time_flown(arc, arc->flight.now.flown - spare / physics->spin_rate);
        spun = jump_with_hold(physics, arc, let_go);
    }
    if (flips > 0) {
        return spun;
    }
    // With no flip to be had, spin only to mend the landing.
    Jump unspun = jump_with_hold(physics, arc, 0);
    const Jump *squarer = whole->grade < spun.grade ? whole : &spun;
    return squarer->grade < unspun.grade ? *squarer : unspun;
}

double jump_flips_within(const JumpProblem *problem, double reach) {
    return greater(floor((reach + CLEAN_WITHIN - problem->caution.turn) / 360), 0);
}

// ---- Attempts ----

bool jump_near_risk(const JumpProblem *problem, double steepness, double impact) {
    const Physics *physics = &problem->conditions.physics;
    double share = 1 - problem->caution.risk;
    return steepness > physics->risky_slope * share || impact > physics->risky_impact * share;
}

static JumpAttempt weigh(const JumpProblem *problem, const Arc *arc, Jump jump, double reach) {
    double off = fabs(past_whole_turns(jump.turned)) + problem->caution.turn;
    bool crashes = off > STUMBLE_WITHIN && !problem->conditions.physics.always_spins;
    JumpAttempt tried = {
        .jump = jump,
        .hazard = first_hazard(problem, arc),
        .sure_flips = off <= CLEAN_WITHIN ? jump.flips : 0,
        .reach = reach,
    };
    tried.allowed = tried.hazard == NO_HAZARD && !crashes;
    tried.worth = jump_smooth_score(&jump) + POINTS_PER_FLIP * tried.sure_flips -
                  (jump_near_risk(problem, fabs(jump.slope), jump.impact) ? RISK_PENALTY : 0) -
                  (tried.allowed ? 0 : RULED_OUT);
    return tried;
}

JumpAttempt jump_try(const JumpProblem *problem, double angle) {
    Arc arc;
    jump_arc(problem, angle, &arc);
    Jump whole = jump_with_hold(&problem->conditions.physics, &arc, INFINITY);
    return weigh(problem, &arc, with_best_hold(problem, &arc, &whole), whole.turned);
}

JumpAttempt jump_try_arc(const JumpProblem *problem, const Arc *arc, double hold) {
    const Physics *physics = &problem->conditions.physics;
    return weigh(problem, arc, jump_with_hold(physics, arc, hold),
                 jump_with_hold(physics, arc, INFINITY).turned);
}

JumpAttempt jump_try_hold(const JumpProblem *problem, double angle, double hold) {
    Arc arc;
    jump_arc(problem, angle, &arc);
    return jump_try_arc(problem, &arc, hold);
}
