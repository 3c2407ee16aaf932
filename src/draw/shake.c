#include "draw/shake.h"

void shake_start(Shake *shake, double strength) {
    shake->strength = greater(shake->strength, strength);
}

void shake_tick(Shake *shake) {
    shake->strength = greater(shake->strength * 0.9 - 0.02, 0);
    shake->ticks = shake->strength > 0 ? shake->ticks + 1 : 0;
}

Vec2 shake_offset(const Shake *shake) {
    // Two rates with no common beat, so the path never looks like a circle.
    return vec2_scale(vec2(sin(shake->ticks * 1.9), cos(shake->ticks * 2.6)), shake->strength);
}
