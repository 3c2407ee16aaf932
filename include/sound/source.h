// The raw material of every sound. A tone is a handful of sine waves, each dying at its own rate,
// as those of a string or a wooden bar do; with no wave near the sampling limit, it cannot alias.
// A noise is a band of hiss that may wander, or come in grains.
#pragma once

#include "core/rng.h"
#include "sound/block.h"

typedef enum {
    TONE_DROP,
    TONE_THUMP,
    TONE_WOOD,
    TONE_GOURD,
    TONE_MARIMBA,
    TONE_KALIMBA,
    TONE_BELL,
    TONE_STRING,
    TONE_PIANO,
    TONE_FLUTE,
    TONE_PAD,
    TONE_BASS,
    TONE_COUNT,

    NOISE_AIR = TONE_COUNT,
    NOISE_WHOOSH,
    NOISE_SQUELCH,
    NOISE_CRUNCH,
    NOISE_SPARKS,
    NOISE_RUBBLE,
    NOISE_SNOW,
    NOISE_GUST,
    NOISE_ROAR,
    TIMBRE_COUNT
} Timbre;

constexpr int MOST_PARTIALS = 8;

// Each partial is a point that spirals inward, one complex product a sample.
typedef struct {
    double x[MOST_PARTIALS], y[MOST_PARTIALS];
    double turn_x[MOST_PARTIALS], turn_y[MOST_PARTIALS];
    double age;
} Tone;

typedef struct {
    double band, low;
} Filter;

typedef struct {
    Rng rng;
    Filter band, top;
    double grain;                                    // the level of the latest one
    double drift, drift_from, drift_to, drift_share; // a smooth random walk in -1..1
} Noise;

typedef struct {
    Timbre timbre;
    double pitch; // that it was last tuned to
    union {
        Tone tone;
        Noise noise;
    };
} Source;

// Pitches are in hertz; a noise's is the middle of its band. `highest_pitch` is the most that
// `source_render` will be asked for.
Source source_start(Timbre timbre, double highest_pitch, uint64_t seed);
void source_render(Source *source, double pitch, Block *out);
