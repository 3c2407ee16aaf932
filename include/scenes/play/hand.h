// Turns a tick's controls into a game's input, whichever device the player is using.
#pragma once

#include "platform/controls.h"
#include "round/games.h"

typedef struct {
    bool armed;    // the press that started or resumed the round has been let go
    bool steering; // the stick or the arrows have the blade, not the pointer
    Vec2 blade;    // where they have put it, in stage units
    Vec2 blade_velocity;
    double aim;
} Hand;

Hand hand_start();

// `buttonless` is the setting that lets a fast swipe cut.
Input hand_input(Hand *hand, GameKind game, const Controls *controls, bool buttonless);
