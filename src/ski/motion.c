#include "ski/motion.h"

#include "ski/outcomes.h"
#include "ski/snow.h"
#include "ski/tuning.h"

// The share of its error that the drawn tilt loses in a tick. The rules never read that tilt.
constexpr double SETTLING_ON_SNOW = 0.35;
constexpr double SETTLING_IN_AIR = 0.06;
constexpr double TUMBLE_DEGREES_PER_METRE = 32;
constexpr double FALL_DEGREES_PER_SECOND = 140;
constexpr double DEEPEST_FALL = 80;
constexpr double CHASM_WALL = 1.2;

static void settle_tilt(Rider *rider, double tilt, double share) {
    rider->tilt += share * past_whole_turns(tilt - rider->tilt);
}

static Ground ground_under(const SkiGame *game) {
    return terrain_at(&game->conditions.terrain, game->rider.position.x);
}

double motion_height(const SkiGame *game) {
    return game->rider.position.y - ground_under(game).height;
}

// ---- What a press would do ----

static bool skimming(const SkiGame *game) {
    const Rider *rider = &game->rider;
    return rider->state == RIDER_FLYING && rider->launch == LAUNCH_CREST &&
           (rider->flight.now.time <= SKI_TUNING.jump.coyote ||
            rider->position.y - rider->flight.below.height <= SKI_TUNING.jump.skim);
}

static bool has_footing(const SkiGame *game) {
    return game->rider.state == RIDER_SLIDING || skimming(game);
}

bool ski_on_ramp(const SkiGame *game) {
    double x = game->rider.position.x;
    return has_footing(game) && course_next_ramp(&game->course, x)->foot <= x;
}

bool ski_next_takeoff(const SkiGame *game, Launch *launch, Takeoff *takeoff) {
    const Rider *rider = &game->rider;
    if (!has_footing(game)) {
        return false;
    }
    double x = rider->position.x;
    const Ramp *ramp = course_next_ramp(&game->course, x);
    if (x < ramp->foot) {
        *launch = LAUNCH_HOP;
        *takeoff = (Takeoff){.x = x, .speed = rider->speed, .lift = motion_height(game)};
        return true;
    }
    double speed = greater(rider->speed, SKI_TUNING.speed.sprint);
    *launch = LAUNCH_RAMP;
    *takeoff = (Takeoff){.x = ramp->lip, .speed = speed, .lift = ramp->height};
    return x + rider->velocity.x * TICK_SECONDS >= ramp->lip;
}

double ski_aim_limit(Launch launch) {
    return launch == LAUNCH_RAMP ? STEEPEST_TAKEOFF : SKI_TUNING.jump.hop_limit;
}

// ---- In the air ----

static void take_off(SkiGame *game, Launch launch, Takeoff takeoff, double angle) {
    Rider *rider = &game->rider;
    rider_enter(rider, RIDER_FLYING);
    rider->launch = launch;
    rider->flight = flight_begin(&game->conditions, takeoff, angle);
    rider->landing = flight_foresee(rider->flight, &game->conditions);
    rider->pose = (Pose){};
    rider->turns = rider->cleared = 0;
    rider->brink_time = 0;
}

static void turn(SkiGame *game, bool held, const FlightPoint *from, SkiEvents *events) {
    Rider *rider = &game->rider;
    Pose before = rider->pose;
    pose_step(&rider->pose, &game->conditions.physics, held, from, &rider->flight.now,
              flight_tilt_change(&rider->landing));
    rider->spinning = rider->pose.spin > before.spin;
    rider->tilt += pose_rotation(rider->pose) - pose_rotation(before);
    settle_tilt(rider, rider->flight.start_tilt + pose_rotation(rider->pose), SETTLING_IN_AIR);
    if (rider_turned(rider) >= 360 * (rider->turns + 1) - CLEAN_WITHIN) {
        ski_events_add(
            events,
            (SkiEvent){.kind = SKI_EVENT_FLIP, .at = rider->position, .count = ++rider->turns});
    }
}

static void fly(SkiGame *game, bool held, double seconds, SkiEvents *events) {
    Rider *rider = &game->rider;
    FlightPoint from = rider->flight.now;
    flight_step(&rider->flight, &game->conditions, (Stepping){INTEGRATOR_RK4, seconds});
    rider->position = rider->flight.now.position;
    rider->velocity = rider->flight.now.velocity;
    rider->speed = vec2_length(rider->velocity);
    turn(game, held, &from, events);
    if (rider->flight.landed) {
        rider->ramp_from = rider->position.x;
        outcome_land(game, events);
    }
}

// A hop leaves at the start of the tick. A ramp's lip is reached partway through it.
static void jump(SkiGame *game, Launch launch, Takeoff takeoff, const SkiInput *input,
                 SkiEvents *events) {
    const Rider *rider = &game->rider;
    double left = TICK_SECONDS - (takeoff.x - rider->position.x) / rider->velocity.x;
    take_off(game, launch, takeoff, input->aim * ski_aim_limit(launch));
    game->press_time = 0;
    game->tally.jumps++;
    game->tally.ramps += launch == LAUNCH_RAMP;
    ski_events_add(
        events, (SkiEvent){.kind = SKI_EVENT_TAKEOFF, .at = rider->flight.start, .launch = launch});
    fly(game, input->button, greater(left, TICK_SECONDS / 100), events);
}

// ---- On the snow ----

// One who lands partway up a ramp has it rise from there, rather than being lifted at a stroke.
static Ramp ramp_as_ridden(const SkiGame *game) {
    Ramp ramp = *course_next_ramp(&game->course, game->rider.position.x);
    ramp.foot = greater(ramp.foot, game->rider.ramp_from);
    return ramp;
}

