#include "assist/ski/appraisal.h"

// In the points of the solvers' score.
static const struct {
    double second;       // what the bot usually earns in one
    double coin, ride;   //
    double ramp;         // lost by flying past one
    double no_trick;     // the chain may lapse
    double haste;        // for jumping again before `breath` is over
    double breath;       // seconds on the snow, which spend the boost and show the landing
    double speed, metre; // for each m/s and each metre gained, on top of w, when hard pressed
    double hard;         // a hard landing is ugly, beyond what it costs
    double softening;    // more for each m/s, in a second search for a jump that avoids one
    double cramped;      // a landing that leaves no `room` to jump again
    double room;         // metres
    double disaster;
} WORTH = {
    .second = 60,
    .coin = 8,
    .ride = 400,
    .ramp = 450,
    .no_trick = 80,
    .haste = 200,
    .breath = 0.6,
    .speed = 60,
    .metre = 120,
    .hard = 300,
    .softening = 40,
    .cramped = 2000,
    .room = 10,
    .disaster = 1e5,
};

// More would gain a race little time, and cost it ramps and flips.
constexpr double RACING_URGENCY = 0.15;

// 0 with time to play, 1 when only speed matters.
static double urgency(const SkiGame *game) {
    if (isfinite(game->course.finish)) {
        return RACING_URGENCY;
    }
    return smooth_progress(avalanche_nearness(&game->avalanche, game->rider.position.x), 0.15, 0.6);
}

static bool collects(const Arc *arc, Vec2 thing, double radius) {
    return thing.x > arc->flight.start.x && thing.x < arc->flight.now.position.x &&
           rider_reaches(arc_at(arc, arc_time_passing(arc, thing.x)).position, thing, 0.9 * radius);
}

static double worth_of_course(const Course *course, const Arc *arc) {
    double from = arc->flight.start.x, to = arc->flight.now.position.x, worth = 0;
    for (int slot = course_slot(course, from); slot <= course_slot(course, to); slot++) {
        const Stretch *stretch = &course->stretches[slot];
        const Pickup *pickup = &stretch->pickup;
        if (pickup->ride != RIDE_NONE && !pickup->taken &&
            collects(arc, pickup->at, PICKUP_RADIUS)) {
            worth += WORTH.ride;
        }
        for (int i = 0; i < stretch->coin_count; i++) {
            worth += collects(arc, stretch->coins[i].at, COIN_RADIUS) ? WORTH.coin : 0;
        }
        // To land on a ramp is to miss most of it.
        worth -= stretch->ramp.foot > from && stretch->ramp.foot < to ? WORTH.ramp : 0;
    }
    return worth;
}

static double worth_of_plan(const SkiGame *game, const SkiPlan *plan, double glided) {
    const Jump *jump = &plan->jump;
    double gained = jump->distance - jump->airtime * game->rider.velocity.x;
    double worth = jump->score + worth_of_course(&game->course, &plan->arc) +
                   urgency(game) * WORTH.metre * gained - WORTH.second * (glided + jump->airtime);
    worth -= jump->risky ? WORTH.hard : 0;
    worth -= jump->flips == 0 ? WORTH.no_trick : 0;
    worth -= jump->grade > LANDING_CLEAN ? WORTH.cramped : 0;
    return worth - WORTH.haste * progress(glided, WORTH.breath, 0);
}

// The best jump for one who minds the loss of speed more, with the score that the problem gives it.
static JumpAnswer solve_softly(const JumpProblem *problem) {
    JumpProblem softer = *problem;
    softer.conditions.physics.speed_value += WORTH.softening;
    JumpAnswer answer = jump_global(&softer);
    answer.jump = jump_try(problem, answer.jump.angle).jump;
    return answer;
}

static bool solve(const SkiGame *game, double room, SkiPlan *plan) {
    SkiChance chance;
    ski_chance_now(game, room, &chance);
    chance.problem.conditions.physics.speed_value += urgency(game) * WORTH.speed;
    JumpAnswer answer = jump_global(&chance.problem);
    if (answer.allowed && answer.jump.risky) {
        answer = solve_softly(&chance.problem);
    }
    ski_plan_make(plan, &chance, &answer.jump);
    return answer.allowed;
}

void appraise_takeoff(const SkiGame *game, double glided, SkiPlan *plan, double *value) {
    SkiPlan candidate;
    double worth = 0;
    if (!solve(game, WORTH.room, &candidate)) {
        if (*value > -WORTH.cramped / 2) {
            return;
        }
        worth = solve(game, 0, &candidate) ? -WORTH.cramped : -WORTH.disaster;
    }
    worth += worth_of_plan(game, &candidate, glided);
    if (worth > *value) {
        *value = worth;
        *plan = candidate;
    }
}
