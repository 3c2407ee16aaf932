// A fixed pool of short-lived sprites: juice, sparks, powder. They move on ticks, in whatever
// units their owner uses, and are drawn under the present pen. Zeroed, a pool is empty.
#pragma once

#include "draw/sprite.h"

constexpr int MOST_PARTICLES = 768;

typedef struct {
    const Art *art;
    Vec2 at, velocity, gravity;
    double drag;   // the share of its speed that it loses in a second, while that is small
    double life;   // seconds; it fades over the last half
    double size;   // its width at birth
    double growth; // the share of that width which it has gained by its death; -1 shrinks it away
    double angle, spin;
    double streak; // if not 0, it points along its path and is longer by this many seconds of it
    Colour colour;
    double age;
} Particle;

typedef struct {
    Particle all[MOST_PARTICLES];
    int count;
} Particles;

// A full pool ignores it.
void particles_add(Particles *particles, Particle particle);
void particles_step(Particles *particles, double seconds);

// Draws them as they were `seconds_ago`, to blend between ticks, and as if `origin` were (0, 0).
// It is quickest when particles with the same art are added together.
void particles_draw(const Particles *particles, Canvas *canvas, Vec2 origin, double seconds_ago);
