// The rider: where, how fast, doing what. ski/game.h moves it; anyone may read it.
#pragma once

#include "ski/jump_score.h"
#include "ski/rides.h"

constexpr double RIDER_HEIGHT = 3.5; // larger than life

typedef enum {
    RIDER_SLIDING,  // on the snow or a ramp
    RIDER_FLYING,   // see `launch`
    RIDER_TUMBLING, // after a crash or a rock
    RIDER_FALLING,  // down a chasm
} RiderState;

typedef enum {
    LAUNCH_HOP,
    LAUNCH_RAMP,
    LAUNCH_CREST, // the ground fell away
} Launch;

typedef struct {
    RiderState state;
    double state_time; // seconds in this state
    Vec2 position;     // of the feet
    Vec2 velocity;
    double speed;
    // Degrees, backward (anticlockwise). It never jumps, not even by a whole turn, so two ticks'
    // tilts can be blended.
    double tilt;

    double aim;       // degrees above the slope at which the rider would take off
    double aim_limit; // greater on a ramp

    RideKind ride;
    double ride_time; // seconds left
    double boost;     // seconds of thrust left, spent on snow

    int chain;         // jumps with a trick in a row
    double chain_time; // seconds left in which to take off for the next

    double down_time;  // seconds left until a tumbling or fallen rider is up
    double spared_to;  // no rock before this x can trip the rider
    double carried_to; // nor a chasm swallow it: a ride has been lost to carry it across
    double ramp_from;  // where the rider came onto the snow; a ramp rises from there
    double brink_time; // seconds spent sliding past the edge of a chasm

    // The flight under way, or else the last one.
    Launch launch;
    Flight flight;
    Flight landing; // as foreseen: `landing.now.position` is where it will come down
    Pose pose;
    bool spinning;
    int turns;          // whole backflips so far
    int cleared;        // rocks and chasms passed over so far
    LandingGrade grade; // of the last landing
} Rider;

// Sliding or flying, rather than tumbling or falling.
bool rider_is_up(const Rider *rider);

// In flight: how far back the rider would be turned from the snow if it landed in its present pose.
double rider_turned(const Rider *rider);

// Whether a rider with feet at `feet` collects a round thing.
bool rider_reaches(Vec2 feet, Vec2 thing, double radius);

// Where a thing must be to meet the middle of the body.
Vec2 rider_centre(Vec2 feet);

void rider_enter(Rider *rider, RiderState state);
