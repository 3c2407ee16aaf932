// A round of Ski under test: stages a situation, plays it, and keeps count of what was reported.
// Every step checks that the rider is where a rider can be.
#pragma once

#include "ski/game.h"

constexpr SkiInput HELD = {true, SKI_DEFAULT_AIM};

typedef struct {
    SkiGame game;
    int seen[SKI_EVENT_END + 1];      // how many of each kind
    SkiEvent last[SKI_EVENT_END + 1]; // the latest of each
} SkiRig;

SkiRig rig_round(SkiMode mode, uint64_t seed);

// A rider at x = 0 on an even slope with nothing on it, at the speed that the slope keeps up.
// Things are put on it through `rig_stretch`.
SkiRig rig_even_slope(SkiMode mode);
Stretch *rig_stretch(SkiRig *rig);

// Puts the rider on a ride, for as long as one lasts.
void rig_mount(SkiRig *rig, RideKind ride);

// The point this high above the snow, and the x that the rider will slide to in this time.
Vec2 rig_above(const SkiRig *rig, double x, double height);
double rig_ahead(const SkiRig *rig, double seconds);

void rig_step(SkiRig *rig, SkiInput input);
void rig_play(SkiRig *rig, SkiInput input, double seconds);

// Each fails the test if it takes more than a minute of the game's time.
void rig_play_to(SkiRig *rig, SkiInput input, double x);
void rig_play_while(SkiRig *rig, SkiInput input, RiderState state);

// Hops at the steepest aim, holds until the rider is turned this far, lets go, and lands.
void rig_hop(SkiRig *rig, double turned);
