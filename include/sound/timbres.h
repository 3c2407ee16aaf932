// What each timbre is made of.
#pragma once

#include "sound/source.h"

typedef struct {
    double vibrato; // as a share of the pitch
    struct {
        double ratio, level; // beside the pitch that is heard
        double damping;      // it falls by a factor of e this many times a second
    } partials[MOST_PARTIALS];
} ToneRecipe;

typedef struct {
    double resonance;                  // the middle of the band over its width
    double drifts;                     // changes of course a second
    double drift_octaves, drift_level; // how far they take the pitch and the level
    double grains, grain_seconds;      // how many a second, or 0 for a steady noise, and how long
} NoiseRecipe;

const ToneRecipe *timbre_tone(Timbre timbre);
const NoiseRecipe *timbre_noise(Timbre timbre);
