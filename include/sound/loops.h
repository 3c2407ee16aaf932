// Sounds that go on for as long as the game keeps asking for them: bands of noise that glide after
// the level, pitch and pan that it last gave.
#pragma once

#include "sound/sounds.h"
#include "sound/source.h"

constexpr int LOOP_BANDS = 3;

typedef struct {
    double level, pitch, pan;
} LoopSetting;

typedef struct {
    LoopId id;
    LoopSetting wanted, heard;
    double lease; // seconds until it fades, unless it is refreshed
    Source bands[LOOP_BANDS];
    Placement placements[LOOP_BANDS];
} Loop;

Loop loop_silent(LoopId id);
void loop_refresh(Loop *loop, LoopSetting setting);

// False if it is silent, and added nothing.
bool loop_render(Loop *loop, Bus *bus);
