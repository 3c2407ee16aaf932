#include "ski/rides.h"

const Ride SKI_RIDES[RIDE_KINDS] = {
    [RIDE_NONE] = {.weight = 1},
    [RIDE_COMET] = {.seconds = 8, .thrust = 6, .weight = 1},
    [RIDE_HERON] = {.seconds = 12, .weight = 0.65},
    [RIDE_YAK] = {.seconds = 14, .thrust = 1, .weight = 1, .smashes_rocks = true},
};
