// The last two things that happen to the mix: a reverb and a limiter. Zeroed, each is ready.
#pragma once

#include "sound/block.h"

// After its input stops, the reverb is too faint for a 16-bit sample within this time.
constexpr double REVERB_TAIL_SECONDS = 3.0;
constexpr int REVERB_LINES = 8;
constexpr int REVERB_DIFFUSERS = 3;
constexpr int REVERB_MEMORY = 4096; // samples; a power of two

typedef struct {
    double diffusers[REVERB_DIFFUSERS][REVERB_MEMORY];
    double lines[REVERB_LINES][REVERB_MEMORY];
    double dulled[REVERB_LINES];
    double rumble;
    unsigned now;
} Reverb;

// Adds the echoes of the bus's `room` to its left and right.
void reverb_render(Reverb *reverb, Bus *bus);

// -1.5 dBFS, which leaves room for the peaks between samples.
constexpr double LIMITER_CEILING = 0.84;

typedef struct {
    Bus held;
    double held_peak;
    double reduction; // 1 less the gain
} Limiter;

// Holds the bus back for one block, so as to turn down smoothly before a peak and not clip it.
void limiter_render(Limiter *limiter, Bus *bus);
