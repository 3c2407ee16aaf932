// The numbers of skiing. There is one physics and two sets of numbers for it: the textbook's, which
// state the classic problem, and the game's. A ride or the Lab copies a set and changes a field.
//
// Throughout ski/, lengths are metres, times seconds and angles degrees; y is up, and the rider
// travels toward +x.
#pragma once

constexpr double STEEPEST_TAKEOFF = 60.0; // above the slope

typedef struct {
    double gravity;
    double drag;        // ρ·Cd·A / 2m: the air slows the rider by drag × airspeed²
    double friction;    // μ, on snow
    double least_speed; // on snow, below which the rider poles
    double pop;         // speed added at take-off, square to the slope

    double spin_rate;  // degrees for each metre flown, which is °/s for each m/s
    bool always_spins; // for the whole flight: there is no hold to choose, and no crash to avoid
    double tap_delay;  // a press starts no spin until it is this old
    double level_rate; // °/s toward the tilt of the landing place, once the button is let go
    double level_most; // after each spin

    double risky_slope;  // a landing is risky on ground steeper than this, up or down,
    double risky_impact; // or with more speed than this into the ground
    double speed_value;  // w: what the score pays for each m/s gained
} Physics;

extern const Physics TEXTBOOK_PHYSICS, GAME_PHYSICS;
