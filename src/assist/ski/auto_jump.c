#include "assist/ski/auto_jump.h"

#include <stddef.h>

#include "assist/ski/pilot.h"

const char *const AUTO_JUMP_STYLE_NAMES[JUMP_STYLES + 1] = {"best", "far", "flashy", "safe", NULL};

enum { SCOUT_STEPS_A_TICK = 120, GENERATIONS = 8 };

// Between the landing and the next obstacle, for the player to hop it: as much as can be had.
static const double ROOMS[] = {18, 8, 0};

// ---- Planning ----

static void plan_style(AutoJump *assist) {
    JumpAnswer answer = pareto_pick(&assist->pareto, &assist->chance.problem, assist->style);
    if (answer.allowed) {
        ski_plan_make(&assist->plan, &assist->chance, &answer.jump);
    }
}

static void plan_ramp(AutoJump *assist) {
    JumpAnswer answer = {0};
    for (int i = 0; i < COUNT_OF(ROOMS) && !answer.allowed; i++) {
        ski_chance_now(&assist->scout, ROOMS[i], &assist->chance);
        answer = jump_global(&assist->chance.problem);
    }
    ski_plan_make(&assist->plan, &assist->chance, &answer.jump);
    assist->stage = AUTO_JUMP_DONE;
    if (assist->style != JUMP_STYLE_BEST) {
        assist->plan.ready = false;
        assist->stage = AUTO_JUMP_EVOLVING;
        pareto_begin(&assist->pareto, &assist->chance.problem, assist->scout.seed);
    }
}

// The scout hops what is in its way, as the player will have to.
static void scout_ahead(AutoJump *assist) {
    SkiGame *scout = &assist->scout;
    for (int step = 0; step < SCOUT_STEPS_A_TICK && scout->end == SKI_PLAYING; step++) {
        Launch launch;
        Takeoff takeoff;
        if (ski_next_takeoff(scout, &launch, &takeoff) && launch == LAUNCH_RAMP) {
            plan_ramp(assist);
            return;
        }
        SkiInput input = pilot_ride(scout, 0);
        input.button = input.button || pilot_hop_due(scout);
        SkiEvents events;
        ski_step(scout, &input, &events);
    }
}

static void think(AutoJump *assist, const SkiGame *game) {
    if (assist->stage == AUTO_JUMP_SCOUTING) {
        scout_ahead(assist);
    } else if (assist->stage == AUTO_JUMP_EVOLVING) {
        pareto_step(&assist->pareto, &assist->chance.problem);
    }
    if (assist->stage == AUTO_JUMP_EVOLVING &&
        (assist->pareto.generation >= GENERATIONS || assist->chance.tick == game->ticks)) {
        // Should the front have nothing that is allowed, the best jump stands.
        assist->plan.ready = true;
        assist->stage = AUTO_JUMP_DONE;
        plan_style(assist);
    }
}

// A scout's forecast holds until the player does something that the scout did not.
static bool outdated(const AutoJump *assist, const SkiGame *game, JumpStyle style) {
    return game->ticks != assist->next_tick || style != assist->style ||
           game->rider.state != assist->state || game->tally.jumps != assist->jumps ||
           game->ticks == 0;
}

static void plan_anew(AutoJump *assist, const SkiGame *game, bool keep_showing) {
    assist->plan.ready = keep_showing;
    assist->scout = *game;
    assist->stage = AUTO_JUMP_SCOUTING;
}

// ---- Playing ----

static bool in_ramp_flight(const SkiGame *game) {
    return game->rider.state == RIDER_FLYING && game->rider.launch == LAUNCH_RAMP;
}

static SkiInput steer(const AutoJump *assist, const SkiGame *game, SkiInput player) {
    const SkiPlan *plan = &assist->plan;
    if (in_ramp_flight(game)) {
        return (SkiInput){
            pilot_ride(game, plan->flying ? plan->jump.flips : PILOT_ANY_FLIPS).button, player.aim};
    }
    if (plan->ready && ski_on_ramp(game)) {
        return plan->tick == game->ticks ? ski_plan_takeoff(plan) : (SkiInput){false, plan->aim};
    }
    return player;
}

SkiInput auto_jump_play(AutoJump *assist, const SkiGame *game, JumpStyle style, SkiInput player) {
    SkiPlan *plan = &assist->plan;
    bool at_ramp = ski_on_ramp(game) || in_ramp_flight(game);
    bool stale = outdated(assist, game, style);
    assist->taken_over = at_ramp && (assist->taken_over || player.button);
    assist->style = style;
    assist->state = game->rider.state;
    assist->jumps = game->tally.jumps;
    assist->next_tick = game->ticks + 1;

    plan->flying = ski_plan_is_flown(plan, game);
    if (assist->taken_over || game->end != SKI_PLAYING) {
        plan->ready = plan->flying = false;
        return player;
    }
    if (!plan->flying) {
        if (stale) {
            // The old arc to the same ramp stays up for the few ticks that a new one takes.
            plan_anew(assist, game,
                      plan->ready && game->ticks > 0 &&
                          plan->arc.flight.start.x > game->rider.position.x);
        }
        think(assist, game);
    }
    return steer(assist, game, player);
}
