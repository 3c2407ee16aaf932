#include "ski/rides.h"

const Ride ski_rides[RIDE_KINDS] = {
    [RIDE_NONE] = {.name = "none", .weight = 1},
    [RIDE_COMET] = {.name = "comet", .seconds = 8, .thrust = 6, .weight = 1},
    [RIDE_HERON] = {.name = "heron", .seconds = 12, .weight = 0.65},
    [RIDE_YAK] = {.name = "yak", .seconds = 14, .thrust = 1, .weight = 1, .smashes_rocks = true},
};
