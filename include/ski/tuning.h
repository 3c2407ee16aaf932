// Every number that shapes how Ski plays, apart from the physics of flight (ski/physics.h), the
// rides (ski/rides.h) and the course's sections (stretch.c). Metres, seconds and degrees.
#pragma once

typedef struct {
    struct {
        double start, top; // speeds
        double sprint;     // the least speed at a ramp, a rock or a chasm
        double run_up;     // over which the sprint builds
    } speed;
    struct {
        double hop_limit; // the steepest aim from open snow
        double buffer;    // a press counts for this long, until it can be used
        double coyote;    // and for this long after the snow has gone
        double skim;      // or for as long as a crest has lifted the rider no higher than this
    } jump;
    struct {
        double thrust;
        double per_flip, for_perfect, most; // seconds of it
    } boost;
    struct {
        double seconds;
        int most_multiplier;
    } chain;
    struct {
        double seconds, least_seconds, per_tap;
        double braking;       // m/s²
        double get_up_speed;  //
        double spared;        // metres free of rocks after a hit or after getting up
        double stumble_keeps; // the share of its speed
        double fall_seconds;  // until the rider resumes beyond a chasm
    } crash;
    struct {
        double start_gap, leash;
        // Paces are shares of a plain skier's speed. The first rises to the full one while the
        // avalanche is gathering, and on top of that it never stops gaining.
        double first_pace, full_pace, gathering, pace_per_minute;
    } avalanche;
    struct {
        int coin, smashed_rock;
        double race_par, per_second_under_par;
    } points;
    struct {
        double spacing, jitter, first; // of ramps
        double ramp_length, ramp_height;
        double coin_gap, pickup_height;
        int stretches_per_section, stretches_per_ride;
    } course;
    double reach; // from the rider's middle, for coins and rides
} SkiTuning;

extern const SkiTuning SKI_TUNING;
