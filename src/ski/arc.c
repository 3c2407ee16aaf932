#include "ski/arc.h"

// A quantity at one moment, and how fast it grows.
typedef struct {
    double value, rate;
} Reading;

typedef Reading Gauge(const FlightPoint *point);

static Reading read_x(const FlightPoint *point) {
    return (Reading){point->position.x, point->velocity.x};
}

static Reading read_y(const FlightPoint *point) {
    return (Reading){point->position.y, point->velocity.y};
}

static Reading read_flown(const FlightPoint *point) {
    return (Reading){point->flown, vec2_length(point->velocity)};
}

// Hermite's cubic through the readings at pair[0] and pair[1].
static inline double read_between(const FlightPoint *pair, Gauge *gauge, double share) {
    Reading from = gauge(&pair[0]), to = gauge(&pair[1]);
    double span = pair[1].time - pair[0].time, change = to.value - from.value;
    double bulge = lerp(from.rate * span - change, change - to.rate * span, share);
    return from.value + share * (change + (1 - share) * bulge);
}

static inline double time_reaching(const Arc *arc, Gauge *gauge, double value) {
    if (gauge(arc->points).value >= value) {
        return arc->points[0].time;
    }
    for (const FlightPoint *pair = arc->points; pair + 1 < arc->points + arc->count; pair++) {
        double from = gauge(&pair[0]).value, to = gauge(&pair[1]).value;
        if (to >= value) {
            // A step is nearly straight, so its chord's slope serves for Newton's method.
            double share = (value - from) / (to - from);
            for (int i = 0; i < 3; i++) {
                share += (value - read_between(pair, gauge, share)) / (to - from);
            }
            return lerp(pair[0].time, pair[1].time, clamp(share, 0, 1));
        }
    }
    return arc->flight.now.time;
}

void arc_fly(Arc *arc, const Conditions *conditions, Flight flight, Stepping stepping) {
    arc->count = 0;
    for (int step = 0, stride = 1; !flight.landed; step++) {
        if (step == arc->count * stride) {
            arc->points[arc->count++] = flight.now;
        }
        if (arc->count == ARC_POINTS) {
            arc->count /= 2;
            stride *= 2;
            for (int i = 1; i < arc->count; i++) {
                arc->points[i] = arc->points[2 * i];
            }
        }
        flight_step(&flight, conditions, stepping);
    }
    arc->points[arc->count++] = flight.now;
    arc->flight = flight;
}

FlightPoint arc_at(const Arc *arc, double time) {
    if (time >= arc->flight.now.time) {
        return arc->flight.now;
    }
    const FlightPoint *pair = arc->points;
    while (pair[1].time <= time) {
        pair++;
    }
    double share = progress(time, pair[0].time, pair[1].time);
    return (FlightPoint){
        .time = lerp(pair[0].time, pair[1].time, share),
        .position = {read_between(pair, read_x, share), read_between(pair, read_y, share)},
        .velocity = vec2_lerp(pair[0].velocity, pair[1].velocity, share),
        .flown = read_between(pair, read_flown, share),
    };
}

double arc_time_flown(const Arc *arc, double flown) {
    return time_reaching(arc, read_flown, flown);
}

double arc_time_passing(const Arc *arc, double x) {
    return time_reaching(arc, read_x, x);
}
