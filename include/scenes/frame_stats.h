// How long frames take, for F3, `--stats` and the benchmark. Its size does not grow with time.
#pragma once

#include <stdint.h>

#include "draw/canvas.h"

constexpr int DURATION_BUCKETS = 1536;

// Each bucket is 1% longer than the last, from 10 microseconds up.
typedef struct {
    uint32_t buckets[DURATION_BUCKETS];
    long count;
    double recent; // a running mean
} Durations;

void durations_add(Durations *durations, double seconds);

typedef struct {
    long ticks;
    double started, startup; // the clock at launch, and the seconds to the first frame
    double last_presented;
    Durations frames; // whole frames, with waiting left out
    Durations work;   // simulation, assist and building the frame
    Durations intervals;
} FrameStats;

// Times on `clock_seconds`.
void frame_stats_add(FrameStats *stats, double begun, double built, double presented);

// Seconds, to within 1%. `share` is 0..1.
double durations_percentile(const Durations *durations, double share);

void frame_stats_draw(const FrameStats *stats, Canvas *canvas, const char *renderer);
