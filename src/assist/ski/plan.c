#include "assist/ski/plan.h"

// No flight is longer, even a heron's at top speed.
constexpr double FARTHEST = 300;

// Flips count only if they land perfectly.
constexpr Caution CAUTION = {.turn = 20, .risk = 0.01, .metres = 0.3};

static void add_obstacle(JumpProblem *problem, Hazard obstacle, double room) {
    double x = problem->takeoff.x;
    if (obstacle.to > x && obstacle.from < x + FARTHEST) {
        jump_add_hazard(problem, obstacle);
        if (room > 0) {
            jump_add_hazard(problem, (Hazard){obstacle.from - room, obstacle.from, 0});
        }
    }
}

// Rocks that stand in a row make one obstacle.
static void add_rocks(JumpProblem *problem, const Stretch *stretch, double room) {
    for (int i = 0; i < stretch->rock_count;) {
        const Rock *rock = &stretch->rocks[i];
        Hazard row = {rock_from(rock), rock_to(rock), 0};
        for (; i < stretch->rock_count && rock_from(rock) < row.to + rock->width; i++, rock++) {
            row.to = rock_to(rock);
            row.height = greater(row.height, rock_clearance(rock));
        }
        add_obstacle(problem, row, room);
    }
}

static void add_hazards(JumpProblem *problem, const Course *course, double room) {
    for (int slot = course_slot(course, problem->takeoff.x); slot < COURSE_STRETCHES; slot++) {
        const Stretch *stretch = &course->stretches[slot];
        for (int i = 0; i < stretch->chasm_count; i++) {
            const Chasm *chasm = &stretch->chasms[i];
            bool ramp_leads_in = chasm->from < stretch->ramp.lip + room;
            add_obstacle(problem, (Hazard){chasm->from, chasm->to, 0}, ramp_leads_in ? 0 : room);
        }
        add_rocks(problem, stretch, room);
    }
}

// Flights take shorter steps when there are gusts about, so those out of reach are left out.
static void drop_far_gusts(Wind *wind, double x) {
    int kept = 0;
    for (int i = 0; i < wind->gust_count; i++) {
        Gust gust = wind->gusts[i];
        if (gust.centre + gust.reach > x && gust.centre - gust.reach < x + FARTHEST) {
            wind->gusts[kept++] = gust;
        }
    }
    wind->gust_count = kept;
}

bool ski_chance_now(const SkiGame *game, double room, SkiChance *chance) {
    Takeoff takeoff;
    if (!ski_next_takeoff(game, &chance->launch, &takeoff)) {
        return false;
    }
    chance->tick = game->ticks;
    chance->problem = jump_problem(&game->conditions, takeoff);
    chance->problem.most_angle = ski_aim_limit(chance->launch);
    chance->problem.caution = CAUTION;
    drop_far_gusts(&chance->problem.conditions.wind, takeoff.x);
    add_hazards(&chance->problem, &game->course, room);
    return true;
}

void ski_plan_make(SkiPlan *plan, const SkiChance *chance, const Jump *jump) {
    plan->ready = true;
    plan->flying = false;
    plan->launch = chance->launch;
    plan->tick = chance->tick;
    plan->aim = jump->angle / ski_aim_limit(chance->launch);
    plan->jump = *jump;
    jump_arc(&chance->problem, jump->angle, &plan->arc);
}

bool ski_plan_is_flown(const SkiPlan *plan, const SkiGame *game) {
    const Rider *rider = &game->rider;
    return plan->ready && rider->state == RIDER_FLYING && rider->launch == plan->launch &&
           vec2_distance(rider->landing.now.position, plan->jump.landing) < 0.5;
}

SkiInput ski_plan_takeoff(const SkiPlan *plan) {
    return (SkiInput){plan->launch == LAUNCH_HOP || plan->jump.hold > 0, plan->aim};
}
