#include "ski/jump_score.h"

constexpr double POINTS_PER_METRE_ALONG = 0.5;
constexpr double POINTS_PER_METRE_UP = 0.2;

static LandingGrade grade_of(double turned) {
    double off = fabs(past_whole_turns(turned));
    return off <= PERFECT_WITHIN   ? LANDING_PERFECT
           : off <= CLEAN_WITHIN   ? LANDING_CLEAN
           : off <= STUMBLE_WITHIN ? LANDING_STUMBLE
                                   : LANDING_CRASH;
}

static double cliff_points(const Jump *jump) {
    return POINTS_PER_FLIP * jump->flips - (jump->risky ? RISK_PENALTY : 0);
}

Jump jump_judge(const Physics *physics, const Flight *flight, Pose pose) {
    Vec2 over_ground = flight_over_ground(flight);
    Jump jump = {
        .angle = flight->angle,
        .distance = flight->now.position.x - flight->start.x,
        .height = flight->top - flight->start.y,
        .airtime = flight->now.time,
        .spin = pose.spin,
        .turned = pose_rotation(pose) + flight_tilt_change(flight),
        .landing = flight->now.position,
        .slope = flight->below.slope,
        .impact = greater(-over_ground.y, 0),
        .speed_after = over_ground.x,
    };
    jump.grade = grade_of(jump.turned);
    jump.flips = jump.grade <= LANDING_CLEAN ? (int)(jump.turned / 360 + 0.5) : 0;
    jump.risky = fabs(jump.slope) > physics->risky_slope || jump.impact > physics->risky_impact;

    double earned = POINTS_PER_METRE_ALONG * jump.distance + POINTS_PER_METRE_UP * jump.height +
                    cliff_points(&jump);
    jump.points = greater(earned, 0);
    jump.score = earned + physics->speed_value * (jump.speed_after - flight->start_speed);
    return jump;
}

Jump jump_with_hold(const Physics *physics, const Arc *arc, double hold) {
    double airtime = arc->flight.now.time;
    Jump jump = jump_judge(physics, &arc->flight, pose_at(arc, physics, hold, airtime));
    jump.hold = physics->always_spins ? airtime : lesser(hold, airtime);
    return jump;
}

double jump_smooth_score(const Jump *jump) {
    return jump->score - cliff_points(jump);
}
