// The rides that can be picked up. Each changes play in its own way for a while, and takes one hit
// for the rider. To add one, give it a name here and a row in rides.c: the course then deals it
// out, and the bots and auto-jump know what it does. scenes/ski/mounts.h gives it a look.
#pragma once

typedef enum { RIDE_NONE, RIDE_COMET, RIDE_HERON, RIDE_YAK, RIDE_KINDS } RideKind;

typedef struct {
    double seconds;
    double thrust; // m/s², on snow
    double weight; // the share of gravity that it feels in the air
    bool smashes_rocks;
} Ride;

extern const Ride SKI_RIDES[RIDE_KINDS];
