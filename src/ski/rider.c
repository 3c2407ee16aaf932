#include "ski/rider.h"

#include "ski/tuning.h"

bool rider_is_up(const Rider *rider) {
    return rider->state == RIDER_SLIDING || rider->state == RIDER_FLYING;
}

double rider_turned(const Rider *rider) {
    return pose_rotation(rider->pose) + flight_tilt_change(&rider->landing);
}

bool rider_reaches(Vec2 feet, Vec2 thing, double radius) {
    Vec2 apart = vec2_sub(thing, rider_centre(feet));
    return vec2_dot(apart, apart) <= square(SKI_TUNING.reach + radius);
}

Vec2 rider_centre(Vec2 feet) {
    return vec2(feet.x, feet.y + RIDER_HEIGHT * 0.4);
}

void rider_enter(Rider *rider, RiderState state) {
    rider->state = state;
    rider->state_time = 0;
    rider->spinning = false;
}
