// A whole flight, kept so that any moment of it can be looked up: to draw it, to lay coins along
// it, or to ask what a hold would do. It is about 3 kB, so pass it by pointer.
#pragma once

#include "ski/flight.h"

constexpr int ARC_POINTS = 64;

typedef struct {
    Flight flight; // landed
    int count;     // 2 or more, from the take-off to the landing
    // The end of every step; or of every second, fourth, ... step, where there are too many.
    FlightPoint points[ARC_POINTS];
} Arc;

// Flies `flight`, which has not landed, to its end.
void arc_fly(Arc *arc, const Conditions *conditions, Flight flight, Stepping stepping);

// `time` is held to the flight.
FlightPoint arc_at(const Arc *arc, double time);

// When the rider has flown this far along the path, and when it first passes `x`. If it never does,
// the time of the landing.
double arc_time_flown(const Arc *arc, double flown);
double arc_time_passing(const Arc *arc, double x);
