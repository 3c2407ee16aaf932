// The bots that play Ski, through the same input as a player. docs/auto-jump.md has the method.
//
// A bot is plain data, and can start at any moment of a round. Call it once a tick:
//
//     ski_bot_start(&bot, SKI_BOT_BEST);
//     SkiInput input = ski_bot_play(&bot, &game);
#pragma once

#include "assist/ski/plan.h"

typedef enum {
    SKI_BOT_IDLE,   // gives no input
    SKI_BOT_GREEDY, // hops what is in its way, and takes ramps by `two-stage`
    SKI_BOT_BEST,   // chooses where to jump, and how
    SKI_BOT_KINDS
} SkiBotKind;

typedef struct {
    SkiBotKind kind;
    SkiPlan plan; // the next jump, or the flight under way

    int next_tick; // a game at any other tick has been played by someone else
    SkiGame scout; // a copy of the game, sent ahead to try each take-off
    bool scouting;
    int flips;    // at most, in the flight under way
    int glided;   // ticks since the scout last landed
    SkiPlan next; // the best that the scout has found
    double next_value;
} SkiBot;

void ski_bot_start(SkiBot *bot, SkiBotKind kind);
SkiInput ski_bot_play(SkiBot *bot, const SkiGame *game);
