#include "assist/fruit/glide.h"

constexpr int WIND_UP_TICKS = 12;
constexpr int SETTLE_TICKS = 22;

static Vec2 no_longer_than(Vec2 v, double most) {
    double length = vec2_length(v);
    return length > most ? vec2_scale(v, most / length) : v;
}

// The first tick of the cubic that has these two ends.
void fruit_glide_toward(FruitGlide *glide, FruitGlide goal, int ticks) {
    Vec2 mean = vec2_scale(vec2_sub(goal.position, glide->position), 1.0 / ticks);
    Vec2 early = vec2_sub(mean, glide->velocity);
    Vec2 late = vec2_sub(goal.velocity, mean);
    Vec2 second = vec2_scale(vec2_along(late, early, -2), -1.0 / ticks);
    Vec2 third = vec2_scale(vec2_sub(late, early), 1 / square(ticks));
    Vec2 step = no_longer_than(vec2_add(glide->velocity, vec2_add(second, third)), FRUIT_TOP_STEP);
    Vec2 free = vec2_add(glide->position, step);
    glide->position = fruit_swing_confine(free);
    Vec2 velocity = vec2_along(vec2_along(glide->velocity, second, 2), third, 3);
    Vec2 blocked = vec2_sub(glide->position, free);
    glide->velocity = no_longer_than(vec2_add(velocity, blocked), FRUIT_TOP_STEP);
}

void fruit_glide_swing(FruitGlide *glide, const FruitSwing *swing, int tick) {
    int wait = swing->start - tick;
    if (wait <= 0) {
        glide->velocity = vec2_sub(swing->points[1 - wait], glide->position);
        glide->position = swing->points[1 - wait];
        return;
    }
    FruitGlide start = {swing->points[0], vec2_sub(swing->points[1], swing->points[0])};
    if (wait <= 2 * WIND_UP_TICKS) {
        fruit_glide_toward(glide, start, wait);
        return;
    }
    Vec2 poised = vec2_along(start.position, start.velocity, -WIND_UP_TICKS / 3.0);
    fruit_glide_toward(glide, (FruitGlide){.position = fruit_swing_confine(poised)},
                       lesser_int(wait - WIND_UP_TICKS, SETTLE_TICKS));
}

bool fruit_glide_arrives(FruitGlide glide, const FruitSwing *swing, int tick) {
    for (; tick < swing->start; tick++) {
        fruit_glide_swing(&glide, swing, tick);
    }
    return tick == swing->start && vec2_distance(glide.position, swing->points[0]) < 1e-6;
}

Vec2 fruit_glide_straight(Vec2 from, Vec2 goal, double step) {
    double distance = vec2_distance(from, goal);
    return distance > step ? vec2_lerp(from, goal, step / distance) : goal;
}
