#include "round/round.h"

#include <string.h>

void round_resume(Round *round, RoundPlan plan, const World *world) {
    memset(round, 0, sizeof *round);
    round->plan = plan;
    round->practice = true;
    round->before = *world;
    round->now = *world;
    fruit_hint_start(&round->hint, CUT_EXACT);
    round->input = GAMES[plan.game].no_input;
}

void round_start(Round *round, RoundPlan plan) {
    World world;
    GAMES[plan.game].start(&world, plan.mode, plan.seed);
    round_resume(round, plan, &world);
    round->practice = false;
    if (plan.game == GAME_SKI && plan.mode == SKI_RACE) {
        round->ghost = (Ghost){.racing = true, .before = world.ski, .now = world.ski};
        ski_bot_start(&round->ghost.bot, SKI_BOT_BEST);
    }
}

static void step_ghost(Ghost *ghost) {
    SkiEvents events;
    SkiInput input = ski_bot_play(&ghost->bot, &ghost->now);
    ghost->before = ghost->now;
    ski_step(&ghost->now, &input, &events);
}

static Input choose_input(Round *round, const Input *player) {
    const Game *game = &GAMES[round->plan.game];
    if (round->autoplay && !round->bot_playing) {
        game->start_bot(&round->bot, BOT_BEST, &round->now);
    }
    round->bot_playing = round->autoplay;
    if (round->autoplay) {
        return game->play_bot(&round->bot, &round->now);
    }
    if (round->assist && round->plan.game == GAME_SKI) {
        return (Input){.ski = auto_jump_play(&round->auto_jump, &round->now.ski, round->jump_style,
                                             player->ski)};
    }
    return *player;
}

void round_step(Round *round, const Input *player) {
    if (!round_standing(round).over) {
        round->assisted |= round->assist;
        round->autoplayed |= round->autoplay;
    }
    round->input = choose_input(round, player);
    round->before = round->now;
    GAMES[round->plan.game].step(&round->now, &round->input, &round->events);

    if (round->ghost.racing) {
        step_ghost(&round->ghost);
    }
    if (round->assist && round->plan.game == GAME_FRUIT) {
        round->hint.method = round->hint_method;
        fruit_hint_update(&round->hint, &round->now.fruit);
    } else {
        fruit_hint_start(&round->hint, round->hint_method);
    }
}

Standing round_standing(const Round *round) {
    return GAMES[round->plan.game].standing(&round->now);
}

const SkiPlan *round_jump_plan(const Round *round) {
    if (round->plan.game != GAME_SKI || !round->assist) {
        return nullptr;
    }
    const SkiPlan *plan = round->bot_playing ? &round->bot.ski.plan : &round->auto_jump.plan;
    return plan->ready ? plan : nullptr;
}
