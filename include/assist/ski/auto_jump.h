// Auto-jump takes each ramp for the player, at the best angle, and lands it. The player still hops
// rocks and chasms, and a press on the ramp or in the air takes that jump over.
//
// It starts as all zeroes, at any moment of a round, and is plain data. Call it once a tick:
//
//     SkiInput input = auto_jump_play(&assist, &game, style, player_input);
//     ski_step(&game, &input, &events);
#pragma once

#include "assist/jump/pareto.h"
#include "assist/ski/plan.h"

typedef enum { AUTO_JUMP_SCOUTING, AUTO_JUMP_EVOLVING, AUTO_JUMP_DONE } AutoJumpStage;

// What a plan was made for. A scout's forecast holds until the player does something that the scout
// did not, and then one of these changes.
typedef struct {
    JumpStyle style;
    RiderState state;
    bool on_ramp;
    int jumps, rocks_met;
} AutoJumpPremise;

typedef struct {
    SkiPlan plan;    // for the next ramp, or the flight under way
    bool taken_over; // the player has this jump

    AutoJumpPremise premise;
    int last_tick; // the game's `ticks` after the last step, or 0 before the first
    AutoJumpStage stage;
    SkiGame scout; // a copy of the game, sent ahead to the ramp
    SkiChance chance;
    Jump best;
    Pareto pareto;
} AutoJump;

SkiInput auto_jump_play(AutoJump *assist, const SkiGame *game, JumpStyle style, SkiInput player);

// Whether this moment is auto-jump's to play: on a ramp, or in the air from one.
bool auto_jump_is_in_charge(const SkiGame *game);
