#include "assist/fruit/front.h"

// Newton's method, from the front's own tick. The front outruns any fruit, so two steps will do.
FruitMark fruit_front_meet(const FruitFront *front, const FruitOutlook *outlook,
                           const FruitSighting *list, int index, bool after_combo) {
    const FruitFlight *flight = &list[index].flight;
    double tick_seconds = fruit_outlook_tick_seconds(outlook, front->tick);
    double lag = after_combo ? FRUIT_TUNING.stop_ticks * (1 - FRUIT_TUNING.stop_pace) : 0;
    FruitMark mark = {.index = index, .tick = front->tick};
    for (int i = 0; i < 2; i++) {
        double time = fruit_outlook_time(outlook, mark.tick - lag);
        Vec2 place = fruit_flight_position(flight, time);
        Vec2 drift = vec2_scale(fruit_flight_velocity(flight, time), tick_seconds);
        double ahead = vec2_dot(vec2_sub(place, front->through), front->direction) -
                       (mark.tick - front->tick) * front->step;
        double closing = greater(front->step - vec2_dot(drift, front->direction), front->step / 4);
        mark.tick += ahead / closing;
        mark.time = time + ahead / closing * tick_seconds;
        mark.place = vec2_along(place, drift, ahead / closing);
    }
    mark.across = vec2_cross(front->direction, vec2_sub(mark.place, front->through));
    return mark;
}

int fruit_front_marks(const FruitFront *front, const FruitOutlook *outlook, FruitSet taken,
                      FruitMark *marks) {
    const double longest_crossing = 20; // ticks from the middle of the field to any edge
    int count = 0;
    for (int i = 0; i < outlook->fruit_count; i++) {
        if (taken & fruit_set_of(i) ||
            outlook->fruit[i].deadline < front->tick - longest_crossing) {
            continue;
        }
        FruitMark mark = fruit_front_meet(front, outlook, outlook->fruit, i, false);
        if (mark.place.y >= FRUIT_LOWEST_CUT && mark.tick <= outlook->fruit[i].deadline) {
            int at = count++;
            for (; at > 0 && marks[at - 1].tick > mark.tick; at--) {
                marks[at] = marks[at - 1];
            }
            marks[at] = mark;
        }
    }
    return count;
}

Vec2 fruit_front_point(const FruitFront *front, double tick, double across) {
    Vec2 local = {(tick - front->tick) * front->step, across};
    return vec2_add(front->through, vec2_turn(local, front->direction));
}
