// What each effect is made of: a few layers, each a note or a run of notes.
#pragma once

#include "sound/sounds.h"
#include "sound/voices.h"

typedef struct {
    Note note;      // with a pitch of 0, it is tuned to the key
    int step;       // of a tuned note, on the pentatonic scale
    int repeats;    // further notes after the first
    double gap;     // seconds between them
    int climb;      // steps between them
    double dying;   // the share of its level that each loses
    double scatter; // how far each strays, in octaves and to the side; its timing strays too
} Layer;

constexpr int MOST_LAYERS = 6;

typedef struct {
    double level;
    double room;    // how much of it goes to the reverb
    double variety; // how far its untuned layers stray from one playing to the next, in octaves
    Layer layers[MOST_LAYERS];
} Effect;

const Effect *effect_recipe(SoundId sound);

// Starts the notes of one playing, in the key of `tonic`. The cue's defaults are already filled in.
void effect_start(Voices *voices, SoundId sound, Cue cue, int tonic);
