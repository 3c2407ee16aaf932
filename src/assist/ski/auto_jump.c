#include "assist/ski/auto_jump.h"

#include "assist/ski/pilot.h"

constexpr int SCOUT_STEPS_A_TICK = 120;
constexpr int GENERATIONS = 8;

// Between the landing and the next obstacle, for the player to hop it: as much as can be had.
static const double ROOMS[] = {18, 8, 0};

// ---- Planning ----

static void settle(AutoJump *assist, const Jump *jump) {
    ski_plan_make(&assist->plan, &assist->chance, jump);
    assist->stage = AUTO_JUMP_DONE;
}

static void plan_ramp(AutoJump *assist) {
    JumpAnswer answer = {};
    for (int i = 0; i < COUNT_OF(ROOMS) && !answer.allowed; i++) {
        ski_chance_now(&assist->scout, ROOMS[i], &assist->chance);
        answer = jump_global(&assist->chance.problem);
    }
    assist->best = answer.jump;
    if (assist->premise.style == JUMP_STYLE_BEST) {
        settle(assist, &assist->best);
    } else {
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
    assist->plan.ready = assist->plan.ready && scout->end == SKI_PLAYING;
}

static void think(AutoJump *assist, const SkiGame *game) {
    if (assist->stage == AUTO_JUMP_SCOUTING) {
        scout_ahead(assist);
    } else if (assist->stage == AUTO_JUMP_EVOLVING) {
        pareto_step(&assist->pareto, &assist->chance.problem);
    }
    if (assist->stage == AUTO_JUMP_EVOLVING &&
        (assist->pareto.generation >= GENERATIONS || assist->chance.tick == game->ticks)) {
        JumpAnswer pick =
            pareto_pick(&assist->pareto, &assist->chance.problem, assist->premise.style);
        settle(assist, pick.allowed ? &pick.jump : &assist->best);
    }
}

// Notes the present premise, and says whether the last one still held.
static bool premise_holds(AutoJump *assist, const SkiGame *game, JumpStyle style) {
    AutoJumpPremise was = assist->premise;
    AutoJumpPremise now = {style, game->rider.state, ski_on_ramp(game), game->tally.jumps,
                           game->tally.rocks_hit + game->tally.rocks_smashed};
    assist->premise = now;
    return was.style == now.style && was.state == now.state && was.on_ramp == now.on_ramp &&
           was.jumps == now.jumps && was.rocks_met == now.rocks_met;
}

// ---- Playing ----

static bool in_ramp_flight(const SkiGame *game) {
    return game->rider.state == RIDER_FLYING && game->rider.launch == LAUNCH_RAMP;
}

bool auto_jump_is_in_charge(const SkiGame *game) {
    return ski_on_ramp(game) || in_ramp_flight(game);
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
    bool followed = game->ticks > 0 && game->ticks == assist->last_tick;
    bool current = premise_holds(assist, game, style) && followed;
    assist->last_tick = game->ticks + 1;
    assist->taken_over =
        auto_jump_is_in_charge(game) && ((followed && assist->taken_over) || player.button);

    plan->flying = ski_plan_is_flown(plan, game);
    if (assist->taken_over || game->end != SKI_PLAYING) {
        plan->ready = plan->flying = false;
        return player;
    }
    if (!plan->flying) {
        if (!current) {
            // The old arc from the same ramp stays up for the few ticks that a new one takes.
            plan->ready =
                plan->ready && followed && plan->arc.flight.start.x > game->rider.position.x;
            assist->scout = *game;
            assist->stage = AUTO_JUMP_SCOUTING;
        }
        think(assist, game);
    }
    return steer(assist, game, player);
}
