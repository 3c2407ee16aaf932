#include "sound/timbres.h"

// A tone reads: vibrato, then its partials. A partial reads: ratio, level, damping.
// clang-format off
static const ToneRecipe TONES[TONE_COUNT] = {
    [TONE_DROP]    = {0, {{1, 1, 0}, {2, 0.06, 20}}},
    // The overtones are what a laptop's speakers can play of it.
    [TONE_THUMP]   = {0, {{1, 1, 0}, {2, 0.4, 9}, {3.1, 0.18, 20}, {4.7, 0.08, 40}}},
    [TONE_WOOD]    = {0, {{1, 0.8, 22}, {1.58, 0.3, 45}, {2.57, 0.4, 55}, {4.2, 0.18, 90}}},
    [TONE_GOURD]   = {0, {{1, 0.9, 9}, {1.59, 0.35, 20}, {2.14, 0.3, 26}, {2.65, 0.16, 36},
                          {3.5, 0.1, 50}}},
    [TONE_MARIMBA] = {0, {{1, 1, 4}, {2, 0.07, 9}, {3.99, 0.34, 17}, {6.7, 0.05, 70},
                          {9.9, 0.08, 48}}},
    [TONE_KALIMBA] = {0, {{1, 1, 2.6}, {2, 0.17, 5}, {3, 0.08, 8}, {5.95, 0.13, 26},
                          {8.6, 0.04, 60}}},
    [TONE_BELL]    = {0, {{1, 0.75, 2}, {1.004, 0.25, 1.6}, {2, 0.3, 3.6}, {3, 0.1, 5.5},
                          {4.03, 0.13, 8}, {5.4, 0.05, 22}, {8.1, 0.03, 30}}},
    [TONE_STRING]  = {0, {{1, 0.75, 2.8}, {2, 0.5, 4}, {3, 0.34, 5.5}, {4.003, 0.2, 7.5},
                          {5.006, 0.13, 10}, {6.01, 0.09, 13}, {7.02, 0.04, 17}, {8.03, 0.04, 21}}},
    [TONE_PIANO]   = {0, {{1, 0.62, 0.9}, {1.0016, 0.33, 2.6}, {2.001, 0.42, 1.7},
                          {3.004, 0.19, 2.4}, {4.009, 0.12, 3.2}, {5.018, 0.06, 4.4},
                          {6.03, 0.035, 6}, {8.07, 0.02, 9}}},
    [TONE_FLUTE]   = {0.004, {{1, 0.7, 0.4}, {2, 0.17, 0.7}, {3, 0.09, 1}, {4, 0.025, 2},
                              {5, 0.012, 3}}},
    // Pairs a little out of tune with each other beat slowly, like a section of strings.
    [TONE_PAD]     = {0, {{0.9985, 0.6, 0}, {1.003, 0.3, 0}, {2.004, 0.28, 0}, {1.994, 0.15, 0},
                          {2.996, 0.14, 0}, {3.009, 0.07, 0}, {4.005, 0.07, 0}, {5.99, 0.03, 0}}},
    [TONE_BASS]    = {0, {{1, 0.85, 0.9}, {2, 0.5, 1.8}, {3, 0.24, 3.2}, {4, 0.11, 5}, {5, 0.05, 8},
                          {6, 0.03, 12}}},
};

static const NoiseRecipe NOISES[TIMBRE_COUNT] = {
    //                 resonance  drifts  octaves  level  grains  seconds
    [NOISE_AIR]     = {0.9,       0,      0,       0,     0,      0},
    [NOISE_WHOOSH]  = {2.6,       0,      0,       0,     0,      0},
    [NOISE_SQUELCH] = {6,         110,    0.75,    0.7,   0,      0},
    [NOISE_CRUNCH]  = {1.4,       90,     0.4,     0,     420,    0.0016},
    [NOISE_SPARKS]  = {1.8,       60,     0.5,     0,     75,     0.003},
    [NOISE_RUBBLE]  = {2.2,       40,     0.8,     0,     45,     0.013},
    [NOISE_SNOW]    = {0.7,       7,      0.12,    0.2,   0,      0},
    [NOISE_GUST]    = {3.5,       0.7,    0.4,     0.5,   0,      0},
    [NOISE_ROAR]    = {0.9,       11,     0.3,     0.5,   0,      0},
};
// clang-format on

const ToneRecipe *timbre_tone(Timbre timbre) {
    return &TONES[timbre];
}

const NoiseRecipe *timbre_noise(Timbre timbre) {
    return &NOISES[timbre];
}
