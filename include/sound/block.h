// Sound is made a short block at a time. Pitches and envelopes are worked out once a block, and
// every change of level is a straight ramp across one, which is why nothing clicks.
#pragma once

constexpr int SAMPLE_RATE = 48000;
constexpr int BLOCK_FRAMES = 64;
constexpr double BLOCK_SECONDS = (double)BLOCK_FRAMES / SAMPLE_RATE;

typedef struct {
    double samples[BLOCK_FRAMES];
} Block;

// Where sounds are summed: the two speakers, and what goes to the reverb.
typedef struct {
    Block left, right, room;
} Bus;

// How much of a sound goes to each part of a bus.
typedef struct {
    double left, right, room;
} Placement;

// As loud at any `pan` (-1..1), and never in one ear alone.
Placement placement_at(double pan, double room);

// Each adds its last block or bus to its first, at a gain that ramps from `from` to `to`.
void block_add(Block *restrict sum, const Block *restrict block, double from, double to);
void bus_add(Bus *sum, const Bus *bus, double from, double to);
void bus_place(Bus *sum, const Block *block, Placement from, Placement to);

Placement placement_scale(Placement placement, double gain);
double block_peak(const Block *block);

// One block's step of a value that follows `target` about `lag` seconds behind.
double block_follow(double value, double target, double lag);
