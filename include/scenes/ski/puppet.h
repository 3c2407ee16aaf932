// Brings a rider to life: chooses its stance, streams its scarf and seats it on its ride. The
// player has a puppet, and so has the race's ghost.
#pragma once

#include "scenes/ski/shot.h"
#include "scenes/ski/skier.h"

typedef struct {
    Stance stance;
    double flying;  // 0..1; while flying or tumbling the body turns about its waist, not its feet
    double mounted; // 0..1
    RideKind ride;  // the present one, or the last while it fades
    double squash;  // 0..1, after a landing
    double whirl;   // 0..1, while spinning
    double wobble;  // seconds left
    double stride;  // metres travelled on snow
    double scarf_length;
    Vec2 scarf[MOST_SCARF_POINTS]; // in metres from the neck
    Vec2 neck;                     // on the mountain
} Puppet;

void puppet_start(Puppet *puppet, const SkiGame *game);
void puppet_tick(Puppet *puppet, const SkiGame *before, const SkiGame *now);

// Where the rider's feet are, part of the way through a tick.
Vec2 puppet_position(const Rider *before, const Rider *now, double blend);

void puppet_draw(const Puppet *puppet, const Shot *shot, const Rider *before, const Rider *now,
                 int outfit);
