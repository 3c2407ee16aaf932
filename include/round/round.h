// One round of either game, with whoever helps to play it: the assist, the autoplay bot and, in a
// race, the ghost. It is plain data, apart from the network that it borrows.
//
//     round_start(&round, (RoundPlan){.game = GAME_SKI, .seed = 7});
//     round.assist = true; // at any time
//     round_step(&round, &what_the_player_did);
#pragma once

#include "assist/fruit/hint.h"
#include "assist/jump/network.h"
#include "assist/ski/auto_jump.h"
#include "round/games.h"

typedef struct {
    GameKind game;
    int mode; // a FruitMode or a SkiMode
    uint64_t seed;
    bool daily; // the seed is a date, YYYYMMDD
} RoundPlan;

// The `best` bot, on a mountain of its own that is the same as the player's.
typedef struct {
    bool racing;
    SkiGame before, now;
    SkiBot bot;
} Ghost;

typedef struct {
    RoundPlan plan;

    // The owner sets these, whenever it likes.
    bool assist, autoplay;
    CutMethod hint_method;
    JumpStyle jump_style;
    const Network *network; // for the ribbon on the snow; may be null

    // What decides the records that the round may set.
    bool assisted, autoplayed; // for any tick before its end
    bool practice;             // it was resumed from the middle of another

    World before, now; // either side of the last tick
    Input input;       // what was played in that tick, by whoever played it
    Events events;

    bool bot_playing;
    Bot bot;
    FruitHint hint;     // while `assist` is on in Fruit
    AutoJump auto_jump; // while `assist` is on in Ski and a person is playing
    Ghost ghost;
} Round;

void round_start(Round *round, RoundPlan plan);

// Starts from the middle of a round that had this plan, as practice, and with no ghost.
void round_resume(Round *round, RoundPlan plan, const World *world);

// One tick. Autoplay ignores the player's input, and auto-jump may change it.
void round_step(Round *round, const Input *player);

Standing round_standing(const Round *round);

// The jump that the assist should show in Ski, or null.
const SkiPlan *round_jump_plan(const Round *round);
