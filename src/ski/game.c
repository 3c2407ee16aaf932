#include "ski/game.h"

#include <stddef.h>

#include "ski/encounters.h"
#include "ski/motion.h"
#include "ski/outcomes.h"
#include "ski/tuning.h"

const char *const SKI_MODE_NAMES[SKI_MODES + 1] = {"endless", "zen", "race", nullptr};
const char *const SKI_END_NAMES[SKI_ENDS + 1] = {"limit", "avalanche", "chasm", "finish", nullptr};

const SkiRules SKI_RULES[SKI_MODES] = {
    [SKI_ENDLESS] = {.avalanche = true, .chasms_end = true, .finish = INFINITY},
    [SKI_ZEN] = {.finish = INFINITY},
    [SKI_RACE] = {.finish = 2000},
};

constexpr double OUT_OF_SIGHT = 1000;
constexpr double TENSION_PER_SECOND = 0.6;

static double seconds_played(const SkiGame *game) {
    return game->ticks * TICK_SECONDS;
}

// ---- What follows from the rider's place ----

static void follow_rider(SkiGame *game, double aim) {
    Rider *rider = &game->rider;
    course_follow(&game->course, rider->position.x);
    game->conditions.wind = course_wind(&game->course);
    // A flight keeps the weight that it began with, so that it ends where it was foreseen to.
    if (rider->state != RIDER_FLYING) {
        game->conditions.physics.gravity = GAME_PHYSICS.gravity * SKI_RIDES[rider->ride].weight;
    }
    rider->aim_limit = ski_aim_limit(ski_on_ramp(game) ? LAUNCH_RAMP : LAUNCH_HOP);
    rider->aim = aim * rider->aim_limit;
}

static void count_progress(SkiGame *game, SkiEvents *events) {
    const Rider *rider = &game->rider;
    SkiTally *tally = &game->tally;
    double x = lesser(rider->position.x, game->course.finish);
    tally->distance = x;
    if (rider_is_up(rider)) {
        tally->longest_clean_run = greater(tally->longest_clean_run, x - game->clean_from);
        tally->top_speed = greater(tally->top_speed, rider->speed);
    }
    int section = game->course.stretches[course_slot(&game->course, x)].section;
    if (section > tally->section && game->end == SKI_PLAYING) {
        tally->section = section;
        ski_events_add(
            events, (SkiEvent){.kind = SKI_EVENT_SECTION, .at = rider->position, .count = section});
    }
}

// ---- Time ----

static void run_timers(SkiGame *game, SkiEvents *events) {
    Rider *rider = &game->rider;
    game->press_time = approach(game->press_time, 0, TICK_SECONDS);
    // A jump that left in time may still add to the chain when it lands.
    rider->chain_time = approach(rider->chain_time, 0, TICK_SECONDS);
    if (rider->chain_time == 0 && rider->state != RIDER_FLYING) {
        rider->chain = 0;
    }
    // Nor is a ride taken away in mid-air.
    rider->ride_time = approach(rider->ride_time, 0, TICK_SECONDS);
    if (rider->ride != RIDE_NONE && rider->ride_time == 0 && rider->state != RIDER_FLYING) {
        outcome_dismount(game, SKI_EVENT_RIDE_OFF, events);
    }
}

static void chase(SkiGame *game) {
    double x = game->rider.position.x;
    double tension =
        0.3 * progress(game->rider.speed, SKI_TUNING.speed.start, SKI_TUNING.speed.top) +
        0.7 * progress(x, 0, game->course.finish);
    if (SKI_RULES[game->mode].avalanche) {
        avalanche_step(&game->avalanche, &game->conditions.terrain, seconds_played(game), x);
        tension = avalanche_nearness(&game->avalanche, x);
    } else {
        game->avalanche.x = x - OUT_OF_SIGHT;
    }
    game->tension = approach(game->tension, tension, TENSION_PER_SECOND * TICK_SECONDS);
}

// ---- The end ----

static SkiEnd end_reached(const SkiGame *game) {
    const Rider *rider = &game->rider;
    return rider->state == RIDER_FALLING && SKI_RULES[game->mode].chasms_end ? SKI_END_CHASM
           : game->avalanche.x >= rider->position.x                          ? SKI_END_AVALANCHE
           : rider->position.x >= game->course.finish                        ? SKI_END_FINISH
                                                                             : SKI_PLAYING;
}

static void end_round(SkiGame *game, SkiEnd end, SkiEvents *events) {
    SkiEvent event = {.kind = SKI_EVENT_END, .at = game->rider.position};
    if (end == SKI_END_FINISH) {
        double under_par = greater(SKI_TUNING.points.race_par - seconds_played(game), 0);
        event.points = (int)round(under_par * SKI_TUNING.points.per_second_under_par);
    }
    outcome_pay(game, event, events);
    game->end = end;
}

// ---- Rounds ----

void ski_place(SkiGame *game, double x, double speed) {
    course_start(&game->course, game->seed, SKI_RULES[game->mode].finish, x);
    game->rider = (Rider){
        .state = RIDER_SLIDING,
        .tilt = ground_tilt(terrain_at(&game->conditions.terrain, x)),
    };
    motion_place(game, x, speed);
    follow_rider(game, SKI_DEFAULT_AIM);
    double gap = SKI_RULES[game->mode].avalanche ? SKI_TUNING.avalanche.start_gap : OUT_OF_SIGHT;
    game->avalanche = (Avalanche){.x = x - gap, .speed = speed};
    game->clean_from = x;
}

void ski_start(SkiGame *game, SkiMode mode, uint64_t seed) {
    *game = (SkiGame){
        .mode = mode,
        .seed = seed,
        .conditions = {.physics = GAME_PHYSICS, .terrain = terrain_seeded(seed)},
    };
    ski_place(game, 0, SKI_TUNING.speed.start);
}

static void advance(SkiGame *game, SkiInput input, SkiEvents *events) {
    bool pressed = input.button && !game->button;
    double from_x = game->rider.position.x;
    game->button = input.button;
    if (pressed) {
        game->press_time = SKI_TUNING.jump.buffer + TICK_SECONDS;
    }
    motion_step(game, &input, pressed, events);
    encounters_step(game, from_x, events);
    run_timers(game, events);
    follow_rider(game, input.aim);
    count_progress(game, events);
    chase(game);
}

// The world moves on, but nothing counts.
static void play_out(SkiGame *game, SkiEvents *events) {
    SkiTally final = game->tally;
    if (game->end == SKI_END_AVALANCHE && game->rider.state == RIDER_SLIDING) {
        outcome_crash(game, events);
    }
    advance(game, SKI_NO_INPUT, events);
    game->tally = final;
}

void ski_step(SkiGame *game, const SkiInput *input, SkiEvents *events) {
    events->count = 0;
    if (game->end != SKI_PLAYING) {
        play_out(game, events);
        return;
    }
    game->ticks++;
    advance(game, (SkiInput){input->button, clamp(input->aim, 0, 1)}, events);
    SkiEnd end = end_reached(game);
    if (end != SKI_PLAYING) {
        end_round(game, end, events);
    }
}
