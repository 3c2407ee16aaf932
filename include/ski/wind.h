// The wind: horizontal, positive from behind, and a function of x alone, so that a flight can be
// foreseen. It is a steady part and a few smooth gusts; all zeroes is calm.
#pragma once

#include "core/scalar.h"

constexpr int MOST_GUSTS = 4;

// Blows with `strength` at `centre`, and fades to nothing at `reach` to either side. Flights keep
// their accuracy down to a reach of 10 m.
typedef struct {
    double centre, reach, strength;
} Gust;

typedef struct {
    double steady;
    int gust_count;
    Gust gusts[MOST_GUSTS];
} Wind;

static inline double gust_at(Gust gust, double x) {
    double inside = greater(0, 1 - square((x - gust.centre) / gust.reach));
    return gust.strength * inside * inside * inside;
}

static inline double wind_at(const Wind *wind, double x) {
    double speed = wind->steady;
    for (int i = 0; i < wind->gust_count; i++) {
        speed += gust_at(wind->gusts[i], x);
    }
    return speed;
}