void motion_place(SkiGame *game, double x, double speed) {
    Rider *rider = &game->rider;
    rider->position.x = x;
    Ground ground = ground_under(game);
    rider->position.y = ground.height + ramp_lift(ramp_as_ridden(game), x);
    rider->velocity = vec2_scale(snow_direction(ground), speed);
    rider->speed = speed;
}

static double slide_speed(const SkiGame *game, Ground ground) {
    const Rider *rider = &game->rider;
    double x = rider->position.x;
    double thrust =
        SKI_RIDES[rider->ride].thrust + (rider->boost > 0 ? SKI_TUNING.boost.thrust : 0);
    double gain = snow_acceleration(ground, rider->speed, wind_at(&game->conditions.wind, x));
    return clamp(rider->speed + (gain + thrust) * TICK_SECONDS,
                 course_least_speed(&game->course, x), SKI_TUNING.speed.top);
}

static void slide(SkiGame *game, const SkiInput *input, SkiEvents *events) {
    Rider *rider = &game->rider;
    Vec2 from = rider->position;
    Ground ground = ground_under(game);
    if (snow_falls_away(ground, rider->speed) && !ski_on_ramp(game)) {
        take_off(game, LAUNCH_CREST, (Takeoff){.x = from.x, .speed = rider->speed, .no_pop = true},
                 0);
        fly(game, input->button, TICK_SECONDS, events);
        return;
    }
    motion_place(game, from.x + rider->velocity.x * TICK_SECONDS, slide_speed(game, ground));
    settle_tilt(rider, degrees(vec2_angle(vec2_sub(rider->position, from))), SETTLING_ON_SNOW);
    rider->boost = approach(rider->boost, 0, TICK_SECONDS);
}

// ---- Down ----

// A tumble stops short of a lip or a brink, so that it never ends in a chasm.
static double tumble_limit(const SkiGame *game) {
    double x = game->rider.position.x, limit = course_next_ramp(&game->course, x)->foot;
    const Chasm *chasm = course_next_chasm(&game->course, x);
    return chasm ? lesser(limit, chasm->from - SKI_TUNING.speed.run_up) : limit;
}

static bool beaten(const SkiGame *game) {
    return game->end == SKI_END_AVALANCHE || game->end == SKI_END_CHASM;
}

static void tumble(SkiGame *game) {
    Rider *rider = &game->rider;
    Vec2 from = rider->position;
    double slowest = beaten(game) ? 0 : GAME_PHYSICS.least_speed;
    double speed = from.x < tumble_limit(game)
                       ? approach(rider->speed, slowest, SKI_TUNING.crash.braking * TICK_SECONDS)
                       : 0;
    double metres = speed * TICK_SECONDS, height = motion_height(game);
    motion_place(game, from.x + metres * snow_direction(ground_under(game)).x, speed);
    rider->position.y += height / 2; // tripped in the air, it drops
    rider->tilt -= TUMBLE_DEGREES_PER_METRE * metres;
}

static void fall(SkiGame *game) {
    Rider *rider = &game->rider;
    if (motion_height(game) < -DEEPEST_FALL) {
        rider->velocity = vec2(0, 0);
    } else {
        const Chasm *chasm = course_next_chasm(&game->course, rider->position.x);
        double room = greater(chasm->to - CHASM_WALL - rider->position.x, 0);
        rider->velocity.x = lesser(rider->velocity.x, room * 6);
        rider->velocity.y -= 2 * GAME_PHYSICS.gravity * TICK_SECONDS;
        rider->position = vec2_along(rider->position, rider->velocity, TICK_SECONDS);
        rider->tilt -= FALL_DEGREES_PER_SECOND * TICK_SECONDS;
    }
    rider->speed = vec2_length(rider->velocity);
}

static void get_up(SkiGame *game, SkiEvents *events) {
    Rider *rider = &game->rider;
    double x = rider->position.x;
    if (rider->state == RIDER_FALLING) {
        x = course_next_chasm(&game->course, x)->to + CHASM_WALL;
    }
    rider_enter(rider, RIDER_SLIDING);
    motion_place(game, x, SKI_TUNING.crash.get_up_speed);
    rider->spared_to = x + SKI_TUNING.crash.spared;
    game->clean_from = x;
    game->press_time = 0;
    ski_events_add(events, (SkiEvent){.kind = SKI_EVENT_GOT_UP, .at = rider->position});
}

static void stay_down(SkiGame *game, bool pressed, SkiEvents *events) {
    Rider *rider = &game->rider;
    rider->down_time -= TICK_SECONDS;
    if (rider->state == RIDER_FALLING) {
        fall(game);
    } else {
        tumble(game);
        rider->down_time -= pressed ? SKI_TUNING.crash.per_tap : 0;
    }
    if (rider->down_time <= 0 && rider->state_time >= SKI_TUNING.crash.least_seconds &&
        !beaten(game)) {
        get_up(game, events);
    }
}

// ---- The step ----

void motion_step(SkiGame *game, const SkiInput *input, bool pressed, SkiEvents *events) {
    Rider *rider = &game->rider;
    Launch launch;
    Takeoff takeoff;
    rider->state_time += TICK_SECONDS;
    if (!rider_is_up(rider)) {
        stay_down(game, pressed, events);
    } else if ((game->press_time > 0 || ski_on_ramp(game)) &&
               ski_next_takeoff(game, &launch, &takeoff)) {
        jump(game, launch, takeoff, input, events);
    } else if (rider->state == RIDER_FLYING) {
        fly(game, input->button, TICK_SECONDS, events);
    } else {
        slide(game, input, events);
    }
}
