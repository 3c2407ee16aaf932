// How the rider turns in the air. Holding the button spins the rider backward, once the press is
// too old to be a tap; letting go levels the rider toward the tilt of the landing place.
//
// A pose starts as all zeroes. The rider's tilt is the flight's `start_tilt` + pose_rotation.
#pragma once

#include "ski/arc.h"

typedef struct {
    double spin;     // backward
    double levelled; // backward, so it may be negative
    double levelled_since_spin;
    double held_for; // the age of the press
} Pose;

// Turns the pose for the stretch of a flight between two of its points, such as one tick's.
// `tilt_change` is flight_tilt_change of the foreseen landing.
void pose_step(Pose *pose, const Physics *physics, bool held, const FlightPoint *from,
               const FlightPoint *to, double tilt_change);

// The pose at `time` of a rider who holds the button for the first `hold` seconds of the arc.
Pose pose_at(const Arc *arc, const Physics *physics, double hold, double time);

double pose_rotation(Pose pose);

// How far `turned` is past the nearest whole number of turns: −180 to 180.
double past_whole_turns(double turned);
