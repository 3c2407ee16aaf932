#include "ski/outcomes.h"

#include "ski/motion.h"
#include "ski/tuning.h"

// A crest that lifts the rider for less is a bump in the snow, with no landing to speak of.
constexpr double LEAST_AIRTIME = 0.3;

// ---- Points ----

int ski_multiplier(const SkiGame *game) {
    return lesser_int(1 + game->rider.chain, SKI_TUNING.chain.most_multiplier);
}

void outcome_chain(SkiGame *game) {
    game->rider.chain++;
    game->rider.chain_time = SKI_TUNING.chain.seconds;
    game->tally.best_chain = greater_int(game->tally.best_chain, game->rider.chain);
}

static void break_chain(Rider *rider) {
    rider->chain = 0;
    rider->chain_time = 0;
    rider->boost = 0;
}

void outcome_pay(SkiGame *game, SkiEvent event, SkiEvents *events) {
    event.points = game->end == SKI_PLAYING ? event.points : 0;
    game->score += event.points;
    ski_events_add(events, event);
}

// ---- Mishaps ----

void outcome_dismount(SkiGame *game, SkiEventKind why, SkiEvents *events) {
    Rider *rider = &game->rider;
    ski_events_add(events, (SkiEvent){.kind = why, .at = rider->position, .ride = rider->ride});
    rider->ride = RIDE_NONE;
    rider->ride_time = 0;
}

static void go_down(SkiGame *game, RiderState state, double seconds, SkiEventKind kind,
                    SkiEvents *events) {
    Rider *rider = &game->rider;
    rider_enter(rider, state);
    rider->down_time = seconds;
    break_chain(rider);
    ski_events_add(events, (SkiEvent){.kind = kind, .at = rider->position});
}

void outcome_crash(SkiGame *game, SkiEvents *events) {
    game->tally.crashes++;
    go_down(game, RIDER_TUMBLING, SKI_TUNING.crash.seconds, SKI_EVENT_CRASH, events);
}

void outcome_hit(SkiGame *game, SkiEvents *events) {
    if (game->rider.ride == RIDE_NONE) {
        outcome_crash(game, events);
        return;
    }
    game->rider.spared_to = game->rider.position.x + SKI_TUNING.crash.spared;
    outcome_dismount(game, SKI_EVENT_RIDE_LOST, events);
}

void outcome_fall(SkiGame *game, SkiEvents *events) {
    Rider *rider = &game->rider;
    if (rider->ride != RIDE_NONE) {
        rider->carried_to = course_next_chasm(&game->course, rider->position.x)->to;
        outcome_dismount(game, SKI_EVENT_RIDE_LOST, events);
        return;
    }
    game->tally.chasm_falls++;
    go_down(game, RIDER_FALLING, SKI_TUNING.crash.fall_seconds, SKI_EVENT_CHASM_FALL, events);
}

// ---- Landings ----

static void count_landing(SkiTally *tally, const Jump *jump, int points) {
    tally->flips += jump->flips;
    tally->most_flips = greater_int(tally->most_flips, jump->flips);
    tally->perfect_landings += jump->flips > 0 && jump->grade == LANDING_PERFECT;
    tally->hard_landings += jump->risky;
    tally->stumbles += jump->grade == LANDING_STUMBLE;
    tally->best_jump_points = greater_int(tally->best_jump_points, points);
    if (jump->grade != LANDING_CRASH) {
        tally->longest_jump = greater(tally->longest_jump, jump->distance);
        tally->longest_airtime = greater(tally->longest_airtime, jump->airtime);
    }
}

static void pay_landing(SkiGame *game, const Jump *jump, SkiEvents *events) {
    int multiplier = ski_multiplier(game);
    int points = jump->grade == LANDING_CRASH ? 0 : (int)round(jump->points) * multiplier;
    count_landing(&game->tally, jump, points);
    outcome_pay(game,
                (SkiEvent){.kind = SKI_EVENT_LANDING,
                           .at = jump->landing,
                           .count = multiplier,
                           .points = points,
                           .launch = game->rider.launch,
                           .jump = *jump},
                events);
}

static void reward_tricks(SkiGame *game, const Jump *jump) {
    Rider *rider = &game->rider;
    if (jump->flips > 0) {
        double burst = SKI_TUNING.boost.per_flip * jump->flips +
                       (jump->grade == LANDING_PERFECT ? SKI_TUNING.boost.for_perfect : 0);
        rider->boost = lesser(rider->boost + burst, SKI_TUNING.boost.most);
    }
    if (jump->flips > 0 || rider->cleared > 0) {
        outcome_chain(game);
    }
}

void outcome_land(SkiGame *game, SkiEvents *events) {
    Rider *rider = &game->rider;
    double x = rider->position.x;
    if (course_chasm_at(&game->course, x) && x >= rider->carried_to) {
        outcome_fall(game, events);
        if (rider->state == RIDER_FALLING) {
            return;
        }
    }
    Jump jump = jump_judge(&game->conditions.physics, &rider->flight, rider->pose);
    if (rider->launch != LAUNCH_CREST || jump.airtime >= LEAST_AIRTIME) {
        rider->grade = jump.grade;
        pay_landing(game, &jump, events);
    }
    bool clean = jump.grade <= LANDING_CLEAN;
    double speed = jump.speed_after * (clean ? 1 : SKI_TUNING.crash.stumble_keeps);
    rider_enter(rider, RIDER_SLIDING);
    motion_place(game, x, clamp(speed, course_least_speed(&game->course, x), SKI_TUNING.speed.top));
    if (clean) {
        reward_tricks(game, &jump);
    } else {
        break_chain(rider);
    }
    if (jump.grade == LANDING_CRASH) {
        outcome_hit(game, events);
    }
}
