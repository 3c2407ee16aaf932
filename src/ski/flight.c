#include "ski/flight.h"

constexpr double TOUCHING = 1e-6;       // m: a smaller gap is no gap
constexpr double LEAVING_STEP = 1e-3;   // s: the least step away from the snow
constexpr double LANDING_WITHIN = 1e-7; // s

// What limits a long step, for errors of a millimetre and a hundredth of a degree of spin.
static const struct {
    double least, most, most_in_gusts; // seconds
    double share_to_gravity;           // of the speed, which turns sharply at the top of a lob
    double share_to_drag;              // of the airspeed
} LONG_STEP = {0.02, 0.5, 0.1, 0.35, 0.06};

// ---- Integrators ----

static Vec2 through_air(const Conditions *conditions, double x, Vec2 velocity) {
    return vec2(velocity.x - wind_at(&conditions->wind, x), velocity.y);
}

static inline Vec2 acceleration(const Conditions *conditions, double x, Vec2 velocity) {
    Vec2 air = through_air(conditions, x, velocity);
    return vec2_along(vec2(0, -conditions->physics.gravity), air,
                      -conditions->physics.drag * vec2_length(air));
}

static Vec2 rk4_mean(Vec2 first, Vec2 second, Vec2 third, Vec2 fourth) {
    return vec2_scale(vec2_along(vec2_add(first, fourth), vec2_add(second, third), 2), 1.0 / 6);
}

static FlightPoint rk4(const Conditions *conditions, const FlightPoint *from, double step) {
    double x = from->position.x, half = step / 2;
    Vec2 v1 = from->velocity, a1 = acceleration(conditions, x, v1);
    Vec2 v2 = vec2_along(v1, a1, half), a2 = acceleration(conditions, x + v1.x * half, v2);
    Vec2 v3 = vec2_along(v1, a2, half), a3 = acceleration(conditions, x + v2.x * half, v3);
    Vec2 v4 = vec2_along(v1, a3, step), a4 = acceleration(conditions, x + v3.x * step, v4);
    double speeds = vec2_length(v1) + 2 * (vec2_length(v2) + vec2_length(v3)) + vec2_length(v4);
    return (FlightPoint){
        .time = from->time + step,
        .position = vec2_along(from->position, rk4_mean(v1, v2, v3, v4), step),
        .velocity = vec2_along(v1, rk4_mean(a1, a2, a3, a4), step),
        .flown = from->flown + speeds * (step / 6),
    };
}

// Semi-implicit: the whole step is a straight line at the new velocity.
static FlightPoint euler(const Conditions *conditions, const FlightPoint *from, double step,
                         double part) {
    Vec2 change = acceleration(conditions, from->position.x, from->velocity);
    return (FlightPoint){
        .time = from->time + part,
        .position = vec2_along(from->position, vec2_along(from->velocity, change, step), part),
        .velocity = vec2_along(from->velocity, change, part),
        .flown = from->flown + vec2_length(from->velocity) * part,
    };
}

static FlightPoint integrate(const Conditions *conditions, const FlightPoint *from,
                             Stepping stepping, double part) {
    return stepping.integrator == INTEGRATOR_EULER ? euler(conditions, from, stepping.seconds, part)
                                                   : rk4(conditions, from, part);
}

// ---- Meeting the snow ----

static double gap(const Flight *flight) {
    return flight->now.position.y - flight->below.height;
}

static double gap_rate(const Flight *flight) {
    return flight->now.velocity.y - flight->below.slope * flight->now.velocity.x;
}

// How long the gap is sure to stay open, even if gravity, the air and the sharpest hollow of the
// mountain all work to close it. Near the snow this is Newton's method, so a few such steps find
// the landing, and none of them can pass through a crest.
static double time_clear(const Flight *flight, const Conditions *conditions) {
    Vec2 air = through_air(conditions, flight->now.position.x, flight->now.velocity);
    double closing = conditions->physics.gravity +
                     conditions->terrain.sharpest_bend * square(flight->now.velocity.x) +
                     2 * conditions->physics.drag * vec2_dot(air, air);
    double rate = gap_rate(flight);
    double time = (rate + sqrt(square(rate) + 2 * closing * greater(gap(flight), 0))) / closing;
    return gap(flight) < TOUCHING ? greater(time, LEAVING_STEP) : time;
}

