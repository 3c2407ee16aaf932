#include "assist/jump/jump.h"

#include <stddef.h>

static const double RULED_OUT = 1e6; // more than any score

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

int jump_hold_ticks(const Jump *jump) {
    double ticks = jump->hold * TICKS_PER_SECOND;
    return (int)(jump->hold < jump->airtime ? round(ticks) : ceil(ticks));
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

// `whole` is the jump with the button held throughout, which turns the rider farthest. Letting go
// just as the rider is square to the landing leaves all the levelling to mend a rounded hold.
static Jump with_best_hold(const JumpProblem *problem, const Arc *arc, const Jump *whole) {
    const Physics *physics = &problem->conditions.physics;
    if (physics->always_spins) {
        return *whole;
    }
    double flips = floor((whole->turned + CLEAN_WITHIN - problem->caution.turn) / 360);
    if (flips < 1) {
        Jump unspun = jump_with_hold(physics, arc, 0);
        if (unspun.grade == LANDING_PERFECT) {
            return unspun;
        }
        if (unspun.turned > 0 || fabs(unspun.turned) < -whole->turned) {
            return whole->grade < unspun.grade ? *whole : unspun;
        }
    }
    double spare = whole->turned - 360 * greater(flips, 0);
    if (spare <= 0) {
        return *whole;
    }
    double let_go = arc_time_flown(arc, arc->flight.now.flown - spare / physics->spin_rate);
    return jump_with_hold(physics, arc, let_go);
}

// ---- Attempts ----

static double cautious_score(const JumpProblem *problem, const Jump *jump) {
    const Physics *physics = &problem->conditions.physics;
    double limit = 1 - problem->caution.risk;
    bool clean = fabs(past_whole_turns(jump->turned)) <= CLEAN_WITHIN - problem->caution.turn;
    bool risky = fabs(jump->slope) > physics->risky_slope * limit ||
                 jump->impact > physics->risky_impact * limit;
    return jump_smooth_score(jump) + (clean ? POINTS_PER_FLIP * jump->flips : 0) -
           (risky ? RISK_PENALTY : 0);
}

// With no `hold`, the best.
static JumpAttempt attempt(const JumpProblem *problem, double angle, const double *hold) {
    const Physics *physics = &problem->conditions.physics;
    Arc arc;
    jump_arc(problem, angle, &arc);
    Jump whole = jump_with_hold(physics, &arc, INFINITY);
    JumpAttempt tried = {
        .jump = hold ? jump_with_hold(physics, &arc, *hold) : with_best_hold(problem, &arc, &whole),
        .hazard = first_hazard(problem, &arc),
        .reach = whole.turned,
    };
    bool crashes = !physics->always_spins && fabs(past_whole_turns(tried.jump.turned)) >
                                                 STUMBLE_WITHIN - problem->caution.turn;
    tried.allowed = tried.hazard == NO_HAZARD && !crashes;
    tried.worth = cautious_score(problem, &tried.jump) - (tried.allowed ? 0 : RULED_OUT);
    return tried;
}

JumpAttempt jump_try(const JumpProblem *problem, double angle) {
    return attempt(problem, angle, NULL);
}

JumpAttempt jump_try_hold(const JumpProblem *problem, double angle, double hold) {
    return attempt(problem, angle, &hold);
}
