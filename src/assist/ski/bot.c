#include "assist/ski/bot.h"

#include <stddef.h>

#include "assist/ski/appraisal.h"
#include "assist/ski/pilot.h"

// Work is counted in the scout's steps.
constexpr int WORK_A_TICK = 120;
constexpr int WORK_OF_A_SEARCH = 50;
constexpr int TICKS_BETWEEN_TRIES = 8;
constexpr int TICKS_OF_PATIENCE = 120;
constexpr double SIGHT = 150;     // metres
constexpr double GREEDY_ROOM = 8; // between a landing and the next obstacle
constexpr double PASSABLE = -500; // a value below this is worth scouting on to avoid
constexpr double AIM_PER_SECOND = 4;

// ---- Choosing ----

// Each of these looks at the take-off that is open to the scout, and returns the work that it did.
typedef int Chooser(SkiBot *bot, Launch launch);

static int choose_greedily(SkiBot *bot, Launch launch) {
    if (launch == LAUNCH_HOP && !pilot_hop_due(&bot->scout)) {
        return 0;
    }
    SkiChance chance;
    ski_chance_now(&bot->scout, GREEDY_ROOM, &chance);
    chance.problem.caution = PLAYING_CAUTION;
    Jump jump = launch == LAUNCH_RAMP
                    ? jump_two_stage(&chance.problem, nullptr).jump
                    : jump_try(&chance.problem, SKI_DEFAULT_AIM * ski_aim_limit(launch)).jump;
    ski_plan_make(&bot->next, &chance, &jump);
    bot->scouting = false;
    return WORK_OF_A_SEARCH;
}

static int choose_best(SkiBot *bot, Launch launch) {
    if (launch == LAUNCH_HOP && bot->glided % TICKS_BETWEEN_TRIES != 0) {
        return 0;
    }
    appraise_takeoff(&bot->scout, bot->glided * TICK_SECONDS, &bot->next, &bot->next_value);
    bool content = bot->next.ready && bot->next.jump.flips > 0 && bot->next_value > PASSABLE;
    bot->scouting = launch == LAUNCH_HOP && !(content && bot->glided >= TICKS_OF_PATIENCE);
    return WORK_OF_A_SEARCH;
}

static Chooser *const CHOOSERS[SKI_BOT_KINDS] = {
    [SKI_BOT_GREEDY] = choose_greedily,
    [SKI_BOT_BEST] = choose_best,
};

// ---- Scouting ----

static void send_scout(SkiBot *bot, const SkiGame *game) {
    bot->scout = *game;
    bot->scouting = true;
    bot->glided = 0;
    bot->next.ready = false;
    bot->next_value = -INFINITY;
}

static bool had_a_mishap(const SkiEvents *events) {
    for (int i = 0; i < events->count; i++) {
        SkiEventKind kind = events->list[i].kind;
        if (kind == SKI_EVENT_CRASH || kind == SKI_EVENT_CHASM_FALL ||
            kind == SKI_EVENT_RIDE_LOST) {
            return true;
        }
    }
    return false;
}

// The scout rides just as the bot will if it makes no jump, so every take-off that the scout passes
// will be open to the bot at the same tick, to the last digit.
static void scout_ahead(SkiBot *bot, const SkiGame *game) {
    SkiGame *scout = &bot->scout;
    for (int work = 0; bot->scouting && work < WORK_A_TICK; work++) {
        if (scout->rider.position.x > game->rider.position.x + SIGHT) {
            return;
        }
        Launch launch;
        Takeoff takeoff;
        if (ski_next_takeoff(scout, &launch, &takeoff) &&
            (!scout->button || launch == LAUNCH_RAMP)) {
            work += CHOOSERS[bot->kind](bot, launch);
            bot->glided++;
        }
        SkiInput input = pilot_ride(scout, bot->flips);
        SkiEvents events;
        ski_step(scout, &input, &events);
        if (scout->end != SKI_PLAYING || (had_a_mishap(&events) && bot->next.ready)) {
            bot->scouting = false;
        }
    }
}

// ---- Playing ----

void ski_bot_start(SkiBot *bot, SkiBotKind kind) {
    *bot = (SkiBot){.kind = kind, .next_tick = -1};
}

static void keep_up(SkiBot *bot, const SkiGame *game) {
    if (game->ticks != bot->next_tick) {
        bot->plan.ready = false;
        bot->flips = PILOT_ANY_FLIPS;
        send_scout(bot, game);
    } else if (bot->next.ready && bot->next.tick < game->ticks) {
        bot->flips = bot->next.jump.flips;
        send_scout(bot, game);
    }
    bot->next_tick = game->ticks + 1;
}

SkiInput ski_bot_play(SkiBot *bot, const SkiGame *game) {
    if (!CHOOSERS[bot->kind] || game->end != SKI_PLAYING) {
        bot->plan.ready = false;
        return SKI_NO_INPUT;
    }
    keep_up(bot, game);
    scout_ahead(bot, game);

    const SkiPlan *next = &bot->next;
    bool takes_off = next->ready && next->tick == game->ticks;
    bot->plan.flying = ski_plan_is_flown(&bot->plan, game);
    if (!bot->plan.flying) {
        bool chosen = next->ready && (!bot->scouting || takes_off);
        if (chosen && !(bot->plan.ready && bot->plan.tick == next->tick)) {
            bot->plan = *next;
        }
        bot->plan.ready = chosen;
    }
    if (takes_off) {
        return ski_plan_takeoff(next);
    }
    double aim = game->rider.aim / game->rider.aim_limit;
    return (SkiInput){
        .button = pilot_ride(game, bot->flips).button,
        .aim =
            approach(aim, next->ready ? next->aim : SKI_DEFAULT_AIM, AIM_PER_SECOND * TICK_SECONDS),
    };
}
