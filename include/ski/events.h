// What happened in one tick of Ski, for particles, sound and the coach.
#pragma once

#include "ski/rider.h"

typedef enum {
    SKI_EVENT_TAKEOFF,       // a hop or a ramp: `launch`
    SKI_EVENT_FLIP,          // a turn completed in the air: `count` so far
    SKI_EVENT_LANDING,       // `launch`, `jump`, `points`, and the multiplier as `count`
    SKI_EVENT_CRASH,         // the rider goes down, after a landing or a rock
    SKI_EVENT_GOT_UP,        // from a tumble, or beyond a chasm
    SKI_EVENT_COIN,          // `points`, and `count` coins in quick succession
    SKI_EVENT_ROCK_HIT,      // a crash follows, unless a ride takes the hit
    SKI_EVENT_ROCK_SMASHED,  // `points`
    SKI_EVENT_ROCK_HOPPED,   //
    SKI_EVENT_CHASM_CLEARED, //
    SKI_EVENT_CHASM_FALL,    //
    SKI_EVENT_RIDE_ON,       // `ride`
    SKI_EVENT_RIDE_OFF,      // `ride`, whose time ran out
    SKI_EVENT_RIDE_LOST,     // `ride`, which took a hit
    SKI_EVENT_SECTION,       // section `count` begins; the first is 0
    SKI_EVENT_END,           // `points` for a race's time
} SkiEventKind;

typedef struct {
    SkiEventKind kind;
    Vec2 at;
    int count;
    int points; // as added to the score
    Launch launch;
    RideKind ride;
    Jump jump; // its grade, flips and impact; `risky` is a hard landing
} SkiEvent;

constexpr int SKI_MOST_EVENTS = 16;

typedef struct {
    int count;
    SkiEvent list[SKI_MOST_EVENTS];
} SkiEvents;

void ski_events_add(SkiEvents *events, SkiEvent event);
