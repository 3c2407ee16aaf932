// Screen shake that dies away by itself. Zeroed, it is still.
#pragma once

#include "core/vec2.h"

typedef struct {
    double strength; // stage units
    int ticks;
} Shake;

void shake_start(Shake *shake, double strength);
void shake_tick(Shake *shake);
Vec2 shake_offset(const Shake *shake);
