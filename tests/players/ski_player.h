// Simulated players of Ski. They use one button and the default aim, and all have the same habits:
// hop what is in the way, hop on open snow to keep the chain, and try as many flips as they trust
// themselves to land. They differ only in how fast they react and how far off they are.
#pragma once

#include "core/rng.h"
#include "ski/game.h"

typedef struct {
    const char *name;
    double reaction;  // seconds from a landing or a take-off to the next press, and between taps
    double timing;    // seconds, at 1σ, of each press and release
    double judgement; // the share, at 1σ, by which the spin that a flight allows is misjudged
} SkiSkill;

constexpr int SKI_SKILL_COUNT = 3;
extern const SkiSkill SKI_SKILLS[SKI_SKILL_COUNT]; // the weakest first

typedef struct {
    SkiSkill skill;
    Rng rng;
    int jumps;        // the game's count when the errors below were drawn
    RiderState state; //
    double early;     // seconds by which the next hop will be
    double let_go;    // the `turned` at which this flight's hold ends
    double tapped;    // the rider's `state_time` at the last tap
} SkiPlayer;

SkiPlayer ski_player(SkiSkill skill, uint64_t seed);
SkiInput ski_player_play(SkiPlayer *player, const SkiGame *game);

// Anything that plays: `state` is its own.
typedef SkiInput SkiDriver(void *state, const SkiGame *game);

SkiDriver ski_drive_player; // a SkiPlayer
SkiDriver ski_drive_bot;    // a SkiBot

// A cheap trick: the button goes down and up in a rhythm, whatever is ahead.
typedef struct {
    int down, up; // ticks
    double aim;
} SkiRhythm;

SkiDriver ski_drive_rhythm;

// An endless round, played to its end or for `seconds`.
SkiGame ski_play_endless(uint64_t seed, double seconds, SkiDriver *driver, void *state);
