// What the rider leaves behind: a track, powder, sparks and splinters, and the shake and flash of a
// mishap.
#pragma once

#include "core/rng.h"
#include "draw/particles.h"
#include "draw/shake.h"
#include "scenes/ski/shot.h"

constexpr int TRACK_PIECES = 6;

typedef enum { POOL_POWDER, POOL_GRAINS, POOL_GLINTS, POOL_COUNT } Pool;

// Particles are in metres with y down. Each pool has few textures, and so few batches.
typedef struct {
    Rng rng;
    Particles pools[POOL_COUNT];
    Span track[TRACK_PIECES]; // newest first
    Colour snow;              // as it is lit now
    Shake shake;
    double flash; // 0..1
} Effects;

void effects_start(Effects *effects, const SkiGame *game);
void effects_tick(Effects *effects, const SkiGame *game, const SkiEvents *events,
                  const Daylight *daylight);

void effects_draw_track(const Effects *effects, const Shot *shot, double rider_x);
// On the snow beneath a rider in the air, to judge its height by.
void effects_draw_shadow(const Shot *shot, Vec2 rider);
void effects_draw_particles(const Effects *effects, const Shot *shot);
