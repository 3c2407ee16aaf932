// What stands on the mountain: ramps, rocks, chasms, coins, gusts and rides to pick up.
//
// The course is a row of stretches, each from the foot of one ramp to the foot of the next. A
// stretch follows from the seed and its index alone, so nothing that the player does can change
// it, and the millionth costs no more than the first. A Course holds the few around the rider,
// which reach from 150 m behind to 350 m ahead at least.
#pragma once

#include "ski/flight.h"
#include "ski/rides.h"

constexpr int COURSE_STRETCHES = 4;
constexpr int STRETCH_ROCKS = 9;
constexpr int STRETCH_CHASMS = 2;
constexpr int STRETCH_COINS = 24;

constexpr double COIN_RADIUS = 0.7;
constexpr double PICKUP_RADIUS = 1.6;

// Its surface curves up from the snow at `foot` to `height` above the snow at `lip`.
typedef struct {
    double foot, lip, height;
} Ramp;

// It stands on the snow. The size is as drawn; what can be hit is a little smaller.
typedef struct {
    double x, width, height;
    bool smashed;
    bool struck; // it has tripped the rider
} Rock;

typedef struct {
    double from, to;
} Chasm;

typedef struct {
    Vec2 at;
    bool taken;
} Coin;

typedef struct {
    RideKind ride; // RIDE_NONE where there is none
    Vec2 at;
    bool taken;
} Pickup;

// Rocks and chasms are in order of x.
typedef struct {
    int index, section;
    double from, to;
    Ramp ramp;
    Gust gust; // of no strength where there is none
    Pickup pickup;
    int rock_count, chasm_count, coin_count;
    Rock rocks[STRETCH_ROCKS];
    Chasm chasms[STRETCH_CHASMS];
    Coin coins[STRETCH_COINS];
} Stretch;

typedef struct {
    uint64_t seed;
    double finish; // no rock or chasm lies beyond it; infinite, except in a race
    Stretch stretches[COURSE_STRETCHES];
} Course;

// The course around `x`.
void course_start(Course *course, uint64_t seed, double finish, double x);

// Moves the course along with a rider who has come to `x`.
void course_follow(Course *course, double x);

// The place in `stretches` of the one that has `x`, or of the nearest.
int course_slot(const Course *course, double x);

// Null on solid snow.
const Chasm *course_chasm_at(const Course *course, double x);

// The first of each that has not ended by `x`, or null if none is in reach.
const Ramp *course_next_ramp(const Course *course, double x);
const Rock *course_next_rock(const Course *course, double x);
const Chasm *course_next_chasm(const Course *course, double x);

// The least speed on the snow at `x`. The rider sprints at whatever has to be jumped, which is why
// all of it can be cleared.
double course_least_speed(const Course *course, double x);

Wind course_wind(const Course *course);

// How far the ramp's surface is above the snow at `x`.
double ramp_lift(Ramp ramp, double x);

// The part of a rock that can be hit: a span of x, and a height above the snow.
double rock_from(const Rock *rock);
double rock_to(const Rock *rock);
double rock_clearance(const Rock *rock);
