// The rider's path through the air, from take-off to the first touch of the bare terrain. The game,
// the solvers and the Lab all fly with this code, and differ only in the steps that they take:
//
//     Flight flight = flight_begin(&conditions, takeoff, angle);
//     while (!flight.landed) {
//         flight_step(&flight, &conditions, (Stepping){INTEGRATOR_RK4, TICK_SECONDS});
//     }
//
// Spin never changes the path, so it is kept apart, in ski/pose.h. No struct here holds a pointer.
#pragma once

#include "core/vec2.h"
#include "ski/physics.h"
#include "ski/terrain.h"
#include "ski/wind.h"

// All that a flight depends on.
typedef struct {
    Physics physics;
    Terrain terrain;
    Wind wind;
} Conditions;

typedef struct {
    double x;
    double speed; // along the slope
    double lift;  // above the snow, as on a ramp's lip
    bool no_pop;  // the ground fell away; the rider did not jump
} Takeoff;

typedef enum { INTEGRATOR_RK4, INTEGRATOR_EULER } Integrator;

// With `seconds` 0, each step is as long as accuracy and the gap to the snow allow.
typedef struct {
    Integrator integrator;
    double seconds;
} Stepping;

constexpr Stepping LONG_STEPS = {INTEGRATOR_RK4, 0};
constexpr double TEXTBOOK_STEP = 0.016;

typedef struct {
    double time; // since take-off
    Vec2 position, velocity;
    double flown; // the length of the path so far
} FlightPoint;

typedef struct {
    Vec2 start;
    double start_speed, start_tilt, angle;
    FlightPoint now;
    Ground below;
    double top; // the greatest y so far
    bool landed;
} Flight;

// `angle` is above the slope of the terrain at the take-off.
Flight flight_begin(const Conditions *conditions, Takeoff takeoff, double angle);

// Takes one step, or the part of it that comes before the landing.
void flight_step(Flight *flight, const Conditions *conditions, Stepping stepping);

// The same flight once it has landed, by long steps. It costs about 2 µs.
Flight flight_foresee(Flight flight, const Conditions *conditions);

// The velocity in the frame of the snow below: x along the slope, y away from it.
Vec2 flight_over_ground(const Flight *flight);

// θ(take-off) − θ(landing) of a landed flight: how far the rider is turned back from the snow
// without having spun at all.
double flight_tilt_change(const Flight *flight);