static double longest_step(const Flight *flight, const Conditions *conditions) {
    const Physics *physics = &conditions->physics;
    Vec2 air = through_air(conditions, flight->now.position.x, flight->now.velocity);
    double step = LONG_STEP.share_to_gravity * vec2_length(flight->now.velocity) / physics->gravity;
    double slowing = physics->drag * vec2_length(air);
    if (slowing * step > LONG_STEP.share_to_drag) {
        step = LONG_STEP.share_to_drag / slowing;
    }
    return clamp(step, LONG_STEP.least,
                 conditions->wind.gust_count > 0 ? LONG_STEP.most_in_gusts : LONG_STEP.most);
}

static void move(Flight *flight, const Conditions *conditions, const FlightPoint *from,
                 Stepping stepping, double part) {
    flight->now = integrate(conditions, from, stepping, part);
    flight->below = terrain_at(&conditions->terrain, flight->now.position.x);
}

// Euler's straight steps, and a take-off that never leaves the snow, end up under it.
static void back_out(Flight *flight, const Conditions *conditions, const FlightPoint *from,
                     Stepping stepping, double above, double under) {
    while (under - above > LANDING_WITHIN) {
        double middle = (above + under) / 2;
        move(flight, conditions, from, stepping, middle);
        *(gap(flight) > 0 ? &above : &under) = middle;
    }
}

static void raise_top(Flight *flight, const Conditions *conditions, const FlightPoint *from,
                      Stepping stepping) {
    double rising = from->velocity.y, falling = -flight->now.velocity.y;
    flight->top = greater(flight->top, flight->now.position.y);
    if (rising > 0 && falling > 0) {
        double part = (flight->now.time - from->time) * rising / (rising + falling);
        flight->top = greater(flight->top, integrate(conditions, from, stepping, part).position.y);
    }
}

// ---- Flights ----

Flight flight_begin(const Conditions *conditions, Takeoff takeoff, double angle) {
    Ground ground = terrain_at(&conditions->terrain, takeoff.x);
    Vec2 start = vec2(takeoff.x, ground.height + takeoff.lift);
    Vec2 over_ground = vec2_polar(radians(angle), takeoff.speed);
    over_ground.y += takeoff.no_pop ? 0 : conditions->physics.pop;
    return (Flight){
        .start = start,
        .start_speed = takeoff.speed,
        .start_tilt = ground_tilt(ground),
        .angle = angle,
        .now = {.position = start,
                .velocity = vec2_turn(over_ground, vec2_unit(vec2(1, ground.slope)))},
        .below = ground,
        .top = start.y,
    };
}

void flight_step(Flight *flight, const Conditions *conditions, Stepping stepping) {
    const FlightPoint from = flight->now;
    double clear = time_clear(flight, conditions);
    if (stepping.seconds == 0) {
        stepping.seconds = lesser(clear, longest_step(flight, conditions));
    }
    for (double done = 0;; clear = time_clear(flight, conditions)) {
        double part = lesser(done + clear, stepping.seconds);
        move(flight, conditions, &from, stepping, part);
        bool under = gap(flight) < -TOUCHING;
        if (under) {
            back_out(flight, conditions, &from, stepping, done, part);
        }
        flight->landed = under || (gap(flight) < TOUCHING && gap_rate(flight) < 0);
        if (flight->landed || part == stepping.seconds) {
            break;
        }
        done = part;
    }
    if (flight->landed) {
        flight->now.position.y = flight->below.height;
    }
    raise_top(flight, conditions, &from, stepping);
}

Flight flight_foresee(Flight flight, const Conditions *conditions) {
    while (!flight.landed) {
        flight_step(&flight, conditions, LONG_STEPS);
    }
    return flight;
}

Vec2 flight_over_ground(const Flight *flight) {
    return vec2_turn(flight->now.velocity, vec2_unit(vec2(1, -flight->below.slope)));
}

double flight_tilt_change(const Flight *flight) {
    return flight->start_tilt - ground_tilt(flight->below);
}
